#include "save.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pockets.h"
#include "save_place.h"
#include "text/complain.h"

/* Only the holder of the lock writes a draft, so one name serves, and a killed run's is reused. */
#define DRAFT ".lastone-draft"
#define NAME_SIZE (PATH_MAX + 32)

static bool is_a_pocket(const struct board_facts *board)
{
    return board == board_named("pocket") || board == board_named("pocket128");
}

static bool suits(const struct board_facts *board, size_t size)
{
    return is_a_pocket(board) ? size == board_named("pocket")->eeprom_bytes ||
                                    size == board_named("pocket128")->eeprom_bytes
                              : size == board->eeprom_bytes;
}

static bool still_has_its_name(const struct save *save)
{
    struct stat opened, named;
    return fstat(save->file, &opened) == 0 && stat(save->path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

/* The lock is on the file itself. Its holder locks each draft before that takes the name, so a lock
 * won on a file that has just lost its name means that the holder is still at work. */
static bool lock(struct save *save, const char *path)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return complain("%s is not an ordinary file, so it cannot hold a save", path);
    }
    save->file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (save->file < 0 || !realpath(path, save->path)) {
        return complain("cannot use %s: %s", path, strerror(errno));
    }
    if ((flock(save->file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
        !still_has_its_name(save)) {
        return complain("another lastone is using %s; quit that one, or give this one a file of "
                        "its own with --save",
                        path);
    }
    save->is_new = !exists;
    if (save->is_new) {
        save_place_give_away(save->path);
    }
    return true;
}

static bool refuse_size(const char *path, size_t size, const struct board_facts *board)
{
    char advice[80] = "";
    for (size_t i = 0; board_at(i) && !*advice; i++) {
        if (board_at(i)->eeprom_bytes == size) {
            snprintf(advice, sizeof advice, "; it may be for --board %s", board_at(i)->name);
        }
    }
    return complain("%s has %zu bytes, but a save for the %s has %zu, so it was left alone%s", path,
                    size, board->name, board->eeprom_bytes, advice);
}

/* An empty file holds nothing to lose, and counts as blank. */
static bool read_file(struct save *save, const struct board_facts *board)
{
    save->stored = (size_t)lseek(save->file, 0, SEEK_END);
    if (save->stored != 0 && !suits(board, save->stored)) {
        return refuse_size(save->path, save->stored, board);
    }
    return pread(save->file, save->bytes, save->stored, 0) == (ssize_t)save->stored ||
           complain("cannot read all of %s", save->path);
}

static bool check_directory(const struct save *save)
{
    char copy[PATH_MAX];
    memcpy(copy, save->path, sizeof copy);
    return access(dirname(copy), W_OK) == 0 ||
           complain("cannot write %s: %s", save->path, strerror(errno));
}

static void remove_draft(const struct save *save, char draft[NAME_SIZE])
{
    snprintf(draft, NAME_SIZE, "%s" DRAFT, save->path);
    unlink(draft);
}

bool save_open(struct save *save, const char *path, const struct board_facts *board)
{
    char usual[PATH_MAX], draft[NAME_SIZE];
    const char *family = is_a_pocket(board) ? "pocket" : board->name;
    *save = (struct save){.file = -1, .size = board->eeprom_bytes};
    memset(save->bytes, 0xFF, sizeof save->bytes);
    if ((!path && !save_place_of(family, usual)) || !lock(save, path ? path : usual) ||
        !read_file(save, board) || !check_directory(save)) {
        save_close(save);
        return false;
    }
    remove_draft(save, draft);
    if (save->stored > save->size) {
        pockets_lend(save->bytes);
    }
    return true;
}

static bool fill(int draft, const struct save *save, const uint8_t *bytes, size_t size)
{
    struct stat old;
    if (fstat(save->file, &old) == 0) {
        /* Only root may set the owner, and some file systems have no modes. */
        (void)!fchown(draft, geteuid() == 0 ? old.st_uid : (uid_t)-1, old.st_gid);
        fchmod(draft, old.st_mode & 0777);
    }
    flock(draft, LOCK_EX);
    errno = ENOSPC; /* a short write sets none */
    return write(draft, bytes, size) == (ssize_t)size && fsync(draft) == 0;
}

bool save_update(struct save *save, const uint8_t *eeprom)
{
    if (save->stored != 0 && memcmp(save->bytes, eeprom, save->size) == 0 &&
        access(save->path, F_OK) == 0) {
        return true;
    }
    uint8_t bytes[SAVE_MAX_BYTES];
    size_t size = save->size;
    memcpy(bytes, save->bytes, sizeof bytes);
    memcpy(bytes, eeprom, size);
    if (save->stored > size) {
        pockets_take_back(bytes);
        size = save->stored;
    }
    char name[NAME_SIZE];
    remove_draft(save, name);
    int draft = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (draft < 0) {
        return false;
    }
    if (!fill(draft, save, bytes, size) || rename(name, save->path) != 0) {
        int cause = errno;
        unlink(name);
        close(draft);
        errno = cause;
        return false;
    }
    close(save->file);
    save->file = draft;
    save->stored = size;
    memcpy(save->bytes, bytes, size);
    return true;
}

void save_close(struct save *save)
{
    if (save->is_new && save->stored == 0) {
        unlink(save->path);
    }
    if (save->file >= 0) {
        close(save->file);
    }
}

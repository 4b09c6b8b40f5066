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

#include "save_place.h"
#include "text/complain.h"

/* Only the holder of the lock writes a draft, so one name serves, and a killed run's is reused. */
#define DRAFT ".lastone-draft"
#define NAME_SIZE (PATH_MAX + 32)

/* The board whose saves this one opens too, or NULL. */
static const struct board_facts *forerunner_of(const struct board_facts *board)
{
    return strcmp(board->name, "pocket128") == 0 ? board_named("pocket") : NULL;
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
static bool read_eeprom(int file, const char *path, const struct board_facts *board, uint8_t *bytes,
                        size_t *size)
{
    const struct board_facts *forerunner = forerunner_of(board);
    *size = (size_t)lseek(file, 0, SEEK_END);
    if (*size != 0 && *size != board->eeprom_bytes &&
        !(forerunner && *size == forerunner->eeprom_bytes)) {
        return refuse_size(path, *size, board);
    }
    return pread(file, bytes, *size, 0) == (ssize_t)*size ||
           complain("cannot read all of %s", path);
}

/* The first time that a board plays, it starts from a copy of its forerunner's usual file. */
static bool inherit(struct save *save, const struct board_facts *forerunner)
{
    char path[PATH_MAX];
    size_t size;
    if (!save_place_of(forerunner->name, path)) {
        return false;
    }
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT || complain("cannot read %s: %s", path, strerror(errno));
    }
    bool whole = read_eeprom(file, path, forerunner, save->bytes, &size);
    close(file);
    return whole;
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
    const struct board_facts *forerunner = path ? NULL : forerunner_of(board);
    *save = (struct save){.file = -1, .size = board->eeprom_bytes};
    memset(save->bytes, 0xFF, sizeof save->bytes);
    if ((!path && !save_place_of(board->name, usual)) || !lock(save, path ? path : usual) ||
        !read_eeprom(save->file, save->path, board, save->bytes, &save->stored) ||
        (forerunner && save->stored == 0 && !inherit(save, forerunner)) || !check_directory(save)) {
        save_close(save);
        return false;
    }
    remove_draft(save, draft);
    return true;
}

static bool fill(int draft, const struct save *save, const uint8_t *eeprom)
{
    struct stat old;
    if (fstat(save->file, &old) == 0) {
        /* Only root may set the owner, and some file systems have no modes. */
        (void)!fchown(draft, geteuid() == 0 ? old.st_uid : (uid_t)-1, old.st_gid);
        fchmod(draft, old.st_mode & 0777);
    }
    flock(draft, LOCK_EX);
    errno = ENOSPC; /* a short write sets none */
    return write(draft, eeprom, save->size) == (ssize_t)save->size && fsync(draft) == 0;
}

/* A file that has grown no longer opens on a pocket, so the old one keeps a second name. */
static void keep_for_the_pocket(const struct save *save)
{
    char kept[NAME_SIZE];
    snprintf(kept, sizeof kept, "%s.pocket", save->path);
    (void)!link(save->path, kept);
}

bool save_update(struct save *save, const uint8_t *eeprom)
{
    if (save->stored != 0 && memcmp(save->bytes, eeprom, save->size) == 0 &&
        access(save->path, F_OK) == 0) {
        return true;
    }
    char name[NAME_SIZE];
    remove_draft(save, name);
    int draft = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (draft < 0) {
        return false;
    }
    bool filled = fill(draft, save, eeprom);
    if (filled && save->stored != 0 && save->stored < save->size) {
        keep_for_the_pocket(save);
    }
    if (!filled || rename(name, save->path) != 0) {
        int cause = errno;
        unlink(name);
        close(draft);
        errno = cause;
        return false;
    }
    close(save->file);
    save->file = draft;
    save->stored = save->size;
    memcpy(save->bytes, eeprom, save->size);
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

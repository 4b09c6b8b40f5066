#include "save.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/complain.h"

static bool make_parents(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST) {
            return complain("cannot make %s: %s; name a file with --save", path, strerror(errno));
        }
        *slash = '/';
    }
    return true;
}

/* By the XDG base directory specification, which has relative values ignored. */
static bool default_path(char path[PATH_MAX], const char *board)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    int length;
    if (data && data[0] == '/') {
        length = snprintf(path, PATH_MAX, "%s/lastone/%s.eeprom", data, board);
    } else if (home && home[0]) {
        length = snprintf(path, PATH_MAX, "%s/.local/share/lastone/%s.eeprom", home, board);
    } else {
        return complain("HOME is not set, so name a save file with --save");
    }
    return length < PATH_MAX ? make_parents(path)
                             : complain("the data directory's name is too long");
}

static bool read_file(struct save *save, const char *board)
{
    struct stat status;
    if (stat(save->path, &status) != 0) {
        return errno == ENOENT || complain("cannot read %s: %s", save->path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return complain("%s is not an ordinary file, so it cannot hold a save", save->path);
    }
    if (status.st_size != (off_t)save->size) {
        return complain("%s has %lld bytes, but a save for the %s has %zu; it was left alone",
                        save->path, (long long)status.st_size, board, save->size);
    }
    FILE *file = fopen(save->path, "r+b");
    if (!file) {
        return complain("cannot use %s: %s", save->path, strerror(errno));
    }
    bool whole = fread(save->bytes, save->size, 1, file) == 1;
    fclose(file);
    return whole || complain("cannot read all of %s", save->path);
}

static bool check_directory(const struct save *save)
{
    char copy[PATH_MAX];
    memcpy(copy, save->path, sizeof copy);
    return access(dirname(copy), W_OK) == 0 ||
           complain("cannot write %s: %s", save->path, strerror(errno));
}

bool save_open(struct save *save, const char *path, const struct board_facts *board)
{
    char usual[PATH_MAX];
    if (!path && !default_path(usual, board->name)) {
        return false;
    }
    path = path ? path : usual;
    /* Resolved, so that replacing the file keeps a symbolic link to it. */
    if (!realpath(path, save->path) && snprintf(save->path, PATH_MAX, "%s", path) >= PATH_MAX) {
        return complain("the save file's name is too long");
    }
    save->size = board->eeprom_bytes;
    memset(save->bytes, 0xFF, sizeof save->bytes);
    return read_file(save, board->name) && check_directory(save);
}

static bool fill(int file, const struct save *save, const uint8_t *eeprom)
{
    struct stat old;
    if (stat(save->path, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    errno = ENOSPC; /* a short write sets none */
    bool written = write(file, eeprom, save->size) == (ssize_t)save->size && fsync(file) == 0;
    return close(file) == 0 && written;
}

bool save_update(struct save *save, const uint8_t *eeprom)
{
    if (memcmp(save->bytes, eeprom, save->size) == 0 && access(save->path, F_OK) == 0) {
        return true;
    }
    char draft[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(draft, sizeof draft, "%s.XXXXXX", save->path);
    int file = mkstemp(draft);
    if (file < 0 || !fill(file, save, eeprom) || rename(draft, save->path) != 0) {
        complain("cannot write %s: %s", save->path, strerror(errno));
        if (file >= 0) {
            unlink(draft);
        }
        return false;
    }
    memcpy(save->bytes, eeprom, save->size);
    return true;
}

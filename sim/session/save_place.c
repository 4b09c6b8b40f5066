#include "save_place.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/complain.h"

void save_place_give_away(const char *path)
{
    char copy[PATH_MAX];
    struct stat folder;
    snprintf(copy, sizeof copy, "%s", path);
    if (geteuid() == 0 && stat(dirname(copy), &folder) == 0) {
        /* A file system without owners refuses, and needs none. */
        (void)!lchown(path, folder.st_uid, folder.st_gid);
    }
}

static bool make_parents(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0700) == 0) {
            save_place_give_away(path);
        } else if (errno != EEXIST) {
            return complain("cannot make %s: %s; name a file with --save", path, strerror(errno));
        }
        *slash = '/';
    }
    return true;
}

/* By the XDG base directory specification, which has relative values ignored. */
bool save_place_of(const char *board, char path[PATH_MAX])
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

#include "tools/content/shelf.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/crc.h"

#define EXTENSION ".txt"

static bool has_extension(const char *name)
{
    size_t length = strlen(name);
    return length > strlen(EXTENSION) && !strcasecmp(name + length - strlen(EXTENSION), EXTENSION);
}

/* The hash leaves out the number that orders a file, so renumbering loses nobody's progress. */
static uint16_t tag_of(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *end = name + strlen(name) - (has_extension(name) ? strlen(EXTENSION) : 0);
    const char *at = name + strspn(name, "0123456789-_. ");
    uint16_t crc = CRC16_START;

    for (at = at < end ? at : name; at < end; at++) {
        crc = crc16_update(crc, (uint8_t)tolower((unsigned char)*at));
    }
    return crc % (1 << LESSON_TAG_BITS);
}

static bool add_file(struct shelf *shelf, const char *path)
{
    uint16_t tag = tag_of(path);

    mistake.path = path;
    mistake.line = 1;
    if (shelf->count == LESSON_MOST) {
        return refuse("a device keeps progress for at most %d lessons", LESSON_MOST);
    }
    for (size_t i = 0; i < shelf->count; i++) {
        if (shelf->drafts[i].tag == tag) {
            return refuse("this name and %s would share their progress; rename the newer file",
                          shelf->drafts[i].path);
        }
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return refuse("%s", strerror(errno));
    }
    struct draft *draft = &shelf->drafts[shelf->count];
    bool good = draft_read(file, draft);
    fclose(file);
    if (good) {
        draft->path = strdup(path);
        draft->tag = tag;
        shelf->count++;
    }
    return good;
}

/* Editors and file managers leave files whose names start with these. */
static int is_lesson(const struct dirent *entry)
{
    return has_extension(entry->d_name) && !strchr(".~", entry->d_name[0]);
}

/* By the number that a name starts with, and those with none last. */
static int in_order(const struct dirent **a, const struct dirent **b)
{
    unsigned long first =
        isdigit((unsigned char)*(*a)->d_name) ? strtoul((*a)->d_name, NULL, 10) : -1UL;
    unsigned long second =
        isdigit((unsigned char)*(*b)->d_name) ? strtoul((*b)->d_name, NULL, 10) : -1UL;

    return first != second ? (first < second ? -1 : 1) : strcmp((*a)->d_name, (*b)->d_name);
}

bool shelf_add(struct shelf *shelf, const char *path)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_lesson, in_order);
    bool good = true;

    if (count < 0) {
        return add_file(shelf, path) || report_mistake();
    }
    for (int i = 0; i < count; i++) {
        char file[PATH_MAX + NAME_MAX + 2];
        snprintf(file, sizeof file, "%s/%s", path, entries[i]->d_name);
        good = (add_file(shelf, file) || report_mistake()) && good;
        free(entries[i]);
    }
    free((void *)entries);
    return good;
}

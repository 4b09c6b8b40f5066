/* An .arduboy package: a zip that holds the game as a hex file. */
#include "machine/image_formats.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <zip.h>

/* A hex file spends under 16 bytes on each of flash, even with one to a record. */
#define HEX_MAX ((size_t)16 * IMAGE_FLASH_MAX)

static bool parse_member(struct image *image, zip_t *zip, zip_uint64_t index)
{
    zip_file_t *member = zip_fopen_index(zip, index, 0);
    if (!member) {
        return image_refuse(image, "its hex file cannot be unpacked: %s", zip_strerror(zip));
    }
    uint8_t *hex = malloc(HEX_MAX);
    zip_int64_t count = hex ? zip_fread(member, hex, HEX_MAX) : -1;
    bool parsed = count < 0 ? image_refuse(image, "its hex file is damaged")
                            : image_parse_hex(image, hex, (size_t)count);
    free(hex);
    zip_fclose(member);
    return parsed;
}

static bool parse_only_hex(struct image *image, zip_t *zip)
{
    zip_uint64_t chosen = 0;
    unsigned found = 0;
    for (zip_uint64_t i = 0; i < (zip_uint64_t)zip_get_num_entries(zip, 0); i++) {
        const char *name = zip_get_name(zip, i, 0);
        /* A Mac adds a file of its own for each that it zips. */
        if (name && fnmatch("*.[hH][eE][xX]", name, 0) == 0 && fnmatch("__MACOSX/*", name, 0)) {
            chosen = i;
            found++;
        }
    }
    if (found == 0) {
        return image_refuse(image, "a zip with no hex file in it");
    }
    if (found > 1) {
        return image_refuse(image, "holds %u hex files; unzip it, and name one of them", found);
    }
    return parse_member(image, zip, chosen);
}

bool image_parse_package(struct image *image, const uint8_t *bytes, size_t count)
{
    zip_source_t *source = zip_source_buffer_create(bytes, count, 0, NULL);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!zip) {
        zip_source_free(source);
        return image_refuse(image, "a truncated or damaged zip");
    }
    bool parsed = parse_only_hex(image, zip);
    zip_discard(zip);
    return parsed;
}

/* A firmware file, ELF, Intel hex or .arduboy, checked before a byte of it runs. */
#pragma once

#include "machine/machine.h"

#define IMAGE_FLASH_MAX 131072

struct function {
    uint32_t address, size;
    char name[48];
};

struct image {
    uint8_t flash[IMAGE_FLASH_MAX];
    uint32_t flash_used;
    uint16_t data_end;          /* the first RAM address above the variables, or 0 if unknown */
    struct function *functions; /* none for a hex file */
    size_t function_count;
    char problem[160]; /* why it was refused */
};

/* Either way, the image must then be given to image_free. */
bool image_parse(struct image *image, const struct board_facts *board, const uint8_t *bytes,
                 size_t count);
bool image_load(struct image *image, const struct board_facts *board, const char *path);
void image_free(struct image *image);

/* The function that holds this flash address, or NULL. */
const struct function *image_function_at(const struct image *image, uint32_t address);

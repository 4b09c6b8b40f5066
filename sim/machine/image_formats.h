/* Between image.c and its file formats. Each function returns false for a refused image. */
#pragma once

#include "machine/boards.h"
#include "machine/image.h"

bool image_refuse(struct image *image, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
bool image_refuse_chip(struct image *image, const struct board_facts *board, const char *built_for);
bool image_place(struct image *image, uint64_t address, const uint8_t *bytes, uint64_t count);

bool image_parse_hex(struct image *image, const uint8_t *bytes, size_t count);
bool image_parse_package(struct image *image, const uint8_t *bytes, size_t count);
bool image_parse_elf(struct image *image, const struct board_facts *board, const uint8_t *bytes,
                     size_t count);

#include "picture.h"

#include <errno.h>
#include <png.h>
#include <string.h>

#include "text/complain.h"

const struct colour *picture_palette(const struct board_facts *board)
{
    static const struct colour reflective[] = {{0xC5, 0xD1, 0xAC}, {0x1E, 0x28, 0x22}};
    static const struct colour glowing[] = {{0x08, 0x0A, 0x10}, {0xE4, 0xF2, 0xFF}};
    return board->glows ? glowing : reflective;
}

void picture_row(const struct screen *screen, int y, uint8_t row[PICTURE_WIDTH])
{
    int line = y / PICTURE_SCALE - PICTURE_MARGIN;
    for (int x = 0; x < PICTURE_WIDTH; x++) {
        int column = x / PICTURE_SCALE - PICTURE_MARGIN;
        row[x] = line >= 0 && line < SCREEN_HEIGHT && column >= 0 && column < SCREEN_WIDTH &&
                 screen->pixel[line][column];
    }
}

bool picture_write_png(const char *path, const struct screen *screen,
                       const struct board_facts *board)
{
    static uint8_t rows[PICTURE_HEIGHT][PICTURE_WIDTH];
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        picture_row(screen, y, rows[y]);
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = PICTURE_WIDTH,
        .height = PICTURE_HEIGHT,
        .format = PNG_FORMAT_RGB_COLORMAP,
        .colormap_entries = 2,
    };
    FILE *file = fopen(path, "wb");
    bool written =
        file && png_image_write_to_stdio(&image, file, 0, rows, 0, picture_palette(board));
    bool closed = file && fclose(file) == 0;
    return (written && closed) || complain("cannot write %s: %s", path, strerror(errno));
}

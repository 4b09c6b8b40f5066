#include "screens/notebook/grid.h"

#include "gfx/canvas.h"
#include "store/changes.h"
#include "ui/screen.h"

#define CELLS_X 17
#define WIDE_COLUMNS 8 /* room for two digits each; a mark needs half as much */
#define ROWS_ABOVE_CURSOR (PRINT_BODY_ROWS - 1)

/* A row is known by its first start. */
static OUT_OF_LINE uint8_t row_below(uint8_t row, uint8_t fold)
{
    return (uint8_t)(row + (fold == NOTEBOOK_POWERS_OF_TWO ? row : fold));
}

static OUT_OF_LINE uint8_t row_of(uint8_t start, uint8_t fold)
{
    uint8_t row = 1;

    for (uint8_t next; (next = row_below(row, fold)) <= start;) {
        row = next;
    }
    return row;
}

uint8_t grid_on_key(struct position *cursor, uint8_t key)
{
    uint8_t fold = saved_notebook(cursor)->fold;
    uint8_t start = (uint8_t)cursor->pile;
    uint8_t row = row_of(start, fold);

    if (key == KEY_DOWN) {
        start = (uint8_t)(start - row + row_below(row, fold));
    } else if (key == KEY_UP && row != 1) {
        start = (uint8_t)(start - row + row_of((uint8_t)(row - 1), fold));
        start = start < row ? start : (uint8_t)(row - 1);
    } else {
        return key;
    }
    cursor->pile = start;
    return KEY_TAKEN;
}

/* Each row is labelled with its first start in view, so the labels show how far it has scrolled. A
 * row stops scrolling once its end is in view, so that none is lost. */
void grid_draw(const struct position *cursor, bool wide,
               void (*print_cell)(uint8_t start, uint8_t mark, bool at_cursor))
{
    const struct notebook *notebook = saved_notebook(cursor);
    uint8_t fold = notebook->fold;
    bool roomy = wide || (uint8_t)(fold - 2) <= WIDE_COLUMNS - 2;
    uint8_t pitch = roomy ? GRID_WIDE_PITCH : GRID_WIDE_PITCH / 2;
    uint8_t columns = roomy ? WIDE_COLUMNS : 2 * WIDE_COLUMNS;
    uint8_t here = (uint8_t)cursor->pile;
    uint8_t row = row_of(here, fold);
    uint8_t column = (uint8_t)(here - row);
    uint8_t scrolled = column < columns ? 0 : (uint8_t)(column - columns + 1);

    for (uint8_t rows = 0; rows < ROWS_ABOVE_CURSOR; rows++) {
        row = row_of((uint8_t)(row - 1), fold);
    }
    for (uint8_t y = PRINT_ROW(1) + 1; y < PRINT_FOOTER_Y && row <= NOTEBOOK_STARTS;
         y = (uint8_t)(y + FONT_LINE)) {
        uint8_t next = row_below(row, fold);
        uint8_t start = (uint8_t)(row + scrolled);
        while (start != row && ((uint8_t)(start + columns) > next || start > NOTEBOOK_STARTS)) {
            start--;
        }
        row = next;
        print_move(start > 9 ? PRINT_LEFT : PRINT_COLUMN(1), y);
        print_number(start);
        for (uint8_t x = CELLS_X; start < next && start <= NOTEBOOK_STARTS;
             x = (uint8_t)(x + pitch), start++) {
            if (x >= CANVAS_WIDTH) {
                canvas_fill(CANVAS_WIDTH - 1, y, 1, 3); /* the row goes on */
                break;
            }
            uint8_t mark = notebook_mark(notebook, start);
            print_move(x, y);
            if (mark == MARK_NONE) {
                print_plain('.');
            } else {
                print_cell(start, mark, start == here);
            }
            if (start == here) {
                print_darken(x);
            }
        }
    }
    canvas_fill(CELLS_X - 3, PRINT_ROW(1) + 1, 1, PRINT_ROW(PRINT_BODY_ROWS) - 1);
}

void grid_print_fold(uint32_t fold)
{
    if ((uint8_t)fold == NOTEBOOK_POWERS_OF_TWO) {
        print(TEXT("powers of 2"));
    } else {
        print_number(fold);
    }
}

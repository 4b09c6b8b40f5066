/* A notebook's grid of starts, folded into rows. The slate's n is the start under the cursor. */
#include "screens/notebook_grid.h"

#include "base/carries.h"
#include "gfx/canvas.h"
#include "screens/catalogue.h"
#include "screens/circle_play.h"
#include "screens/signals.h"
#include "screens/view.h"
#include "store/saved.h"

#define CELLS_X 17
#define WIDE_COLUMNS 8 /* room for two digits each; a mark needs half as much */
#define WIDE_PITCH 14
#define ROWS_ABOVE_CURSOR (PRINT_BODY_ROWS - 1)

OUT_OF_LINE struct notebook *notebook_chosen(void)
{
    return &saved.notebooks[slate8('g')];
}

static bool is_josephus(void)
{
    return slate8('g') == GAME_JOSEPHUS;
}

/* The width of the row that begins at `first`. */
static OUT_OF_LINE uint8_t row_width(uint8_t first)
{
    uint8_t fold = notebook_chosen()->fold;
    return fold == NOTEBOOK_POWERS_OF_TWO ? first : fold;
}

static OUT_OF_LINE uint8_t row_above(uint8_t first)
{
    return (uint8_t)(first - row_width(first / 2));
}

/* The cursor's row begins at u, and m is its mark. */
static void solve(void)
{
    uint8_t start = slate8('n');
    uint8_t first = 1;
    uint8_t survivor = 1;

    while (first + row_width(first) <= start) {
        first = (uint8_t)(first + row_width(first));
    }
    slate_put8(first, 'u');
    slate_put8(notebook_mark(notebook_chosen(), start), 'm');
    for (uint8_t n = 1; n <= NOTEBOOK_STARTS; n++) {
        view.survivors[n - 1] = survivor = (uint8_t)circle_next_survivor(survivor, n, slate8('k'));
    }
}

static void draw_cell(uint8_t x, uint8_t y, uint8_t start)
{
    uint8_t mark = notebook_mark(notebook_chosen(), start);

    print_move(x, y);
    if (mark != MARK_NONE && is_josephus()) {
        print_number(view.survivors[start - 1]);
    } else {
        print_plain((char)(mark == MARK_NONE ? '.' : mark == MARK_WON ? 'w' : 'L'));
    }
    if (start == slate8('n')) {
        print_darken(x);
    } else if (CARRIES(fast_paths) && mark == MARK_LOST && is_josephus()) {
        canvas_fill((uint8_t)(x - 1), (uint8_t)(y + FONT_HEIGHT), WIDE_PITCH - 1, 1);
    }
}

/* Each row is labelled with its first start in view, so the labels show how far it has scrolled. A
 * row stops scrolling once its end is in view, so that none is lost. */
static void draw(void)
{
    bool wide = is_josephus() || (uint8_t)(notebook_chosen()->fold - 2) <= WIDE_COLUMNS - 2;
    uint8_t columns = wide ? WIDE_COLUMNS : 2 * WIDE_COLUMNS;
    uint8_t first = slate8('u');
    uint8_t column = (uint8_t)(slate8('n') - first);
    uint8_t scrolled = column < columns ? 0 : (uint8_t)(column - columns + 1);

    for (uint8_t rows = 0; rows < ROWS_ABOVE_CURSOR && first != 1; rows++) {
        first = row_above(first);
    }
    for (uint8_t y = PRINT_ROW(1) + 1; y < PRINT_FOOTER_Y && first <= NOTEBOOK_STARTS;
         y = (uint8_t)(y + FONT_LINE)) {
        uint8_t start = (uint8_t)(first + scrolled);
        uint8_t next = (uint8_t)(first + row_width(first));
        while (start != first && (start + columns > next || start > NOTEBOOK_STARTS)) {
            start--;
        }
        first = next;
        for (uint8_t x = CELLS_X; x < CANVAS_WIDTH && start < first && start <= NOTEBOOK_STARTS;
             x = (uint8_t)(x + (wide ? WIDE_PITCH : WIDE_PITCH / 2)), start++) {
            if (x == CELLS_X) {
                print_move(start > 9 ? PRINT_LEFT : PRINT_COLUMN(1), y);
                print_number(start);
            }
            draw_cell(x, y, start);
        }
        if (start < first && start <= NOTEBOOK_STARTS) {
            canvas_fill(CANVAS_WIDTH - 1, y, 1, 3); /* the row goes on */
        }
    }
    canvas_fill(CELLS_X - 3, PRINT_ROW(1) + 1, 1, PRINT_ROW(PRINT_BODY_ROWS) - 1);
}

static void solve_prediction(void)
{
    slate_cap(slate8('n'), SLATE_STEP);
}

/* A wrong prediction is refuted by playing the circle from that seat. A start that has been
 * predicted rightly stays so. */
static uint8_t on_prediction_key(uint8_t key)
{
    uint8_t start = slate8('n');
    uint8_t seat = slate8(SLATE_STEP);
    bool right = seat == view.survivors[start - 1];

    if (key != KEY_A) {
        return key;
    }
    if (!CARRIES(fast_paths) || slate8('m') != MARK_WON) {
        notebook_set_mark(notebook_chosen(), start, right ? MARK_WON : MARK_LOST);
    }
    shell_close();
    if (right) {
        signal_result(true);
    } else {
        circle_play_from_seat(seat);
    }
    return KEY_TAKEN;
}

static SCREEN prediction_screen = {
    .text = TEXT("Predict\n\n"
                 "Of %n, with step %k,\n"
                 "which seat is left?\n\n"
                 "Seat [%t]" KEYS("answer", "back")),
    .fields = FIELDS({SLATE_STEP, 1, NOTEBOOK_STARTS}),
    .solve = solve_prediction,
    .on_key = on_prediction_key,
};

static uint8_t on_key(uint8_t key)
{
    uint8_t start = slate8('n');
    uint8_t first = slate8('u');

    if (key == KEY_A && is_josephus()) {
        shell_open(&prediction_screen);
    } else if (key == KEY_A) {
        notebook_set_mark(notebook_chosen(), start,
                          slate8('m') >= MARK_LOST ? MARK_NONE : (uint8_t)(slate8('m') + 1));
    } else if (key == KEY_DOWN) {
        slate_put8((uint8_t)(start + row_width(first)), 'n');
    } else if (key == KEY_UP && first != 1) {
        slate_put8((uint8_t)(start - first + row_above(first)), 'n');
        slate_cap((uint8_t)(first - 1), 'n');
    } else {
        return key;
    }
    return KEY_TAKEN;
}

SCREEN notebook_grid = {
    .text = TEXT("Grid\t{g:k=%k|&r|-%a /%b} n=%n{g?{m:| right!| missed}}\n" KEYS(
        "{g?predict|{m:mark won|mark lost|clear}}", "menu")),
    .fields = FIELDS({'n', 1, NOTEBOOK_STARTS}),
    .solve = solve,
    .on_key = on_key,
    .draw = draw,
};

/* t is the fold: read on opening, and applied after that. e says that it is a plain width. */
static void solve_fold(void)
{
    struct notebook *notebook = notebook_chosen();

    if (slate8(SLATE_PAGE) == 0) {
        slate_put8(1, SLATE_PAGE);
        slate_put8(notebook->fold, SLATE_STEP);
    }
    notebook->fold = slate8(SLATE_STEP);
    slate_put8(notebook->fold != NOTEBOOK_POWERS_OF_TWO, 'e');
    solve();
}

static uint8_t on_fold_key(uint8_t key)
{
    if (key != KEY_A) {
        return key;
    }
    shell_replace(&notebook_grid);
    return KEY_TAKEN;
}

SCREEN notebook_fold = {
    .text = TEXT("Fold\tat [{e?powers of 2|%t}]\n" KEYS("done", "menu")),
    .fields = FIELDS({SLATE_STEP, NOTEBOOK_POWERS_OF_TWO, NOTEBOOK_MAX_FOLD}),
    .solve = solve_fold,
    .on_key = on_fold_key,
    .draw = draw,
};

/* The fixed-point geometry against libm. Rounding alone may be half a pixel out. */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "gfx/geometry.h"

#define TURN 65536

static void assert_near(int got, double wanted, double within)
{
    if (fabs(got - wanted) > within) {
        fail_msg("%d is not within %.2f of %.3f", got, within, wanted);
    }
}

/* Walks the oval's five pieces in order: top, right end, bottom, left end, top again. */
static void walk_oval(double way, double radius, double stretch, double *x, double *y)
{
    double end = M_PI * radius;
    if (way <= stretch) {
        *x = way, *y = -radius;
    } else if (way < stretch + end) {
        double angle = (way - stretch) / radius;
        *x = stretch + radius * sin(angle), *y = -radius * cos(angle);
    } else if (way <= 3 * stretch + end) {
        *x = 2 * stretch + end - way, *y = radius;
    } else if (way < 3 * stretch + 2 * end) {
        double angle = (way - 3 * stretch - end) / radius;
        *x = -stretch - radius * sin(angle), *y = radius * cos(angle);
    } else {
        *x = way - 4 * stretch - 2 * end, *y = -radius;
    }
}

static void every_oval_is_travelled_at_even_speed(void **state)
{
    (void)state;
    for (uint8_t stretch = 0; stretch <= 63; stretch++) {
        for (uint8_t radius = 0; radius <= 31 && radius + stretch <= 63; radius++) {
            double length = 4 * stretch + 2 * M_PI * radius;
            for (int mark = 0; mark < TURN; mark += 256) {
                for (int nudge = -1; nudge <= 1; nudge++) {
                    uint16_t turn = (uint16_t)(mark + nudge);
                    double x, y;
                    walk_oval(length * turn / TURN, radius, stretch, &x, &y);
                    struct offset point = geometry_oval(turn, radius, stretch);
                    assert_near(point.x, x, 0.6);
                    assert_near(point.y, y, 0.6);
                }
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_oval_is_travelled_at_even_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

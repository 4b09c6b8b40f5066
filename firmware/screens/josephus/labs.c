#include "screens/josephus/labs.h"

#include "screens/common/lab.h"
#include "screens/josephus/lab_any_step.h"
#include "screens/josephus/lab_bits.h"
#include "screens/josephus/lab_plot.h"
#include "screens/josephus/lab_radix.h"
#include "screens/josephus/lab_repertoire.h"

struct state {
    struct lab lab;
};

static void open(struct state *state)
{
    state->lab.n = 10;
    state->lab.rule.step = 2;
}

static void solve(struct state *state)
{
    state->lab.place = 1;
}

SCREEN josephus_labs = {
    STATE,
    .text = TEXT("Lab\tfor Josephus\n"),
    MENU(&rotate_lab, &halve_lab, &repeat_lab, &fixed_point_lab, &half_way_lab, &any_step_lab,
         &plot_lab),
    .open = open,
    .solve = solve,
};

static SCREEN recurrence_pages = {
    .text = TEXT("The recurrence\n"),
    PAGES(TEXT("f(1) = " ALPHA "\n"
               "f(2n) = 2f(n) + " BETA "\n"
               "f(2n+1) = 2f(n) + " GAMMA "\n"
               "is solved by\n"
               "A(n)" ALPHA " + B(n)" BETA " + C(n)" GAMMA "\n"
               "J is 1, -1, 1."),
          TEXT("In any radix d, for\n"
               "each digit j:\n"
               "f(j) = " ALPHA "j\n"
               "f(dn+j) = c f(n) + " BETA "j")),
};

SCREEN recurrence_labs = {
    STATE,
    .text = TEXT("Recurrence lab\n"),
    MENU(&recurrence_pages, &repertoire_lab, &any_radix_lab),
    .open = open,
};

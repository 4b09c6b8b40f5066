#include "screens/common/workings.h"

#include "ui/shell.h"

static union workings shared;
static screen_t owner;

union workings *workings_claim(void)
{
    if (HOST_CHECKS) {
        owner = shell_top();
    }
    return &shared;
}

const union workings *workings(void)
{
    CHECK(owner == shell_top());
    return &shared;
}

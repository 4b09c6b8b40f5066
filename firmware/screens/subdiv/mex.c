#include "screens/subdiv/mex.h"

#include "screens/common/signals.h"
#include "ui/print.h"

OUT_OF_LINE void mex_solve(struct mex *mex, uint32_t n)
{
    signal_working_if_large(n);
    mex->subtracted = n - mex->pair.subtrahend;
    mex->divided = subdiv_divide(n, mex->pair.divisor);
    subdiv_grundy_around(n, mex->pair.subtrahend, mex->pair.divisor, &mex->values);
    mex->subtracted_value = mex->values.recent[mex->pair.subtrahend];
}

OUT_OF_LINE void mex_print(const struct mex *mex)
{
    if (mex->subtracted_value == GRUNDY_NO_MOVE) {
        PRINT(mex, "-{pair.subtrahend}: no move\n");
    } else {
        PRINT(mex, "-{pair.subtrahend}: SG({subtracted})={subtracted_value}\n");
    }
    if (mex->values.divided == GRUNDY_NO_MOVE) {
        PRINT(mex, "/{pair.divisor}: no move\n");
    } else {
        PRINT(mex, "/{pair.divisor}: SG({divided})={values.divided}\n");
    }
    PRINT(mex, "mex: SG = {values.recent[0]}, {values.recent[0]?won|lost}\n");
}

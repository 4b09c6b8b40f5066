#include "screens/confirm.h"

const ROM struct field confirm_fields[] = {{SLATE_STEP, 0, 1}, {0, 0, 0}};

OUT_OF_LINE bool confirm_is_given(uint8_t key)
{
    return key == KEY_A && slate8(SLATE_STEP) != 0;
}

#include "console/reply.h"

#include "base/digits.h"
#include "hal/serial.h"

OUT_OF_LINE void reply_text(text_t text)
{
    text_unpack(text, serial_put);
}

void reply_number(uint32_t number)
{
    digits_spell(number, serial_put);
}

OUT_OF_LINE void reply_labelled(text_t label, uint32_t number)
{
    reply_text(label);
    reply_number(number);
}

void reply_error(text_t cause)
{
    reply_text(TEXT("error: "));
    reply_text(cause);
}

void reply_end(void)
{
    reply_text(TEXT("\r\n"));
}

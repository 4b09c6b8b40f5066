#include "fake_content.h"

#include <assert.h>

#include "hal/content.h"
#include "pack/pack.h"

const uint8_t supplied_pack[] = {
#include "lesson_pack.inc"
};
const size_t supplied_pack_size = sizeof supplied_pack;

unsigned long fake_content_reads;

static const uint8_t *content = supplied_pack;
static size_t room = sizeof supplied_pack;

void fake_content_use(const uint8_t *bytes, size_t count)
{
    content = bytes;
    room = count;
    pack_forget();
}

uint32_t content_room(void)
{
    return (uint32_t)room;
}

uint8_t content_byte(uint32_t at)
{
    assert(at < room);
    fake_content_reads++;
    return content[at];
}

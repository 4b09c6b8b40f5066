#include "fake_content.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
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

void fake_content_seal(uint8_t version, const uint8_t *sections, size_t count)
{
    static uint8_t *sealed;
    size_t length = 9 + count + 2;
    const uint8_t header[9] = {
        'L', 'O',    'P', 'K', (uint8_t)length, (uint8_t)(length >> 8), (uint8_t)(length >> 16),
        0,   version};
    uint16_t crc = CRC16_START;

    free(sealed);
    sealed = malloc(length);
    assert(sealed);
    memcpy(sealed, header, sizeof header);
    memcpy(sealed + sizeof header, sections, count);
    for (size_t at = 0; at < length - 2; at++) {
        crc = crc16_update(crc, sealed[at]);
    }
    sealed[length - 2] = (uint8_t)(crc >> 8);
    sealed[length - 1] = (uint8_t)crc;
    fake_content_use(sealed, length);
}

uint32_t content_room(void)
{
    return (uint32_t)room;
}

void content_read(uint32_t at, void *bytes, uint16_t count)
{
    assert(at <= room && count <= room - at);
    fake_content_reads += count;
    memcpy(bytes, content + at, count);
}

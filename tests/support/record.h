/* Records of format 1 as docs/saves.md describes them, written without the firmware's code. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define RECORD_CONTENTS 272
#define RECORD_BYTES 279
#define RECORD_BLOCK_START 448
#define RECORD_BLOCK_END 1006

static inline size_t record_cell(unsigned number, size_t index)
{
    return RECORD_BLOCK_START + (size_t)RECORD_BYTES * (number % 2) +
           (index + number / 256) % RECORD_BYTES;
}

static inline uint16_t record_crc(const uint8_t *bytes, size_t count)
{
    uint32_t remainder = 0xFFFF;

    for (size_t bit = 0; bit < 8 * count; bit++) {
        uint32_t incoming = (uint32_t)(bytes[bit / 8] >> (7 - bit % 8)) & 1;
        remainder = (remainder << 1 & 0xFFFF) ^ ((remainder >> 15) != incoming ? 0x1021 : 0);
    }
    return (uint16_t)remainder;
}

static inline void record_write_version(uint8_t *eeprom, unsigned number, const void *contents,
                                        uint8_t version)
{
    uint8_t record[RECORD_BYTES] = {
        [RECORD_CONTENTS] = 'L', 'O', version, (uint8_t)number, (uint8_t)(number >> 8)};

    memcpy(record, contents, RECORD_CONTENTS);
    uint16_t crc = record_crc(record, RECORD_BYTES - 2);
    record[RECORD_BYTES - 2] = (uint8_t)(crc >> 8);
    record[RECORD_BYTES - 1] = (uint8_t)crc;
    for (size_t index = 0; index < RECORD_BYTES; index++) {
        eeprom[record_cell(number, index)] = record[index];
    }
}

static inline void record_write(uint8_t *eeprom, unsigned number, const void *contents)
{
    record_write_version(eeprom, number, contents, 1);
}

/* Copies the newest whole record's contents and returns its number, or returns -1. */
static inline int record_newest(const uint8_t *eeprom, void *contents)
{
    int newest = -1;

    for (unsigned place = 0; place < 512; place++) {
        unsigned probe = place / 2 * 256 + place % 2;
        uint8_t record[RECORD_BYTES];
        if (eeprom[record_cell(probe, RECORD_CONTENTS)] != 'L') {
            continue;
        }
        for (size_t index = 0; index < RECORD_BYTES; index++) {
            record[index] = eeprom[record_cell(probe, index)];
        }
        int number = record[RECORD_CONTENTS + 3] + 256 * record[RECORD_CONTENTS + 4];
        if (memcmp(&record[RECORD_CONTENTS], "LO\1", 3) == 0 &&
            record_cell((unsigned)number, 0) == record_cell(probe, 0) &&
            record_crc(record, RECORD_BYTES) == 0 &&
            (newest < 0 || (int16_t)(number - newest) > 0)) {
            newest = number;
            memcpy(contents, record, RECORD_CONTENTS);
        }
    }
    return newest;
}

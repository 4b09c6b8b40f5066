#include "base/crc.h"

/* Eight steps of the division by x^16 + x^12 + x^5 + 1 at once. The quotient's byte is the top byte
 * plus its own high half, and taking that multiple away adds it at x^12, x^5 and 1. */
uint16_t crc16_update(uint16_t crc, uint8_t byte)
{
    uint8_t quotient = (uint8_t)(crc >> 8 ^ byte);

    quotient ^= (uint8_t)(quotient >> 4);
    uint8_t high = (uint8_t)(crc ^ (uint8_t)(quotient << 4) ^ (uint8_t)(quotient >> 3));
    uint8_t low = (uint8_t)(quotient ^ (uint8_t)(quotient << 5));
    return (uint16_t)((uint16_t)high << 8 | low);
}

uint16_t crc16_of(const uint8_t *bytes, uint16_t count)
{
    uint16_t crc = CRC16_START;

    while (count-- != 0) {
        crc = crc16_update(crc, *bytes++);
    }
    return crc;
}

/* CRC-16 with the CCITT polynomial, high bit first. */
#pragma once

#include <stdint.h>

/* Starting from all ones makes leading zero bytes count. */
#define CRC16_START 0xFFFF

uint16_t crc16_update(uint16_t crc, uint8_t byte);

/* Of these bytes, from CRC16_START. */
uint16_t crc16_of(const uint8_t *bytes, uint16_t count);

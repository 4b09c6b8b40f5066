/* A program full of repeats, for test_share_code.py. It answers a line on the Uno's serial port
 * with a digest of all that it worked out. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#define APART static __attribute__((noinline))

static volatile uint32_t digest;
static volatile uint16_t dial;
static volatile uint8_t flag;
static volatile bool asked;

APART void stir(uint32_t value)
{
    digest = digest * 31 + value;
}

APART void stir_from_the_stack(unsigned count, ...)
{
    va_list values;

    va_start(values, count);
    while (count-- != 0) {
        stir(va_arg(values, uint16_t));
    }
    va_end(values);
}

/* A frame, saved registers, a loop, a skip, a shift that loops, and arguments on the stack. */
#define WORKER(name, salt)                                                                         \
    APART uint32_t name##_framed(uint32_t n, uint8_t places)                                       \
    {                                                                                              \
        volatile uint8_t frame[salt];                                                              \
        for (uint8_t i = 0; i < (salt); i++) {                                                     \
            frame[i] = (uint8_t)(n >> places);                                                     \
            stir(n + digest + frame[i / 2]);                                                       \
        }                                                                                          \
        return n ^ digest;                                                                         \
    }                                                                                              \
    APART void name##_stacking(void)                                                               \
    {                                                                                              \
        stir_from_the_stack(2, (salt), dial);                                                      \
        digest += dial;                                                                            \
        stir(digest ^ (salt));                                                                     \
    }                                                                                              \
    APART uint8_t name(uint8_t n)                                                                  \
    {                                                                                              \
        stir(name##_framed(digest + (salt), n % 8));                                               \
        name##_stacking();                                                                         \
        if (n & 1 << (salt) % 4) {                                                                 \
            flag = n;                                                                              \
        }                                                                                          \
        dial = (uint16_t)(dial * 5 + flag);                                                        \
        return (uint8_t)(n + dial);                                                                \
    }

WORKER(first, 3)
WORKER(second, 4)
WORKER(third, 5)
WORKER(fourth, 6)

ISR(USART_RX_vect)
{
    asked |= UDR0 == '\n';
}

static void send(uint8_t byte)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
}

int main(void)
{
    UBRR0 = 25; /* 38,400 baud */
    UCSR0B = _BV(RXCIE0) | _BV(RXEN0) | _BV(TXEN0);
    sei();
    for (;;) {
        sleep_mode();
        if (!asked) {
            continue;
        }
        asked = false;
        for (uint8_t n = 0; n < 32; n++) {
            stir(fourth(third(second(first(n)))));
        }
        for (uint8_t shift = 0; shift < 32; shift += 4) {
            send((uint8_t)('a' + (digest >> shift & 15)));
        }
        send('\r');
        send('\n');
    }
}

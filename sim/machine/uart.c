/* USART0 and a terminal at 38400 baud, 8N1. Incoming bytes move the RX pin bit by bit, so they can
 * wake the chip; one whose start the receiver missed arrives garbled or not at all. */
#include "machine/parts.h"

#include <stdlib.h>
#include <string.h>

#define BAUD 38400
#define FRAME_BITS 10
#define TOLERANCE_PERCENT 3
#define QUEUE_MAX (64U << 20)

static void enqueue(struct machine *machine, struct byte_queue *queue, const void *bytes,
                    size_t count)
{
    if (queue->end + count > queue->capacity) {
        size_t held = queue->end - queue->first;
        size_t capacity = 2 * (held + count);
        uint8_t *larger = held + count <= QUEUE_MAX ? malloc(capacity) : NULL;
        if (!larger) {
            raise_fault(machine, "more than %u MB of serial bytes are waiting", QUEUE_MAX >> 20);
            return;
        }
        if (held > 0) {
            memcpy(larger, queue->bytes + queue->first, held);
        }
        free(queue->bytes);
        *queue = (struct byte_queue){larger, 0, held, capacity};
    }
    memcpy(queue->bytes + queue->end, bytes, count);
    queue->end += count;
}

static int dequeue(struct byte_queue *queue)
{
    return queue->first < queue->end ? queue->bytes[queue->first++] : -1;
}

static uint64_t chip_bit_cycles(const struct machine *machine)
{
    uint64_t divisor = (machine->data[UBRR0H] & 0x0FU) << 8 | machine->data[UBRR0L];
    return (divisor + 1) * (machine->data[UCSR0A] & U2X ? 8 : 16);
}

static bool matches_terminal(const struct machine *machine)
{
    uint64_t percent = chip_bit_cycles(machine) * BAUD * 100 / machine->board->hertz;
    return percent >= 100 - TOLERANCE_PERCENT && percent < 100 + TOLERANCE_PERCENT &&
           machine->data[UCSR0C] == FRAME_8N1;
}

static void refresh_status(struct machine *machine)
{
    const struct uart *uart = &machine->uart;
    set_bits(machine, UCSR0A, RXC | FE | DOR, false);
    set_bits(machine, UCSR0A, RXC | uart->held[0].errors, uart->held_count > 0);
    set_bits(machine, UCSR0A, UDRE, uart->sending_count < 2);
    interrupts_recheck(machine);
}

static bool listening(const struct machine *machine)
{
    return machine->data[UCSR0B] & RXEN && !(machine->data[PRR0] & PRUSART0) &&
           !machine->cpu.clock_stopped;
}

static void begin_frame(struct machine *machine)
{
    struct uart *uart = &machine->uart;
    int byte = dequeue(&uart->to_chip);
    if (byte < 0) {
        return;
    }
    uart->frame = (uint16_t)(byte << 1 | 1 << (FRAME_BITS - 1));
    uart->frame_start = now(machine);
    uart->bit = 0;
    uart->heard_start = true;
    uart->dropping = uart->held_count == ARRAY_SIZE(uart->held);
    alarm_set(machine, ALARM_RECEIVE, now(machine));
}

static void end_frame(struct machine *machine)
{
    struct uart *uart = &machine->uart;
    if (!listening(machine)) {
        return;
    }
    if (uart->dropping) {
        uart->overrun = true;
        machine->counts.serial_overruns++;
        return;
    }
    struct received received = {(uint8_t)(uart->frame >> 1), uart->overrun ? DOR : 0};
    if (!uart->heard_start || !matches_terminal(machine)) {
        received.byte = (uint8_t)noise_below(machine, 256);
        received.errors |= noise_below(machine, 2) ? FE : 0;
    }
    uart->overrun = false;
    uart->held[uart->held_count++] = received;
    refresh_status(machine);
}

void uart_receive_bit(struct machine *machine)
{
    struct uart *uart = &machine->uart;
    if (uart->bit == FRAME_BITS) {
        end_frame(machine);
        begin_frame(machine);
        return;
    }
    uart->heard_start = uart->heard_start && listening(machine);
    pins_ground(machine, machine->board->serial_rx, !(uart->frame >> uart->bit & 1));
    uart->bit++;
    alarm_set(machine, ALARM_RECEIVE,
              uart->frame_start + (uint64_t)uart->bit * machine->board->hertz / BAUD);
}

void machine_serial_send(struct machine *machine, const void *bytes, size_t count)
{
    if (!machine->board->facts.has_console || count == 0) {
        return;
    }
    enqueue(machine, &machine->uart.to_chip, bytes, count);
    if (machine->alarm[ALARM_RECEIVE] == NEVER) {
        begin_frame(machine);
    }
}

int machine_serial_receive(struct machine *machine)
{
    return dequeue(&machine->uart.from_chip);
}

static void transmit(struct machine *machine)
{
    uint64_t bit_cycles = chip_bit_cycles(machine);
    unsigned frame = (unsigned)machine->uart.sending[0] << 1 | 1U << (FRAME_BITS - 1);
    for (unsigned bit = 0; bit < FRAME_BITS; bit++) {
        trace_level(machine->trace, SIGNAL_TX, frame >> bit & 1, now(machine) + bit * bit_cycles);
    }
    alarm_set(machine, ALARM_TRANSMIT, now(machine) + FRAME_BITS * bit_cycles);
}

void uart_transmitted(struct machine *machine)
{
    struct uart *uart = &machine->uart;
    enqueue(machine, &uart->from_chip, uart->sending, 1);
    uart->sending[0] = uart->sending[1];
    if (--uart->sending_count > 0) {
        transmit(machine);
    } else {
        machine->data[UCSR0A] |= TXC;
    }
    refresh_status(machine);
}

WRITE_HANDLER(write_udr)
{
    struct machine *machine = context;
    struct uart *uart = &machine->uart;
    if (!(machine->data[UCSR0B] & TXEN)) {
        return;
    }
    if (uart->sending_count == 2) {
        raise_fault(machine, "UDR0 was written while it was full");
    } else if (!matches_terminal(machine)) {
        raise_fault(machine, "the UART is not set to %d baud, 8N1", BAUD);
    } else {
        uart->sending[uart->sending_count++] = value;
        if (uart->sending_count == 1) {
            transmit(machine);
        }
        refresh_status(machine);
    }
}

READ_HANDLER(read_udr)
{
    struct machine *machine = context;
    struct uart *uart = &machine->uart;
    uint8_t byte = uart->held[0].byte;
    if (uart->held_count > 0) {
        memmove(uart->held, uart->held + 1, --uart->held_count * sizeof *uart->held);
        refresh_status(machine);
    }
    return byte;
}

WRITE_HANDLER(write_status)
{
    set_bits(context, UCSR0A, U2X, value & U2X);
    set_bits(context, UCSR0A, value & TXC, false);
}

WRITE_HANDLER(write_control)
{
    struct machine *machine = context;
    machine->data[UCSR0B] = value;
    if (!(value & RXEN)) {
        machine->uart.held_count = 0;
    }
    refresh_status(machine);
}

void uart_attach(struct machine *machine)
{
    if (!machine->board->facts.has_console) {
        return;
    }
    for (unsigned address = UCSR0A; address <= UDR0; address++) {
        chip_on_read(machine, address, NULL);
        chip_on_write(machine, address, NULL);
    }
    chip_on_write(machine, UCSR0A, write_status);
    chip_on_write(machine, UCSR0B, write_control);
    chip_on_write(machine, UDR0, write_udr);
    chip_on_read(machine, UDR0, read_udr);
}

void uart_reset(struct machine *machine)
{
    struct uart *uart = &machine->uart;
    uart->held_count = uart->sending_count = 0;
    uart->heard_start = uart->overrun = false;
    alarm_set(machine, ALARM_TRANSMIT, NEVER);
    trace_level(machine->trace, SIGNAL_TX, true, now(machine));
    if (machine->board->facts.has_console) {
        machine->data[UCSR0C] = FRAME_8N1;
        refresh_status(machine);
    }
}

bool machine_listens(const struct machine *machine)
{
    return machine->data[UCSR0B] & RXEN;
}

/* Right uses of the chip's parts, on which stock simavr and the data sheet disagree. */
#include "base/keys.h"
#include "specimen.h"

static uint16_t cycles_for(void (*work)(void))
{
    TCCR1B = _BV(CS10);
    uint16_t start = TCNT1;
    work();
    return TCNT1 - start;
}

static void send_and_wait(void)
{
    SPDR = 0;
    loop_until_bit_is_set(SPSR, SPIF);
}

SPECIMEN(spi_cycles_at_a_quarter)
{
    start_spi(0);
    return cycles_for(send_and_wait);
}

SPECIMEN(spi_cycles_at_a_128th)
{
    start_spi(_BV(SPR1) | _BV(SPR0));
    return cycles_for(send_and_wait);
}

static uint16_t timer_counts_across_a_sleep(uint8_t mode)
{
    set_watchdog(_BV(WDIE));
    TCCR1B = _BV(CS11) | _BV(CS10);
    sleep_in(mode);
    return TCNT1;
}

SPECIMEN(timer_counts_in_idle)
{
    return timer_counts_across_a_sleep(IDLE);
}

SPECIMEN(timer_counts_in_power_down)
{
    return timer_counts_across_a_sleep(POWER_DOWN);
}

SPECIMEN(sleep_without_enable)
{
    sleep_in(SLEEP_MODE_PWR_DOWN);
    return 1;
}

SPECIMEN(power_down_until_b)
{
    PCICR = watch_key_b();
    TIMSK1 = _BV(TOIE1);
    TCCR1B = _BV(CS10);
    sleep_in(POWER_DOWN);
    return interrupts;
}

ISR(TIMER0_OVF_vect, ISR_NAKED)
{
    __asm__ volatile("reti");
}

static void open_a_window(void)
{
    __asm__ volatile("sei\n\tnop\n\tcli");
}

SPECIMEN(cycles_of_an_empty_interrupt)
{
    uint16_t without = cycles_for(open_a_window);
    TIMSK0 = _BV(TOIE0);
    TCCR0B = _BV(CS00);
    loop_until_bit_is_set(TIFR0, TOV0);
    TCCR0B = 0;
    return cycles_for(open_a_window) - without;
}

static uint8_t raise_pin_change_flag(void)
{
    uint8_t bit = watch_key_b();
    PIN_DRIVE(BOARD_KEY_B);
    PIN_LOW(BOARD_KEY_B);
    return bit;
}

SPECIMEN(interrupts_served_by_sei_sleep_cli)
{
    PCICR = raise_pin_change_flag();
    sleep_in(IDLE);
    return interrupts;
}

SPECIMEN(interrupts_after_clearing_the_flag)
{
    PCIFR = PCICR = raise_pin_change_flag();
    open_a_window();
    return interrupts;
}

SPECIMEN(keys_down_after_a_port_write)
{
    wait_milliseconds(1);
    PIN_HIGH(BOARD_KEY_A);
    PIN_HIGH(BOARD_KEY_B);
    return (uint16_t)(PIN_IS_LOW(BOARD_KEY_A) << KEY_A | PIN_IS_LOW(BOARD_KEY_B) << KEY_B);
}

SPECIMEN(port_after_sbi_on_its_pin_register)
{
    PORTB = 0x0F;
    PINB |= _BV(0);
    return PORTB;
}

static void start_eeprom_write(void)
{
    EEAR = 100;
    EEDR = 0x5A;
    EECR = _BV(EEMPE);
    EECR |= _BV(EEPE);
}

static void write_eeprom(void)
{
    start_eeprom_write();
    loop_until_bit_is_clear(EECR, EEPE);
}

SPECIMEN(eeprom_write_cycles)
{
    return cycles_for(write_eeprom);
}

SPECIMEN(eeprom_ready_interrupts)
{
    start_eeprom_write();
    EECR |= _BV(EERIE);
    sei();
    wait_milliseconds(5);
    return interrupts;
}

/* The period is shortened with no WDR. */
SPECIMEN(watchdog_interrupts_in_100_ms)
{
    set_watchdog(_BV(WDIE) | _BV(WDP3));
    set_watchdog(_BV(WDIE));
    sei();
    wait_milliseconds(100);
    return interrupts;
}

SPECIMEN(watchdog_control_after_its_reset)
{
    if (bit_is_clear(MCUSR, WDRF)) {
        set_watchdog(_BV(WDE));
        wait_milliseconds(20);
    }
    set_watchdog(0); /* in vain, while WDRF is set */
    uint8_t control = WDTCSR;
    MCUSR = 0;
    set_watchdog(0);
    return control;
}

SPECIMEN(tone_on_an_input)
{
#if BOARD_IS_ARDUBOY
    PIN_DRIVE(BOARD_PIEZO_RETURN);
    OCR3A = F_CPU / 2000 - 1;
    TCCR3A = _BV(COM3A0);
    TCCR3B = _BV(WGM32) | _BV(CS30);
#else
    OCR1A = F_CPU / 2000 - 1;
    TCCR1A = _BV(COM1A0);
    TCCR1B = _BV(WGM12) | _BV(CS10);
#endif
    wait_milliseconds(10);
    return 0;
}

SPECIMEN(tone_on_an_output)
{
    PIN_DRIVE(BOARD_PIEZO);
    return tone_on_an_input();
}

SPECIMEN(bandgap_reading)
{
    ADMUX = _BV(REFS0) | (BOARD_MILLIVOLTS == 5000 ? 0x0E : 0x1E);
    ADCSRA = _BV(ADEN) | _BV(ADSC) | 7;
    loop_until_bit_is_set(ADCSRA, ADIF);
    ADCSRA |= _BV(ADIF);
    return bit_is_set(ADCSRA, ADIF) ? 0 : ADC;
}

SPECIMEN(zero_bytes_in_256_of_unused_ram)
{
    uint16_t zeros = 0;
    for (uint16_t address = 0x300; address < 0x400; address++) {
        zeros += _SFR_MEM8(address) == 0;
    }
    return zeros;
}

#if HAS_SERIAL
static void start_uart(void)
{
    UBRR0 = F_CPU / 16 / 38400 - 1;
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);
}

static void transmit(void)
{
    UDR0 = 'x';
    loop_until_bit_is_set(UCSR0A, TXC0);
}

SPECIMEN(uart_bits_in_a_byte)
{
    start_uart();
    return cycles_for(transmit) / (F_CPU / 38400);
}

SPECIMEN(bytes_that_a_deaf_uart_holds)
{
    uint16_t count = 0;

    start_uart();
    wait_milliseconds(10);
    for (; bit_is_set(UCSR0A, RXC0); count++) {
        (void)UDR0;
    }
    return count;
}
#endif

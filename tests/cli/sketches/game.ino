// A game made as most for the Arduboy are. Arduino's start-up code leaves USB and Timer4 running,
// the ADC's clock is stopped while it is on, and the chip idles between frames. The screen is dark
// until A is pressed, and then lit.
#include <avr/sleep.h>

const uint8_t DISPLAY_DATA = 4, DISPLAY_RESET = 6, DISPLAY_SELECT = 12, BUTTON_A = 7;
const uint8_t OUTPUTS[] = {DISPLAY_DATA, DISPLAY_RESET, DISPLAY_SELECT, SS, MOSI, SCK};
const uint8_t WAKE_DISPLAY[] = {0x8D, 0x14, 0xA1, 0xC8, 0x20, 0x00, 0xAF};

uint8_t ink;

void send(uint8_t byte)
{
    SPDR = byte;
    loop_until_bit_is_set(SPSR, SPIF);
}

void setup()
{
    for (uint8_t pin : OUTPUTS) {
        pinMode(pin, OUTPUT);
    }
    pinMode(BUTTON_A, INPUT_PULLUP);
    PRR0 = _BV(PRADC);
    SPCR = _BV(SPE) | _BV(MSTR);
    delay(5);
    digitalWrite(DISPLAY_RESET, HIGH);
    for (uint8_t command : WAKE_DISPLAY) {
        send(command);
    }
    digitalWrite(DISPLAY_DATA, HIGH);
}

void loop()
{
    if (digitalRead(BUTTON_A) == LOW) {
        ink = 0xFF;
    }
    for (uint16_t i = 0; i < 1024; i++) {
        send(ink);
    }
    for (uint32_t start = millis(); millis() - start < 16;) {
        sleep_mode();
    }
}

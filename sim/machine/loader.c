/* What a game sees of the Arduboy's loader, Caterina. The loader's own code is not run. */
#include "machine/parts.h"

/* Found in RAM after a watchdog reset, this keeps the loader waiting for an upload. */
#define KEY_ADDRESS 0x0800
#define KEY_BYTE 0x77

WRITE_HANDLER(write_pllcsr)
{
    struct machine *machine = context;
    machine->data[PLLCSR] = value;
    set_bits(machine, PLLCSR, PLOCK, value & PLLE);
}

/* No host is attached, so the USB registers need only hold what is written to them. */
void loader_attach(struct machine *machine)
{
    if (!machine->chip->has_usb) {
        return;
    }
    chip_on_write(machine, PLLCSR, write_pllcsr);
    for (unsigned address = UHWCON; address <= USB_LAST; address++) {
        chip_on_read(machine, address, NULL);
        chip_on_write(machine, address, NULL);
    }
}

void loader_hand_over(struct machine *machine)
{
    if (!machine->chip->has_usb) {
        return;
    }
    machine->data[UHWCON] = UVREGE;
    machine->data[PLLCSR] = PINDIV | PLLE | PLOCK;
    machine->data[USBCON] = USBE | OTGPADE;
    machine->data[UDIEN] = SUSPEND | END_OF_RESET;
    machine->data[UDINT] = SUSPEND;
}

bool loader_called(const struct machine *machine)
{
    return machine->chip->has_usb && machine->data[KEY_ADDRESS] == KEY_BYTE &&
           machine->data[KEY_ADDRESS + 1] == KEY_BYTE;
}

void loader_check_usb_is_off(struct machine *machine)
{
    const uint8_t *data = machine->data;
    if (machine->chip->has_usb && !machine->guest &&
        (data[UDIEN] || data[USBCON] & USBE || data[UHWCON] & UVREGE || data[PLLCSR] & PLLE)) {
        raise_fault(machine, "interrupts were enabled with USB still on, as the loader left it");
    }
}

#pragma once

#include <stdbool.h>

/* Makes the loop finish any save and put the display to sleep, as five idle minutes do. Any key
 * wakes it to the same screen, and does nothing else. */
void power_request_off(void);

/* The bandgap's last verdict. */
bool power_battery_low(void);

/* Wakes the display if it sleeps, and starts the five idle minutes again. */
void power_wake(void);

/* Brings the chip and every driver up, from whatever state a reset or a loader left. */
void power_start(void);

/* Renews the bandgap's verdict, which takes 1 ms. */
void power_measure_battery(void);

/* To the drivers. */
void power_off_if_idle(void);
void power_sleep(bool deeply); /* until an interrupt has been served */

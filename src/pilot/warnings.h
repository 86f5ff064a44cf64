// Dangers that both the gauges and the sound warn of.
#ifndef LANDER_PILOT_WARNINGS_H
#define LANDER_PILOT_WARNINGS_H

#include "modes/simulation.h"

// In flight, with little more fuel than the way back to the pad needs.
bool warning_low_fuel(const simulation_status *status);

// A rock is falling that will pass close to the ship.
bool warning_rock(const simulation_status *status);

#endif

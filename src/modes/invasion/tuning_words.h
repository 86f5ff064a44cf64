// Shorthand for the tables of tuning.
#ifndef LANDER_MODES_INVASION_TUNING_WORDS_H
#define LANDER_MODES_INVASION_TUNING_WORDS_H

#include "modes/invasion/tuning.h"

// clang-format off
#define DEGREES(count) ((count) * (QUARTER_TURN / 90))

#define SOWERS(delay, count, guards) {delay, ENEMY_SOWER, count, guards}
#define GUARDS(delay, count) {delay, ENEMY_GUARD, count, 0}
#define BOMBERS(delay, count, guards) {delay, ENEMY_BOMBER, count, guards}
#define SWARM(delay, count) {delay, ENEMY_SWARM, count, 0}
#define HUNTERS(delay, count) {delay, ENEMY_HUNTER, count, 0}
#define LEECHES(delay, count, guards) {delay, ENEMY_LEECH, count, guards}
#define CARRIER(delay, guards) {delay, ENEMY_CARRIER, 1, guards}
#define SNATCHERS(delay, count, guards) {delay, ENEMY_SNATCHER, count, guards}
#define BOSS(kind) {0, kind, 1, 0}
// clang-format on

#endif

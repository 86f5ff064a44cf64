// Vents, winds and shutters. They have no state: each is a function of its line and of the ticks on
// the course's clock, so every run, ghost and replay meets them alike. docs/worlds.md has the
// rules.
#ifndef LANDER_WORLD_MODERN_HAZARDS_H
#define LANDER_WORLD_MODERN_HAZARDS_H

#include "world/modern/solids.h"

// Where each number stands in the line of a vent or a shutter, and then in that of a wind.
enum { HAZARD_X, HAZARD_Z, HAZARD_SIZE, HAZARD_TOP, HAZARD_PERIOD, HAZARD_START };
enum { WIND_WIDTH = 2, WIND_LENGTH, WIND_TOP, WIND_SPEED };

enum {
    ACTIVE_FIFTHS = 2,              // of a period, for which a vent blows or a shutter is up
    SHUTTER_TICKS = TICKS_A_SECOND, // to rise before that, and to fall after it
    SHUTTER_SILL = TILE / 4,        // its top when it is down
    LAVA_REACH = TILES(0.6),        // over the ground. A ship that skims is just clear of it
    GEYSER_SPEED = SPEED(20),
    GEYSER_GRIP = RATE(30),
    WIND_GRIP = RATE(1), // on a load that hangs
};

static inline fixed hazard_length(const feature *source, int number) {
    return from_thousandths(source->numbers[number]);
}

// Where a vent or a shutter is in its round, in ticks.
typedef struct {
    int32_t since, until; // it last became active, and it next does
    int32_t left;         // of being active. After that it counts on down from 0
} hazard_beat;

// With a period of less than a tick, it is always active.
hazard_beat beat_of(const feature *source, int32_t ticks);

static inline bool vent_is_steady(const feature *vent) {
    return vent->numbers[HAZARD_PERIOD] * TICKS_A_SECOND < THOUSAND;
}

// A vent's is of fire on the volcano, and of water anywhere else.
static inline bool vents_burn(const place_layout *layout) {
    return layout->world == WORLD_VOLCANO;
}

// Whether a place is over or under a vent's mouth, or within `margin` of that.
bool vent_covers(const feature *vent, vec3 place, fixed margin);

bool is_in_jet(const place_layout *layout, int32_t ticks, vec3 place, fixed margin);

// Over or under the mouth of any vent; and of any that burns.
bool is_over_vent(const place_layout *layout, vec3 place);
bool is_over_fire(const place_layout *layout, vec3 place);

// Where a vent's fire reaches when it blows, or within `margin` of that.
bool may_burn(const place_layout *layout, vec3 place, fixed margin);

// Lava lies in the mouth of a vent that burns, whether it blows or not.
bool is_in_lava(const place_layout *layout, const relief *land, vec3 place);

// The air in which a wind blows, which is along the block's own z.
solid_block wind_region(const feature *wind);

// As a tick's travel. Where winds overlap, the last counts.
vec3 wind_at(const place_layout *layout, vec3 place);

// The block as it stands at that time. Only a shutter's ever differs.
solid_block block_at(const solid_block *solid, const place_layout *layout, int32_t ticks);

#endif

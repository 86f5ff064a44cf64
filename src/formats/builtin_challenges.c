#include "formats/builtin_challenges.h"

#include <string.h>

#include "challenge_texts.h"
#include "formats/challenge_text.h"
#include "modes/challenge/challenge.h"

const builtin_challenge BUILTINS[] = {
    {"lift-off", LIFT_OFF_TEXT, GROUP_SCHOOL, 1 << 0},
    {"hover", HOVER_TEXT, GROUP_SCHOOL, 1 << 1},
    {"travel", TRAVEL_TEXT, GROUP_SCHOOL, 1 << 2},
    {"shoot", SHOOT_TEXT, GROUP_SCHOOL, 1 << 3},
    {"land-and-refuel", LAND_AND_REFUEL_TEXT, GROUP_SCHOOL, 1 << 4},
    {"less-help", LESS_HELP_TEXT, GROUP_SCHOOL, 1 << 5},
    {"braking", BRAKING_TEXT, GROUP_SCHOOL, 1 << 7},
    {"no-help", NO_HELP_TEXT, GROUP_SCHOOL, 1 << 6},
    {"hovering", HOVERING_TEXT, GROUP_SCHOOL, 1 << 8},
    {"tilting", TILTING_TEXT, GROUP_SCHOOL, 1 << 9},
    {"circuit", CIRCUIT_TEXT, GROUP_SCHOOL, 1 << 10},
    {"landing", LANDING_TEXT, GROUP_SCHOOL, 1 << 11},
    {"first-flight", FIRST_FLIGHT_TEXT, GROUP_FIRST_FLIGHT, 0},
    {"red-river", RED_RIVER_TEXT, GROUP_GORGE, 0},
    {"over-and-under", OVER_AND_UNDER_TEXT, GROUP_GORGE, 0},
    {"ledges", LEDGES_TEXT, GROUP_GORGE, 0},
    {"keyhole", KEYHOLE_TEXT, GROUP_GORGE, 0},
    {"sea-arches", SEA_ARCHES_TEXT, GROUP_COAST, 0},
    {"old-sisters", OLD_SISTERS_TEXT, GROUP_COAST, 0},
    {"three-towers", THREE_TOWERS_TEXT, GROUP_COAST, 0},
    {"shipwreck", SHIPWRECK_TEXT, GROUP_COAST, 0},
    {"locks", LOCKS_TEXT, GROUP_HARBOUR, 0},
    {"dockyard", DOCKYARD_TEXT, GROUP_HARBOUR, 0},
    {"condemned", CONDEMNED_TEXT, GROUP_HARBOUR, 0},
    {"rooftops", ROOFTOPS_TEXT, GROUP_HARBOUR, 0},
    {"caldera", CALDERA_TEXT, GROUP_VOLCANO, 0},
    {"fissure", FISSURE_TEXT, GROUP_VOLCANO, 0},
    {"offerings", OFFERINGS_TEXT, GROUP_VOLCANO, 0},
    {"last-boat", LAST_BOAT_TEXT, GROUP_VOLCANO, 0},
    {"glacier", GLACIER_TEXT, GROUP_PASS, 0},
    {"hairpins", HAIRPINS_TEXT, GROUP_PASS, 0},
    {"cable-cars", CABLE_CARS_TEXT, GROUP_PASS, 0},
    {"summit", SUMMIT_TEXT, GROUP_PASS, 0},

    {"causeway", CAUSEWAY_TEXT, GROUP_NEAR_HOME, 0},
    {"round-the-bay", ROUND_THE_BAY_TEXT, GROUP_NEAR_HOME, 0},
    {"island-pickings", ISLAND_PICKINGS_TEXT, GROUP_NEAR_HOME, 0},
    {"over-the-hill", OVER_THE_HILL_TEXT, GROUP_NEAR_HOME, 0},
    {"the-strait", THE_STRAIT_TEXT, GROUP_NEAR_HOME, 0},
    {"there-and-back", THERE_AND_BACK_TEXT, GROUP_NEAR_HOME, 0},
    {"lake-shore", LAKE_SHORE_TEXT, GROUP_FURTHER_AFIELD, 0},
    {"the-crater", THE_CRATER_TEXT, GROUP_FURTHER_AFIELD, 0},
    {"lookouts", LOOKOUTS_TEXT, GROUP_FURTHER_AFIELD, 0},
    {"hill-village", HILL_VILLAGE_TEXT, GROUP_FURTHER_AFIELD, 0},
    {"ferry", FERRY_TEXT, GROUP_FURTHER_AFIELD, 0},
    {"economy-run", ECONOMY_RUN_TEXT, GROUP_FURTHER_AFIELD, 0},
    {"wave-hopper", WAVE_HOPPER_TEXT, GROUP_FURTHER_AFIELD, 0},
    {"slalom", SLALOM_TEXT, GROUP_SHARP_END, 0},
    {"roller-coaster", ROLLER_COASTER_TEXT, GROUP_SHARP_END, 0},
    {"needles", NEEDLES_TEXT, GROUP_SHARP_END, 0},
    {"long-shots", LONG_SHOTS_TEXT, GROUP_SHARP_END, 0},
    {"round-the-world", ROUND_THE_WORLD_TEXT, GROUP_SHARP_END, 0},
    {"pinpoint", PINPOINT_TEXT, GROUP_SHARP_END, 0},
    {"harvest", HARVEST_TEXT, GROUP_SHARP_END, 0},
    {"heavy-going", HEAVY_GOING_TEXT, GROUP_HEAVY_WEATHER, 0},
    {"under-the-radar", UNDER_THE_RADAR_TEXT, GROUP_HEAVY_WEATHER, 0},
    {"last-drop", LAST_DROP_TEXT, GROUP_HEAVY_WEATHER, 0},
    {"rock-storm", ROCK_STORM_TEXT, GROUP_HEAVY_WEATHER, 0},
    {"score-attack", SCORE_ATTACK_TEXT, GROUP_HEAVY_WEATHER, 0},
    {"grand-tour", GRAND_TOUR_TEXT, GROUP_HEAVY_WEATHER, 0},
};

const char *builtin_group_name(builtin_group group) {
    static const char *const NAMES[GROUP_COUNT] = {
        [GROUP_SCHOOL] = "Flight school",
        [GROUP_FIRST_FLIGHT] = "The modern ship",
        [GROUP_GORGE] = "The red gorge",
        [GROUP_COAST] = "The coast",
        [GROUP_HARBOUR] = "The harbour",
        [GROUP_VOLCANO] = "The volcano",
        [GROUP_PASS] = "The pass",
        [GROUP_NEAR_HOME] = "1987 ship: near home",
        [GROUP_FURTHER_AFIELD] = "1987 ship: further afield",
        [GROUP_SHARP_END] = "1987 ship: the sharp end",
        [GROUP_HEAVY_WEATHER] = "1987 ship: heavy weather",
    };
    return NAMES[group];
}

// A test holds that each of them reads.
void builtin_load(const builtin_challenge *entry, challenge *course) {
    lander_error unused;
    challenge_read(course, entry->text, strlen(entry->text), &unused);
}

const builtin_challenge *builtin_named(slice key) {
    for (const builtin_challenge *entry = BUILTINS; entry < BUILTINS + BUILTIN_COUNT; entry++)
        if (slice_match(key, entry->key))
            return entry;
    return NULL;
}

const builtin_challenge *builtin_of(const challenge *course) {
    uint32_t identity = challenge_identity(course);
    for (const builtin_challenge *entry = BUILTINS; entry < BUILTINS + BUILTIN_COUNT; entry++) {
        challenge built_in;
        builtin_load(entry, &built_in);
        if (challenge_identity(&built_in) == identity)
            return entry;
    }
    return NULL;
}

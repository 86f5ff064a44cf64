#include "modes/recent.h"

#include <string.h>

#include "modes/original/rules.h"
#include "modes/simulation.h"
#include "world/ship.h"

// What has lately blown up, for the effects to be drawn from.

static const int32_t BLAST_KINDS[] = {BLAST_NONE,    BLAST_BURST,    BLAST_KILL,       BLAST_SPLASH,
                                      BLAST_MISSILE, BLAST_BOMB,     BLAST_DEFLECTION, BLAST_CURE,
                                      BLAST_SUPPLY,  BLAST_FIREWORK, BLAST_BOULDER,    BLAST_WOUND};

void aftermath_add(aftermath *record, blast added) {
    record->blasts[record->next] = added;
    record->next = (record->next + 1) % AFTERMATH_BLASTS;
}

void aftermath_note(aftermath *record, const lander_event *event, uint32_t clock,
                    const lander_ship *ship) {
    vec3 place = event->position;
    switch (event->kind) {
    case LANDER_EVENT_BURST: aftermath_add(record, (blast){BLAST_BURST, clock, place}); break;
    case LANDER_EVENT_DESTROYED: aftermath_add(record, (blast){BLAST_KILL, clock, place}); break;
    case LANDER_EVENT_SPLASH: aftermath_add(record, (blast){BLAST_SPLASH, clock, place}); break;
    case LANDER_EVENT_CRASH: record->last_wreck = (wreck){true, clock, *ship}; break;
    default: break;
    }
}

void aftermath_transfer(transfer *stream, aftermath *record) {
    for (blast *each = record->blasts; each < record->blasts + AFTERMATH_BLASTS; each++) {
        TRANSFER_CHOICE(stream, blast_kind, each->kind, BLAST_KINDS);
        TRANSFER_ANY(stream, each->clock);
        TRANSFER_ANY(stream, each->position);
    }
    TRANSFER_NARROW(stream, uint32_t, record->next, 0, AFTERMATH_BLASTS - 1);
    wreck *last = &record->last_wreck;
    TRANSFER_NARROW(stream, bool, last->exists, 0, 1);
    TRANSFER_ANY(stream, last->clock);
    TRANSFER_ANY(stream, last->ship.position);
    TRANSFER_WITHIN(stream, last->ship.velocity, -16 * TILE, 16 * TILE);
    TRANSFER_ANY(stream, last->ship.pitch);
    TRANSFER_ANY(stream, last->ship.heading);
}

// What the gauges go on telling of.

enum {
    HULL_REACH = 13 * TILE / 10, // no point of it is further from the middle
    ROCK_REACH = 21 * TILE / 20, // a rock hits within a tile
};

// The rock may have moved once more since it hit.
static bool is_by_rock(const simulation_status *status) {
    for (uint32_t i = 0; i < status->particle_count; i++) {
        const lander_particle *rock = &status->particles[i];
        vec3 gap = vec_sub(rock->position, status->ship.position);
        if (rock->kind == LANDER_PARTICLE_ROCK &&
            magnitude(gap.x) < ROCK_REACH + magnitude(rock->velocity.x) &&
            magnitude(gap.y) < ROCK_REACH + 2 * magnitude(rock->velocity.y) &&
            magnitude(gap.z) < ROCK_REACH + magnitude(rock->velocity.z))
            return true;
    }
    return false;
}

static crash_kind obstacle_kind(uint8_t code) {
    switch (scenery_shape(code)) {
    case LANDER_SHAPE_ROCKET: return CRASH_ROCKET;
    case LANDER_SHAPE_GAZEBO:
    case LANDER_SHAPE_HOUSE: return CRASH_BUILDING;
    default: return CRASH_TREE;
    }
}

static bool is_beside_pad(const terrain *land, vec3 place) {
    int32_t span = land->pad_size + 2 * HULL_REACH;
    return within(wrap_add(place.x, HULL_REACH), span) &&
           within(wrap_add(place.z, HULL_REACH), span);
}

static crash_kind crash_kind_of(const simulation_status *status) {

    vec3 middle = status->ship.position;
    fixed ground = status_altitude(status, middle);
    uint8_t code = status->map[scenery_cell(middle.x, middle.z)];
    if (scenery_is_standing(code) && scenery_reaches(middle.y, ground - SHIP_LEGS))
        return obstacle_kind(code);
    if (is_by_rock(status))
        return CRASH_ROCK;
    if (status->fuel == 0)
        return CRASH_NO_FUEL;
    if (terrain_is_pad(status->terrain, middle.x, middle.z))
        return CRASH_PAD;
    if (is_beside_pad(status->terrain, middle))
        return CRASH_PAD_EDGE;
    return ground == status->terrain->sea_level ? CRASH_SEA : CRASH_GROUND;
}

// The score tells how many, since the events also count what rocks destroy.
static void note_hits(recent_events *record, int32_t score_before, const simulation_status *after) {
    int32_t spent = status_count_events(after, LANDER_EVENT_SHOT) * SHOT_COST;
    int32_t paid = wrap_add(wrap_sub(after->score, score_before), spent) / OBJECT_SCORE;
    for (uint32_t i = 0; i < after->event_count && paid > 0; i++) {
        if (after->events[i].kind != LANDER_EVENT_DESTROYED)
            continue;
        memmove(record->hits + 1, record->hits, sizeof record->hits - sizeof *record->hits);
        record->hits[0] = (scoring_hit){after->clock, after->events[i].position};
        paid--;
    }
}

// A parked ship of 1987 "lands" every second tick, without moving. A true landing wipes the
// velocity, so the tick's move is made again.
static void note_landing(recent_events *record, lander_ship ship, const simulation_status *after) {
    if (after->phase != LANDER_PHASE_FLY || status_count_events(after, LANDER_EVENT_LANDING) == 0 ||
        (!after->craft && ship.position.y == after->ship.position.y))
        return;
    if (!after->craft)
        ship_move(&ship, orientation_from(after->ship.pitch, after->ship.heading).belly,
                  after->burn, after->gravity);
    record->landed = after->clock;
    record->landing_speed =
        after->craft ? (uint32_t)vec_size(ship.velocity) * 2 / 3 : ship_speed(&ship);
}

// What a game starts with is no news, though its gravity comes only with the first tick.
static void note_hardship(recent_events *record, const simulation_status *before,
                          const simulation_status *after) {
    if (!record->rocks_came && before->score < ROCKS_FROM_SCORE && after->score >= ROCKS_FROM_SCORE)
        record->rocks_came = after->clock;
    if (after->gravity > before->gravity && before->clock > 0)
        record->gravity_rose = after->clock;
}

void recent_note_scoring(recent_events *record, const simulation_status *before,
                         const simulation_status *after) {
    note_hits(record, before->score, after);
    note_hardship(record, before, after);
}

void recent_note(recent_events *record, const simulation_status *before,
                 const simulation_status *after) {

    note_landing(record, before->ship, after);
    if (status_count_events(after, LANDER_EVENT_CRASH) > 0)
        record->last_crash = crash_kind_of(after);
    if (after->progress && after->progress->ticks > 0 && !record->course_began)
        record->course_began = after->clock;
}

void recent_transfer(transfer *stream, recent_events *record, int32_t enemy_kinds) {
    TRANSFER_ANY(stream, record->hits);
    TRANSFER_ANY(stream, record->landed);
    TRANSFER_ANY(stream, record->landing_speed);
    TRANSFER_NARROW(stream, crash_kind, record->last_crash, 0, CRASH_NO_SHIELD + enemy_kinds - 1);
    TRANSFER_ANY(stream, record->rocks_came);
    TRANSFER_ANY(stream, record->gravity_rose);
    TRANSFER_ANY(stream, record->course_began);
    TRANSFER_ANY(stream, record->reports);
}

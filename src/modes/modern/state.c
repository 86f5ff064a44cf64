// The state of a course of the modern ship as bytes, for checksums and snapshots.
#include "modes/modern/game.h"

static void transfer_flight(transfer *stream, modern_seat *seat) {
    TRANSFER_WITHIN(stream, seat->wreck_ticks, 0, LONGEST_COMEBACK - 1);
    TRANSFER_WITHIN(stream, seat->wrecks, 0, SHIELD_LINGERS);
    modern_ship_transfer(stream, &seat->ship);
}

static void transfer_checkpoint(transfer *stream, checkpoint *restart) {
    TRANSFER_ANY(stream, restart->position.x);
    TRANSFER_WITHIN(stream, restart->position.y, -80 * TILE, MODERN_SEA);
    TRANSFER_ANY(stream, restart->position.z);
    TRANSFER_ANY(stream, restart->heading);
    TRANSFER_FLAG(stream, restart->is_parked);
    load_transfer(stream, &restart->load);
}

static void transfer_friend(transfer *stream, modern_game *game, const challenge *course) {
    modern_seat *friend = &game->friend;
    TRANSFER_NARROW(stream, lander_phase, friend->phase, LANDER_PHASE_FLY, LANDER_PHASE_CRASH);
    transfer_flight(stream, friend);
    transfer_checkpoint(stream, &friend->restart);
    TRANSFER_FLAG(stream, friend->has_left_load);
    TRANSFER_FLAG(stream, friend->has_line);
    TRANSFER_FLAG(stream, game->own.has_line);
    TRANSFER_WITHIN(stream, game->own.strain, 0, STRAIN_STEPS);
    TRANSFER_WITHIN(stream, friend->strain, 0, STRAIN_STEPS);
    if (game->is_race)
        challenge_transfer_progress(stream, course, &game->friends_progress);
}

void modern_transfer_run(transfer *stream, modern_game *game, const challenge *course) {
    TRANSFER_NARROW(stream, lander_phase, game->own.phase, LANDER_PHASE_FLY, LANDER_PHASE_CRASH);
    TRANSFER_ANY(stream, game->clock);
    transfer_flight(stream, &game->own);
    load_transfer(stream, &game->load);
    TRANSFER_FLAG(stream, game->own.has_left_load);
    TRANSFER_WITHIN(stream, game->load_step, 0, course->step_count - 1);
    transfer_checkpoint(stream, &game->own.restart);
    transfer_bytes(stream, game->map, sizeof game->map);
    if (game->seats > 1)
        transfer_friend(stream, game, course);
}

static void transfer_news(transfer *stream, modern_seat *seat) {
    TRANSFER_WITHIN(stream, seat->first_distance, 0, INT32_MAX);
    TRANSFER_WITHIN(stream, seat->least_distance, 0, INT32_MAX);
    TRANSFER_FLAG(stream, seat->has_missed);
    TRANSFER_WITHIN(stream, seat->buttons, 0, UINT8_MAX);
    TRANSFER_WITHIN(stream, seat->news, 0, HAD_ANYTHING);
}

void modern_transfer(transfer *stream, modern_game *game, const challenge *course) {
    TRANSFER_WITHIN(stream, game->seats, 1, MAX_SEATS);
    if (stream->input)
        game->is_race = game->seats > 1 && !course_has_loads(course);
    modern_transfer_run(stream, game, course);
    transfer_news(stream, &game->own);
    transfer_news(stream, &game->friend);
    TRANSFER_WITHIN(stream, game->event_count, 0, MODERN_EVENTS);
    for (lander_event *each = game->events; each < game->events + game->event_count; each++) {
        TRANSFER_NARROW(stream, lander_event_kind, each->kind, 0, LANDER_EVENT_KINDS - 1);
        TRANSFER_ANY(stream, each->position);
    }
    TRANSFER_ANY(stream, game->land.identity);
    transfer_bytes(stream, game->land.levels, sizeof game->land.levels);
    if (stream->input) {
        game->land.world = course->layout.world;
        course_blocks(course, &game->blocks);
    }
}

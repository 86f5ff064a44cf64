#include "sound/mode_sounds.h"

#include "pilot/hazards.h"
#include "sound/engine.h"

// Challenges, of either ship

// Each step that is met is a note higher, and after an octave the scale begins again.
static int challenge_sounds(const simulation_status *status, sound_event sounds[MOST_TICK_SOUNDS]) {
    static const int8_t MAJOR_SCALE[] = {0, 2, 4, 5, 7, 9, 11, 12};
    const challenge_progress *progress = status->progress;
    sounds[0] = (sound_event){progress->outcome == OUTCOME_WON ? SOUND_SUCCESS : SOUND_GAME_OVER,
                              REACH_CENTRE, .pitch = 1};
    if (progress->outcome == OUTCOME_UNFINISHED) {
        sounds[0].sound = SOUND_STEP;
        sounds[0].pitch = interval(MAJOR_SCALE[(size_t)(progress->step - 1) % sizeof MAJOR_SCALE]);
    }
    return progress->is_news && progress->outcome != OUTCOME_CRASHED;
}

// A vent is heard as it begins to blow, and a shutter as it closes.
static int hazard_sounds(const simulation_status *status, sound_event *sounds) {
    enum { EARSHOT = 50 * TILE };
    _Static_assert((int)MAX_FEATURES <= MOST_TICK_SOUNDS / 2,
                   "all may sound at once, beside the rest");
    const place_layout *layout = &status->course->layout;
    const challenge_progress *progress = status->progress;
    int count = 0;
    if (progress->is_news && progress->step > 0 && erupts_at(status->course, progress->step - 1))
        sounds[count++] = (sound_event){SOUND_CARRIER_END, REACH_CENTRE, .pitch = 1};
    if (progress->ticks == 0 || progress->outcome != OUTCOME_UNFINISHED)
        return count;
    for (const feature *each = layout->features; each < layout->features + layout->feature_count;
         each++) {
        bool is_vent = each->kind == FEATURE_VENT;
        vec3 place = {hazard_length(each, HAZARD_X), status->ship.position.y,
                      hazard_length(each, HAZARD_Z)};
        if ((is_vent || each->kind == FEATURE_SHUTTER) &&
            beat_of(each, progress->ticks).since == 0 &&
            level_size(vec_sub(place, status->ship.position)) < EARSHOT)
            sounds[count++] = (sound_event){!is_vent             ? SOUND_THUMP
                                            : vents_burn(layout) ? SOUND_COLLAPSE
                                                                 : SOUND_MISSILE,
                                            REACH_FAR, place, 1};
    }
    return count;
}

static int modern_sounds(const simulation_status *status, sound_event sounds[MOST_TICK_SOUNDS]) {
    static const struct {
        int32_t news;
        sound_id sound;
    } HEARD[] = {{HAD_BLOW, SOUND_THUMP},      {HAD_BOOST, SOUND_BOOST},
                 {HAD_HOOKING, SOUND_LOCK},    {HAD_RELEASE, SOUND_POP},
                 {HAD_LOST_LOAD, SOUND_EMPTY}, {HAD_MISS | HAD_WIDE_RING, SOUND_WARNING},
                 {HAD_COUNT, SOUND_STEP}};
    const modern_game *game = status->modern;
    int count = challenge_sounds(status, sounds);
    for (size_t i = 0; i < sizeof HEARD / sizeof *HEARD; i++)
        if (game->own.news & HEARD[i].news)
            sounds[count++] = (sound_event){HEARD[i].sound, REACH_CENTRE, .pitch = 1};
    return count + hazard_sounds(status, sounds + count);
}

static int32_t modern_burden(const simulation_status *status) {
    const modern_game *game = status->modern;
    return modern_has_line(game, &game->own) ? LOADS[game->load.kind].mass : 0;
}

// The land of 1987 has the music of the sea.
static piece_id challenge_piece(const simulation_status *status) {
    static const piece_id WORLD_PIECES[WORLD_KINDS] = {
        [WORLD_SEA] = PIECE_SEA,         [WORLD_GORGE] = PIECE_GORGE,
        [WORLD_COAST] = PIECE_COAST,     [WORLD_HARBOUR] = PIECE_HARBOUR,
        [WORLD_VOLCANO] = PIECE_VOLCANO, [WORLD_PASS] = PIECE_PASS};
    return WORLD_PIECES[status->relief ? status->relief->world : WORLD_SEA];
}

static bool challenge_is_in_danger(const simulation_status *status) {
    enum { LAST_MOMENTS = 10 * HUNDREDTHS };
    return status->course->limit - status->progress->time < LAST_MOMENTS ||
           (status->modern && status->modern->own.has_missed) || warning_low_fuel(status) ||
           warning_rock(status);
}

const mode_sounds *const MODE_SOUNDS[MODE_COUNT] = {
    [MODE_ORIGINAL] = &(const mode_sounds){0},
    [MODE_CHALLENGE] =
        &(const mode_sounds){challenge_sounds, NULL, challenge_piece, challenge_is_in_danger},
    [MODE_INVASION] = &INVASION_SOUNDS,
    [MODE_MODERN] =
        &(const mode_sounds){modern_sounds, modern_burden, challenge_piece, challenge_is_in_danger},
};

// The music's layers

static const float CRUISING_SPEED = 3, RACING_SPEED = 10; // tiles a second

static int32_t layers_of_ship(const lander_ship *ship, const modern_ship *craft) {
    float speed = speed_of_ship(ship);
    return LAYERS_AT_REST | 1 << LAYER_TUNE | (speed > CRUISING_SPEED) << LAYER_DRUMS |
           (speed > RACING_SPEED) << LAYER_RIPPLE | (craft && craft->is_boosting) << LAYER_DRIVE;
}

// Two players hear the layers of both their ships.
music_cue music_cue_of(const simulation_status *status) {
    const mode_sounds *mode = MODE_SOUNDS[status->mode];
    music_cue cue = {mode->piece ? mode->piece(status) : PIECE_NONE, LAYERS_AT_REST};
    if (status->friend_flies)
        cue.layers |= layers_of_ship(&status->friend->body, status->friend);
    if (status->phase != LANDER_PHASE_FLY)
        return cue;
    cue.layers |= layers_of_ship(&status->ship, status->craft);
    if (mode->is_in_danger && mode->is_in_danger(status))
        cue.layers |= 1 << LAYER_DRUMS | 1 << LAYER_DRIVE | 1 << LAYER_DANGER;
    return cue;
}

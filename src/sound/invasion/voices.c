#include "sound/invasion/voices.h"

#include "maths/real.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/island.h"
#include "modes/invasion/tuning.h"

static const float CALLING_DISTANCE = 28; // tiles

const enemy_voice ENEMY_VOICES[ENEMY_KINDS] = {
    [ENEMY_SOWER] = {SOUND_SOWER, 0},
    [ENEMY_SPIRE] = {SOUND_SPIRE, 2},
    [ENEMY_GUARD] = {SOUND_GUARD, 4},
    [ENEMY_BOMBER] = {SOUND_BOMBER, 0},
    [ENEMY_SWARM] = {SOUND_SWARM, 6},
    [ENEMY_HUNTER] = {SOUND_HUNTER, 5},
    [ENEMY_LEECH] = {SOUND_LEECH, 3},
    [ENEMY_CARRIER] = {SOUND_CARRIER, 0},
    [ENEMY_POD] = {.step = 1},
    [ENEMY_SNATCHER] = {SOUND_LEECH, 3},
    [ENEMY_STRIDER] = {SOUND_CARRIER, 0},
    [ENEMY_SERPENT] = {SOUND_CARRIER, 2},
    [ENEMY_BASTION] = {SOUND_CARRIER, 0},
    [ENEMY_SOVEREIGN] = {SOUND_CARRIER, 1},
    [ENEMY_COIL] = {.step = 2},
};

static const struct {
    uint8_t sound, reach;
} REPORT_SOUNDS[REPORT_KINDS] = {
    [REPORT_ISLAND] = {SOUND_ARRIVAL, REACH_CENTRE},
    [REPORT_WAVE] = {SOUND_WAVE, REACH_CENTRE},
    [REPORT_RAID] = {SOUND_RAID, REACH_FAR},
    [REPORT_CARD] = {SOUND_CHOOSE, REACH_CENTRE},
    [REPORT_WARNING] = {SOUND_WARNING, REACH_FAR},
    [REPORT_BOLT] = {SOUND_BOLT, REACH_NEAR},
    [REPORT_STRIKE] = {SOUND_DIVE, REACH_FAR},
    [REPORT_PUMPING] = {SOUND_PUMP, REACH_FAR},
    [REPORT_BOMB_DROPPED] = {SOUND_BOMB_FALL, REACH_NEAR},
    [REPORT_BOMB_BURST] = {SOUND_THUMP, REACH_NEAR},
    [REPORT_SPROUT] = {SOUND_SPROUT, REACH_NEAR},
    [REPORT_LAUNCH] = {SOUND_HATCH, REACH_NEAR},
    [REPORT_CORE_OPEN] = {SOUND_CORE, REACH_FAR},
    [REPORT_BOSS_FALLS] = {SOUND_CARRIER_FALL, REACH_FAR},
    [REPORT_LOCK] = {SOUND_LOCK, REACH_FAR},
    [REPORT_MISSILE] = {SOUND_MISSILE, REACH_CENTRE},
    [REPORT_MISSILE_BURST] = {SOUND_THUMP, REACH_FAR},
    [REPORT_BLAST] = {SOUND_BLAST, REACH_CENTRE},
    [REPORT_EMPTY] = {SOUND_EMPTY, REACH_CENTRE},
    [REPORT_HIT] = {SOUND_HIT, REACH_FAR},
    [REPORT_DEFLECTED] = {SOUND_RICOCHET, REACH_FAR},
    [REPORT_KILL] = {SOUND_KILL, REACH_FAR},
    [REPORT_HURT] = {SOUND_HURT, REACH_FAR},
    [REPORT_CURE] = {SOUND_CURE, REACH_NEAR},
    [REPORT_DROP_TAKEN] = {SOUND_SUPPLY, REACH_CENTRE},
    [REPORT_GENTLE_LANDING] = {SOUND_CHOOSE, REACH_CENTRE},
    [REPORT_SERVICE] = {SOUND_SUPPLY, REACH_CENTRE},
    [REPORT_SPARE_SHIP] = {SOUND_SPARE_SHIP, REACH_CENTRE},
    [REPORT_VILLAGE_THREATENED] = {SOUND_BELL, REACH_FAR},
    [REPORT_HOUSE_RUINED] = {SOUND_COLLAPSE, REACH_NEAR},
    [REPORT_VILLAGE_LOST] = {SOUND_KNELL, REACH_FAR},
    [REPORT_ALARM] = {SOUND_ALARM, REACH_CENTRE},
    [REPORT_OVERRUN] = {SOUND_OVERRUN, REACH_CENTRE},
    [REPORT_WAVE_BEATEN] = {SOUND_SUCCESS, REACH_CENTRE},
    [REPORT_VICTORY] = {SOUND_VICTORY, REACH_CENTRE},
    [REPORT_FIREWORK] = {SOUND_FIREWORK, REACH_FAR},
    [REPORT_GATES] = {SOUND_GATES, REACH_FAR},
    [REPORT_GAIN] = {SOUND_DEPARTURE, REACH_CENTRE},
    [REPORT_BLOW] = {SOUND_THUMP, REACH_NEAR},
    [REPORT_WOUND] = {SOUND_CORE, REACH_FAR},
    [REPORT_STRANDED] = {SOUND_BELL, REACH_FAR},
    [REPORT_RESCUE] = {SOUND_SUCCESS, REACH_CENTRE},
    [REPORT_SNATCHED] = {SOUND_BEAM, REACH_FAR},
    [REPORT_VILLAGER_LOST] = {SOUND_KNELL, REACH_FAR},
    [REPORT_BOULDER_BURST] = {SOUND_DESTRUCTION, REACH_FAR},
    [REPORT_BOOST] = {SOUND_BOOST, REACH_NEAR},
    [REPORT_HOOK] = {SOUND_LOCK, REACH_NEAR},
    [REPORT_THROW] = {SOUND_POP, REACH_NEAR},
    [REPORT_ABOARD] = {SOUND_SUPPLY, REACH_NEAR},
    [REPORT_TREMOR] = {SOUND_COLLAPSE, REACH_FAR},
};

// Hits rise in pitch as a hull gives way, and the alarm as time runs out.
static float pitch_of(const invasion *game, const invasion_report *news) {
    const enemy *struck = &game->enemies[(uint32_t)news->value % MAX_ENEMIES];
    switch (news->kind) {
    case REPORT_WARNING:
    case REPORT_BOLT: return pentatonic(ENEMY_VOICES[news->who].step);
    case REPORT_HIT: return mix(1.8F, 1, (float)struck->hull / (float)max32(struck->full_hull, 1));
    case REPORT_CURE: return pentatonic((int32_t)(game->clock / 2 % 6));
    case REPORT_ABOARD:
    case REPORT_DROP_TAKEN:
    case REPORT_SERVICE: return pentatonic(news->value);
    case REPORT_ALARM: return mix(1.5F, 1, saturate((float)news->value / 10));
    case REPORT_FIREWORK: return pentatonic((int32_t)(game->clock % 5));
    default: return 1;
    }
}

// Some reports have a second sound: a run of kills plays a rising scale.
static sound_event *add_report(const invasion *game, const invasion_report *news,
                               sound_event *next) {
    sound_event first = {REPORT_SOUNDS[news->kind].sound, REPORT_SOUNDS[news->kind].reach,
                         news->position, pitch_of(game, news)};
    if (news->kind == REPORT_KILL) {
        if (news->who == ENEMY_SWARM || news->who == ENEMY_BOMB)
            first.sound = SOUND_POP;
        else if (news->who == ENEMY_CARRIER || kind_is_boss(news->who))
            first.sound = SOUND_CARRIER_END;
        *next++ = (sound_event){SOUND_CHAIN, REACH_CENTRE, .pitch = pentatonic(game->chain - 1)};
    } else if (news->kind == REPORT_RAID && traits_of(game, news->who)->has_card) {
        *next++ = (sound_event){ENEMY_VOICES[news->who].call, REACH_FAR, news->position, 1};
    } else if (news->kind == REPORT_HURT && news->value == 0 && player_flies(game->players)) {
        *next++ = (sound_event){SOUND_NO_SHIELD, REACH_CENTRE, .pitch = 1};
    } else if (news->kind == REPORT_STRIKE && news->who == ENEMY_LEECH) {
        first.sound = SOUND_BEAM;
    }
    *next = first;
    return next + 1;
}

// The nearest of each kind calls whenever its sound has rested, and a beam hums while it is on.
static sound_event *add_calls(const invasion *game, enemy_kind kind, sound_event *next) {
    const enemy *nearest = NULL;
    const enemy *feeding = NULL;
    float least = CALLING_DISTANCE;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        if (foe->kind != kind)
            continue;
        float distance =
            flat_length(flat_between(game->players[0].ship.position, foe->body.position));
        nearest = distance < least ? foe : nearest;
        least = lesser(least, distance);
        feeding = kind == ENEMY_LEECH && foe->task == TASK_STRIKE ? foe : feeding;
    }
    if (feeding)
        *next++ = (sound_event){SOUND_BEAM, REACH_FAR, feeding->body.position, 1};
    if (nearest)
        *next++ = (sound_event){ENEMY_VOICES[kind].call, REACH_MURMUR, nearest->body.position, 1};
    return next;
}

static int invasion_sounds(const simulation_status *status, sound_event sounds[MOST_TICK_SOUNDS]) {
    _Static_assert(2 * (MAX_REPORTS + ENEMY_KINDS) < MOST_TICK_SOUNDS, "each has two at most");
    const invasion *game = status->invasion;
    sound_event *next = sounds;
    for (uint32_t i = 0; i < game->report_count; i++)
        next = add_report(game, &game->reports[i], next);
    for (enemy_kind kind = 0; kind < ENEMY_KINDS && player_flies(game->players); kind++)
        if (traits_of(game, kind)->has_card)
            next = add_calls(game, kind, next);
    return (int)(next - sounds);
}

static int32_t invasion_burden(const simulation_status *status) {
    return cargo_burden(status->invasion, status->invasion->players).mass;
}

// An island has the piece of the world that it is most like, but while a boss is there.
static piece_id invasion_piece(const simulation_status *status) {
    static const piece_id ISLAND_PIECES[CAMPAIGN_ISLANDS] = {PIECE_COAST, PIECE_GORGE, PIECE_PASS,
                                                             PIECE_VOLCANO};
    const invasion *game = status->invasion;
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (kind_is_boss(foe->kind) || foe->kind == ENEMY_CARRIER)
            return PIECE_BOSS;
    return ISLAND_PIECES[invasion_island(game) % CAMPAIGN_ISLANDS];
}

static bool invasion_is_in_danger(const simulation_status *status) {
    enum { GRAVE_PERIL = 80 };
    const invasion *game = status->invasion;
    if (game->stage != STAGE_BATTLE)
        return false;
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (enemy_threatens(foe))
            return true;
    return game->players[0].shield == 0 || blight_peril(game) >= GRAVE_PERIL;
}

const mode_sounds INVASION_SOUNDS = {invasion_sounds, invasion_burden, invasion_piece,
                                     invasion_is_in_danger};

// Saving the app at an instant and going back to it, while keeping the recording true.
#include <stdio.h>

#include "app/snapshot_format.h"
#include "base/crc.h"

static int32_t instance_of(const app *self) {
    return (int32_t)(self->host.entropy ^ self->host.entropy >> 32);
}

static int32_t checksum_of_past(const tape *from, uint32_t ticks) {
    lander_start start = from->info.start;
    uint32_t crc = start.seed.a ^ start.seed.b * 3 ^ (uint32_t)start.score * 5;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        lander_input input = tape_input(from, tick);
        const uint8_t bytes[] = {(uint8_t)input.x, (uint8_t)(input.x >> 8), (uint8_t)input.y,
                                 (uint8_t)(input.y >> 8), input.buttons};
        crc = crc32_add(crc, bytes, sizeof bytes);
    }
    return (int32_t)crc;
}

void app_snapshot_save(app *self, uint8_t *bytes) {
    bool is_demo = self->live.stage == STAGE_DEMO;
    bool is_watching = self->live.stage == STAGE_WATCH;
    const timeline *line = is_watching ? &self->watch.line : &self->game.line;
    lander_replay_info info =
        is_demo ? (lander_replay_info){.speed = LANDER_TICKS_PER_SECOND} : line->tape.info;
    snapshot_facts facts = {
        .instance = instance_of(self),
        .live = self->live,
        .tick = is_demo ? 0 : (int32_t)line->tick,
        .past = is_demo ? 0 : checksum_of_past(&line->tape, line->tick),
        .seed_a = (int32_t)info.start.seed.a,
        .seed_b = (int32_t)info.start.seed.b,
        .start_score = info.start.score,
        .speed = info.speed,
        .assist_level = (int32_t)info.assist,
        .rewound = info.rewound,
        .practice = info.practice,
        .is_recorded = self->game.is_recorded,
        .is_kept = self->game.is_kept,
        .rate = is_watching ? self->watch.rate : NORMAL_RATE,
        .is_paused = self->watch.is_paused,
        .assist = is_demo ? self->demo.assist : self->game.assist,
        .pilot = self->demo.pilot,
    };
    snprintf(facts.name, sizeof facts.name, "%s", self->game.name);
    snapshot_write(bytes, &facts, world_on_show(self));
}

static bool holds_past(const tape *from, const snapshot_facts *facts) {
    return from->ticks >= (uint32_t)facts->tick &&
           checksum_of_past(from, (uint32_t)facts->tick) == facts->past;
}

static lander_replay_info info_of(const snapshot_facts *facts) {
    return (lander_replay_info){
        .start = {{(uint32_t)facts->seed_a, (uint32_t)facts->seed_b}, facts->start_score},
        .speed = facts->speed,
        .assist = (lander_assist)facts->assist_level,
        .rewound = facts->rewound,
        .practice = facts->practice,
    };
}

// Two games from one seed may begin with the same inputs, and yet be played on other terms.
static bool is_game_in_hand(const session *game, const snapshot_facts *facts) {
    const lander_replay_info *info = &game->line.tape.info;
    return game->is_recorded && game->is_kept == facts->is_kept && info->speed == facts->speed &&
           (int32_t)info->assist == facts->assist_level && info->practice == facts->practice &&
           holds_past(&game->line.tape, facts);
}

// A stored game that went on beyond the snapshot is left whole, and its past is copied.
static bool resume_stored(app *self, const snapshot_facts *facts) {
    buffer text = {0};
    tape past = {0};
    lander_error error;
    session_save(&self->game);
    bool found = facts->name[0] && archive_load_replay(&self->archive, facts->name, &text) &&
                 tape_read(&past, text.bytes, text.size, &error) && holds_past(&past, facts);
    buffer_free(&text);
    if (!found) {
        tape_free(&past);
        return false;
    }
    session_end(&self->game);
    bool went_on = past.ticks > (uint32_t)facts->tick;
    bool is_same_file = !went_on && archive_claim_replay(&self->archive, facts->name);
    tape_cut(&past, (uint32_t)facts->tick);
    past.info.rewound |= went_on;
    session_begin(&self->game, past, true, is_same_file ? facts->name : NULL);
    return true;
}

// A second copy of the app that only runs ahead of the first must store nothing.
static void restore_game(app *self, const snapshot_facts *facts, bool is_rerun) {
    session *game = &self->game;
    bool is_shadow = is_rerun && facts->instance != instance_of(self);
    if (facts->is_recorded && !is_shadow && is_game_in_hand(game, facts)) {
        session_rewind(game, (uint32_t)facts->tick, !is_rerun);
    } else if (!facts->is_recorded || is_rerun || !resume_stored(self, facts)) {
        if (facts->is_recorded && facts->is_kept && !is_rerun)
            notices_report(&self->notices,
                           "The replay behind this state is gone, so the game goes on unrecorded.");
        session_begin_adrift(game, info_of(facts), &self->scratch);
    }
    game->assist = facts->assist;
}

bool app_snapshot_load(app *self, const uint8_t *bytes, size_t size, bool is_rerun,
                       lander_error *error) {
    snapshot_facts facts = {.live = self->live};
    if (!snapshot_read(bytes, size, &facts, &self->scratch, error))
        return false;

    if (facts.live.stage == STAGE_WATCH) {
        if (self->watch.rate == 0 || !holds_past(&self->watch.line.tape, &facts)) {
            *error = (lander_error){0, "this state belongs to a replay that is not open"};
            return false;
        }
        session_end(&self->game);
        timeline_seek(&self->watch.line, (uint32_t)facts.tick);
        self->watch.rate = facts.rate;
        self->watch.is_paused = facts.is_paused;
    } else if (facts.live.stage == STAGE_PLAY) {
        restore_game(self, &facts, is_rerun);
    } else {
        if (self->live.stage != STAGE_DEMO)
            go_to_title(self);
        self->demo.now = self->scratch;
        self->demo.pilot = facts.pilot;
        self->demo.assist = facts.assist;
    }
    self->live = facts.live;
    return true;
}

#include "app/play/session.h"

#include <stdio.h>
#include <string.h>

static bool is_over(const session *game) {
    return game->line.now.game.phase == LANDER_PHASE_OVER;
}

static bool ends_a_second(const timeline *line) {
    return line->tick % (uint32_t)line->tape.info.speed == 0;
}

static void let_go_of_file(session *game) {
    if (game->name[0])
        archive_release_replay(game->archive, game->name);
    game->name[0] = '\0';
    game->stored = 0;
    game->is_closed = false;
    game->place = 0;
}

void session_end(session *game) {
    session_save(game);
    let_go_of_file(game);
    timeline_free(&game->line);
    recorder_free(&game->record);
    memset(game->history, 0, sizeof game->history);
    game->assist = (assist_memory){0};
    game->is_recorded = false;
    game->announced = 0;
}

void session_begin(session *game, tape from, bool is_kept, const char *name) {
    session_end(game);
    game->number++;
    game->is_recorded = true;
    game->is_kept = is_kept;
    snprintf(game->name, sizeof game->name, "%s", name ? name : "");
    timeline *line = &game->line;
    timeline_begin(line, from);
    while (line->tick < line->tape.ticks) {
        // A replay from elsewhere may run on past a game over, into another game.
        if (ends_a_second(line) && !is_over(game))
            recorder_catch_up(&game->record, line);
        timeline_step(line);
    }
}

void session_begin_adrift(session *game, lander_replay_info info, const world *now) {
    session_end(game);
    game->line.tape.info = info;
    game->line.tick = 0;
    game->line.now = *now;
}

lander_input session_preview(const session *game, intent wish) {
    assist_memory memory = game->assist;
    return assist_choose(game->line.tape.info.assist, &memory,
                         status_of(&game->line.now.game, NULL), wish);
}

bool session_tick(session *game, intent wish) {
    timeline *line = &game->line;
    game->history[line->tick % ASSIST_HISTORY].tick = line->tick;
    game->history[line->tick % ASSIST_HISTORY].assist = game->assist;
    lander_input input = assist_choose(line->tape.info.assist, &game->assist,
                                       status_of(&line->now.game, NULL), wish);
    if (!game->is_recorded) {
        lander_game_tick(&line->now.game, &line->now.scene, input);
        return true;
    }
    if (!tape_add(&line->tape, input))
        return false;
    timeline_step(line);
    if (ends_a_second(line) || is_over(game))
        session_save(game);
    return true;
}

static bool is_doomed(const lander_game *game) {
    return game->phase == LANDER_PHASE_OVER ||
           (game->phase == LANDER_PHASE_CRASH && game->lives == 1);
}

void session_rewind(session *game, uint32_t tick, bool mark_as_rewound) {
    timeline *line = &game->line;
    if (!game->is_recorded || tick >= line->tick)
        return;
    timeline_seek(line, tick);
    timeline_cut(line);
    line->tape.info.rewound |= mark_as_rewound;
    bool remembered = game->history[tick % ASSIST_HISTORY].tick == tick;
    game->assist = remembered ? game->history[tick % ASSIST_HISTORY].assist : (assist_memory){0};

    recorder_cut(&game->record, tick);
    if (game->stored > game->record.text.size)
        game->stored = 0; // storage has no way to cut, so all is written afresh
    if (game->announced > game->record.text.size)
        game->announced = game->record.text.size;
    // A finished game keeps its file and its score. One that may now end differently is another.
    if (game->is_closed && !is_doomed(&line->now.game))
        let_go_of_file(game);
}

static void enter_score(session *game) {
    const lander_replay_info *info = &game->line.tape.info;
    const lander_game *end = &game->line.now.game;
    if (info->practice || info->start.score != LANDER_START_SCORE)
        return;
    score_entry entry = {
        info->assist, info->speed, end->score, info->rewound, lander_game_checksum(end), "", ""};
    memcpy(entry.replay, game->name, sizeof entry.replay);
    game->place = archive_add_score(game->archive, entry);
}

void session_save(session *game) {
    if (!game->is_recorded)
        return;
    recorder_catch_up(&game->record, &game->line);
    const buffer *text = &game->record.text;
    if (game->host->recorded && !text->failed && game->announced < text->size)
        game->host->recorded(game->host->user, game->number, text->bytes, text->size, true);
    game->announced = text->size;

    bool is_empty = game->line.tick == 0 && !game->name[0];
    if (!game->is_kept || game->is_closed || is_empty || game->stored == text->size)
        return;
    if (!game->name[0])
        archive_begin_replay(game->archive, game->name);
    // The score goes first: a game that is cut off in between is continued, and entered only once.
    if (is_over(game))
        enter_score(game);
    bool saved = archive_save_replay(game->archive, game->name, text, game->stored);
    game->stored = saved ? text->size : 0;
    game->is_closed = saved && is_over(game);
}

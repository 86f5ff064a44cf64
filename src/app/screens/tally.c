#include "app/screens/tally.h"

#include "app/hud/route.h"
#include "app/screens/game_summary.h"
#include "app/screens/items.h"
#include "app/ui/text.h"
#include "formats/challenge_write.h"
#include "formats/invasion_text.h"

static const float FIGURE_SIZE = 22, FIGURE_HEIGHT = 40, GAP = 10, LINE = 15;

enum { MOST_LINES = 7 };

typedef struct {
    int count;
    struct statistic {
        const char *label;
        char value[2 * VALUE_SIZE];
    } lines[MOST_LINES];
} statistics;

#define ADD_LINE(list, name, ...)                                                                  \
    ((list)->lines[(list)->count].label = (name),                                                  \
     SET_TEXT((list)->lines[(list)->count].value, __VA_ARGS__), (list)->count++)

static void add_flight(statistics *list, const session *game) {
    log_entry totals = logbook_totals(&game->log);
    int speed = game->line.tape.info.speed;
    ADD_LINE(list, "Flown", "%d tiles", (int)totals.distance);
    ADD_LINE(list, "Top speed", "%.1f tiles/s", (double)totals.top_speed * speed);
    if (totals.shots > 0)
        ADD_LINE(list, "Hits", "%d in %d shots", (int)totals.hits, (int)totals.shots);
}

static void add_game(statistics *list, const session *game) {
    char length[VALUE_SIZE];
    write_duration((int32_t)game->line.tick / game->line.tape.info.speed, length, sizeof length);
    ADD_LINE(list, "Time", "%s", length);
    ADD_LINE(list, "Landings", "%d", (int)logbook_totals(&game->log).landings);
}

static void add_campaign(statistics *list, const session *game, const invasion *war) {
    const invasion_statistics *totals = &war->statistics;
    char length[VALUE_SIZE];
    int32_t kills = 0;
    for (int kind = 0; kind < ENEMY_KINDS; kind++)
        kills += totals->kills[kind];
    write_duration((int32_t)game->line.tick / game->line.tape.info.speed, length, sizeof length);
    ADD_LINE(list, "Reached", "wave %d, on %s", (int)war->wave, difficulty_name(war->setup.level));
    ADD_LINE(list, "Time", "%s", length);
    ADD_LINE(list, "Shot down", "%d", (int)kills);
    ADD_LINE(list, "Longest chain", "%d", (int)totals->best_chain);
    ADD_LINE(list, "Cured", "%d tiles", (int)totals->tiles_cured);
    ADD_LINE(list, "Villages lost", "%d", (int)totals->villages_lost);
}

static void add_value(statistics *list, const char *label, const challenge *course, int32_t value) {
    char text[VALUE_SIZE];
    challenge_write_value(text, course->measure, value);
    ADD_LINE(list, label, "%s", text);
}

static void add_rivals(statistics *list, const play_activity *play, const challenge *course,
                       medal prize) {
    static const char *const NEXT[] = {"For bronze", "For silver", "For gold", "For ace"};
    const rival *ghost = &play->ghost;
    medal held = play->state.has_best ? challenge_medal(course, play->state.best) : MEDAL_NONE;
    held = prize > held ? prize : held;
    if (course->has_medals && held < MEDAL_ACE)
        add_value(list, NEXT[held], course, challenge_threshold(course, (medal)(held + 1)));
    if (play->state.has_best)
        add_value(list, "Best before", course, play->state.best);
    if (rival_is_chosen(ghost) && ghost->result.outcome == OUTCOME_WON)
        add_value(list, rival_name(ghost), course, challenge_value(course, &ghost->result));
}

static void draw_medal(const sheet *layer, vec2 right, medal prize) {
    static const struct {
        const char *name;
        ink colour;
    } MEDAL_LOOKS[] = {{"NO MEDAL", 0xFFA9B0D0},
                       {"BRONZE", 0xFFE0975E},
                       {"SILVER", 0xFFDDE4F0},
                       {"GOLD", 0xFFFFD34E},
                       {"ACE", 0xFF7BE8F0}};
    text_draw(layer, (vec2){right.x, right.y - 7}, MEDAL_LOOKS[prize].name,
              (lettering){TEXT_NORMAL, MEDAL_LOOKS[prize].colour, ALIGN_RIGHT, 0});
    draw_pips(layer, (vec2){right.x, right.y + 7}, 5, (int)prize, MEDALS,
              MEDAL_LOOKS[prize].colour);
}

static void write_figure(const simulation_status *end, char figure[VALUE_SIZE]) {
    if (!end->course)
        snprintf(figure, VALUE_SIZE, "%d", (int)end->score);
    else if (end->progress->outcome == OUTCOME_WON)
        challenge_write_result(figure, end->course, end->progress);
    else
        snprintf(figure, VALUE_SIZE, "%d of %d", (int)end->progress->step,
                 (int)end->course->step_count);
}

static void draw_statistics(const sheet *layer, box area, const statistics *list) {
    float line = fminf(LINE, area.height / (float)list->count);
    for (int i = 0; i < list->count; i++) {
        float y = area.y + line * ((float)i + 0.5F);
        float label = text_width(layer, list->lines[i].label, TEXT_SMALL);
        text_draw(layer, (vec2){area.x, y}, list->lines[i].label,
                  (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
        text_draw(layer, (vec2){area.x + area.width, y}, list->lines[i].value,
                  (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, fmaxf(area.width - label - 4, 1)});
    }
}

void tally_draw(const screen_context *context, const sheet *layer, box area, minimap *map,
                const hud_subject *subject) {
    const play_activity *play = &context->doing->play;
    const session *game = &play->game;
    simulation_status end = simulation_status_of(&game->line.now);
    statistics list = {0};
    char figure[VALUE_SIZE];
    if (context->doing->current != ACTIVITY_PLAY)
        return;
    write_figure(&end, figure);
    float y = area.y + FIGURE_HEIGHT / 2 - 2;
    text_draw(layer, (vec2){area.x, y}, figure,
              (lettering){FIGURE_SIZE, INK_TEXT, ALIGN_LEFT, area.width - 70});
    if (end.course) {
        medal prize = challenge_award(end.course, end.progress, game->line.tape.info);
        if (end.course->has_medals)
            draw_medal(layer, (vec2){area.x + area.width, y}, prize);
        add_rivals(&list, play, end.course, prize);
    } else if (!end.invasion) {
        add_game(&list, game);
    }
    if (end.invasion)
        add_campaign(&list, game, end.invasion);
    else
        add_flight(&list, game);
    ADD_LINE(&list, "Assist", "%s%s", lander_assist_name(game->line.tape.info.assist),
             game->line.tape.info.rewound ? ", rewound" : "");
    float side = fminf(area.height - FIGURE_HEIGHT, area.width * 0.44F);
    route_draw(map, layer, (box){area.x, area.y + FIGURE_HEIGHT, side, side}, &game->log, subject);
    draw_statistics(
        layer, (box){area.x + side + GAP, area.y + FIGURE_HEIGHT, area.width - side - GAP, side},
        &list);
}

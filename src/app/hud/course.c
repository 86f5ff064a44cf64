// The gauges of a challenge.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/hud/gauges.h"
#include "app/hud/modern_prompts.h"
#include "formats/challenge_text.h"
#include "render/describe/course.h"

enum {
    LAST_SECONDS = 10 * HUNDREDTHS, // of the limit
    NEWS_TICKS = 2 * LANDER_TICKS_PER_SECOND,
    GAP_TICKS = 5 * LANDER_TICKS_PER_SECOND / 2,
};

static const float FIGURE_SIZE = 14, NAME_SIZE = 11;
static const float NEARBY = 14; // tiles

// As challenge_write_value gives it, less the unit and any zeros at its end.
static void write_threshold(char out[VALUE_SIZE], const challenge *course, medal prize) {
    challenge_write_value(out, course->measure, challenge_threshold(course, prize));
    size_t length = strspn(out, "-0123456789.");
    while (memchr(out, '.', length) && strchr("0.", out[length - 1]))
        length--;
    static const char *const UNITS[] = {
        [MEASURE_TIME] = " s", [MEASURE_FUEL] = "%", [MEASURE_SCORE] = ""};
    snprintf(out + length, VALUE_SIZE - length, "%s", UNITS[course->measure]);
}

// What the modern ship's last wreck or wide ring added to the clock, for a moment afterwards.
typedef struct {
    int seconds;
    bool is_wide;
    float opacity;
} penalty_news;

static penalty_news last_penalty(const game_view *hud) {
    if (hud->status.penalty == 0 || hud->status.outcome == LANDER_LOST)
        return (penalty_news){.opacity = 0};
    last_report crash = modern_report(hud_recent(hud), HAD_WRECK);
    last_report wide = modern_report(hud_recent(hud), HAD_WIDE_RING);
    last_report last = wide.clock > crash.clock ? wide : crash;
    return (penalty_news){last.value / HUNDREDTHS, wide.clock > crash.clock,
                          presence(hud_age(hud, last.clock), NEWS_TICKS)};
}

// A running clock leaves out its hundredths, which could not be read. Digits differ in width, so it
// is placed by zeros, and does not jiggle.
static void draw_figure(const ui_canvas *ui, vec2 middle, const game_view *hud) {
    const simulation_status *status = &hud->status;
    penalty_news penalty = last_penalty(hud);
    char figure[VALUE_SIZE];
    char zeros[VALUE_SIZE] = "";
    const challenge *course = status->course;
    challenge_write_result(figure, course, status->progress);
    size_t length = strspn(figure, "-0123456789.");
    char unit[VALUE_SIZE];
    snprintf(unit, sizeof unit, "%s", figure + length + (figure[length] == ' '));
    length -= course->measure != MEASURE_SCORE && status->progress->outcome != OUTCOME_WON;
    figure[length] = '\0';
    for (size_t i = 0; i < length; i++)
        zeros[i] = figure[i] == '.' ? '.' : '0';
    float width = text_width(ui, zeros, FIGURE_SIZE) + 3;
    float left = middle.x - (width + text_width(ui, unit, TEXT_SMALL)) / 2;
    text_draw(ui, (vec2){left, middle.y}, figure,
              (lettering){FIGURE_SIZE, INK_TEXT, ALIGN_LEFT, 0});
    lettering beside = {TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0};
    if (penalty.opacity > 0) {
        snprintf(unit, sizeof unit, "+%d", penalty.seconds);
        beside = (lettering){NAME_SIZE, INK_DANGER, ALIGN_LEFT, 0};
    }
    text_draw(ui, (vec2){left + width, middle.y + (FIGURE_SIZE - beside.size) / 2}, unit, beside);
}

// Time and fuel let medals slip away, and points bring the next one nearer.
// None above that of the ghost is held out.
static medal medal_in_reach(const game_view *hud) {
    const simulation_status *status = &hud->status;
    const challenge *course = status->course;
    const rival *ghost = hud->ghost;
    play_terms terms = hud->terms;
    if (status->progress->outcome != OUTCOME_UNFINISHED || !run_is_fair(terms))
        return challenge_award(course, status->progress, terms);
    medal held = challenge_medal(course, challenge_value(course, status->progress));
    if (course->measure == MEASURE_SCORE)
        return held < MEDAL_ACE ? held + 1 : held;
    return ghost && ghost->kind == RIVAL_MEDAL && ghost->prize < held ? ghost->prize : held;
}

void write_medal(char out[LINE_SIZE], const challenge *course, medal prize) {
    char threshold[VALUE_SIZE];
    write_threshold(threshold, course, prize);
    snprintf(out, LINE_SIZE, "%s %s", medal_title(prize), threshold);
}

static void draw_medal_in_reach(const ui_canvas *ui, vec2 left, float room, const game_view *hud) {
    const simulation_status *status = &hud->status;
    medal prize = medal_in_reach(hud);
    char text[LINE_SIZE];
    if (prize != MEDAL_NONE && status->progress->outcome == OUTCOME_UNFINISHED)
        write_medal(text, status->course, prize);
    else
        snprintf(text, sizeof text, "%s", medal_title(prize));
    draw_medal(ui, (vec2){left.x + 3.5F, left.y}, prize);
    text_draw(ui, (vec2){left.x + 10, left.y}, text,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_LEFT, room - 10});
}

// Targets may fall in any order, so one that is down counts though the judge has not come to it.
static int32_t steps_done(const simulation_status *status) {
    const challenge *course = status->course;
    int32_t done = status->progress->step;
    for (int32_t i = done; i < course->step_count && course->steps[i].kind == STEP_TARGET; i++)
        done += !step_target_stands(&course->steps[i], status->map);
    return done;
}

static bool is_lesson(const game_view *hud) {
    return hud->lesson && *hud->lesson;
}

static const char *title_of(const challenge *course, const game_view *hud) {
    if (is_lesson(hud))
        return hud->lesson;
    return course_title(course);
}

// What a friend's run or the player's own came to. False, and "", for any other ghost.
static bool write_rival(char out[LINE_SIZE], const challenge *course, const rival *ghost) {
    static const char *const NAMES[] = {
        [RIVAL_BEST] = "Best", [RIVAL_FRIEND] = "Friend", [RIVAL_OWN] = "Your run"};
    char value[VALUE_SIZE];
    out[0] = '\0';
    if (!ghost || (!rival_is_chosen(ghost) && ghost->kind != RIVAL_BEST) ||
        ghost->result.outcome != OUTCOME_WON)
        return false;
    challenge_write_result(value, course, &ghost->result);
    snprintf(out, LINE_SIZE, "%s %s", NAMES[ghost->kind], value);
    return true;
}

// How the run stands against the ghost's, for a moment after each step.
typedef struct {
    char text[LINE_SIZE];
    ink colour;
    float opacity;
} ghost_news;

// A race for fuel or points is not won by being ahead.
static ghost_news gap_to_ghost(const game_view *hud) {
    const challenge_progress *progress = hud->status.progress;
    int32_t gap;
    if (!hud->ghost || is_lesson(hud) || hud->status.course->measure != MEASURE_TIME ||
        !rival_gap(hud->ghost, progress, progress->step - 1, progress->penalty, &gap))
        return (ghost_news){.opacity = 0};
    float age = hud_age(hud, hud_recent(hud)->course_began) + 1 -
                (float)progress->splits[progress->step - 1] * LANDER_TICKS_PER_SECOND / HUNDREDTHS;
    ghost_news news = {"Level", gap > 0 ? INK_DANGER : INK_GOOD, presence(age, GAP_TICKS)};
    char seconds[VALUE_SIZE];
    challenge_write_value(seconds, MEASURE_TIME, abs(gap));
    if (gap != 0)
        snprintf(news.text, sizeof news.text, "%s %s", seconds, gap > 0 ? "behind" : "ahead");
    return news;
}

// The modern ship's board gives the gap, and at the start the ghost's name. False if neither is
// due.
static bool draw_ghost_news(const ui_canvas *ui, vec2 left, float room, const game_view *hud) {
    ghost_news news = gap_to_ghost(hud);
    lander_ship ghost;
    int32_t ticks = hud->status.progress->ticks;
    if (news.opacity > 0)
        text_draw(ui, left, news.text, (lettering){TEXT_NORMAL, news.colour, ALIGN_LEFT, room});
    else if (hud->ghost && within(ticks - 1, GAP_TICKS) && rival_ship(hud->ghost, ticks, 0, &ghost))
        text_draw(ui, left, rival_name(hud->ghost),
                  (lettering){TEXT_SMALL, ink_of(GHOST_COLOUR), ALIGN_LEFT, room});
    else
        return false;
    return true;
}

// The measure, the steps that are met, and the medal that is still in reach. Returns its foot.
// A lesson is no race, and its rings may hang just where a clock would.
static float course_draw_board(const ui_canvas *ui, const game_view *hud) {
    float width = ui->width < NARROW ? 108 : 132;
    const simulation_status *status = &hud->status;
    const challenge *course = status->course;
    box area = {(ui->width - width) / 2, HUD_EDGE, width, is_lesson(hud) ? 22 : METERS_HEIGHT};
    if (status->craft)
        area = CORNER_BOARD;
    box bar = {area.x + HUD_PADDING, area.y + area.height - (status->craft ? 5 : 7.8F),
               area.width - 2 * HUD_PADDING, 2.2F};
    vec2 left = {bar.x, bar.y - 6.4F};
    char count[LINE_SIZE] = "";
    if (!status->craft) // its smaller board leaves that to the bar
        snprintf(count, sizeof count, "%d/%d", (int)steps_done(status), (int)course->step_count);
    float room = bar.width - text_width(ui, count, TEXT_SMALL) - 3;
    draw_plate(ui, area, 1);
    draw_segments(ui, bar, steps_done(status), course->step_count, INK_GOOD);
    text_draw(ui, (vec2){bar.x + bar.width, left.y}, count,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_RIGHT, 0});
    if (!is_lesson(hud))
        draw_figure(ui, (vec2){box_middle(area).x, area.y + (status->craft ? 10.5F : 16)}, hud);
    if (status->craft && draw_ghost_news(ui, left, room, hud))
        return area.y + area.height;
    char aim[LINE_SIZE];
    bool has_rival = write_rival(aim, course, hud->ghost) && run_is_fair(hud->terms);
    if (!has_rival && course->has_medals)
        draw_medal_in_reach(ui, left, room, hud);
    else
        text_draw(ui, left, aim[0] ? aim : course->name,
                  (lettering){TEXT_SMALL, INK_TEXT, ALIGN_LEFT, room});
    return area.y + area.height;
}

static void add_outcome(bulletin_list *list, const simulation_status *status) {
    challenge_outcome outcome = status->progress->outcome;
    bool has_won_race = status->modern && status->modern->is_race &&
                        run_beats(status->progress, &status->modern->friends_progress);
    if (outcome == OUTCOME_WON)
        bulletin_add_headline(list, has_won_race ? "You win!" : "Finished", "", INK_GOOD, 1);
    if (outcome == OUTCOME_OUT_OF_TIME)
        bulletin_add_headline(list, "Out of time", "", INK_DANGER, 1);
    if (outcome == OUTCOME_TOO_HIGH)
        bulletin_add_headline(list, "Too high for too long", "", INK_DANGER, 1);
}

static void add_ceiling(bulletin_list *list, const game_view *hud, const challenge_step *step) {
    if (step->ceiling == 0 || ship_height_of(hud) <= in_tiles(step->ceiling))
        return;
    char text[LINE_SIZE];
    int tenths = (CEILING_GRACE - hud->status.progress->too_high) * 10 / LANDER_TICKS_PER_SECOND;
    snprintf(text, sizeof text, "Too high: %d.%d s to get down", tenths / 10, tenths % 10);
    bulletin_add_flag(list, (flight_flag){text, true});
}

// Where the clock is not the measure, the limit shows, unless the step has a countdown of its own.
static void add_limit(bulletin_list *list, const challenge *course,
                      const challenge_progress *progress) {
    int32_t left = course->limit - progress->time;
    int seconds = (left + HUNDREDTHS - 1) / HUNDREDTHS;
    char text[LINE_SIZE];
    if (left <= LAST_SECONDS && progress->ticks > 0) {
        snprintf(text, sizeof text, "%d s left", seconds);
        bulletin_add_flag(list, (flight_flag){text, true});
    } else if (course->measure != MEASURE_TIME && course->limit < LONGEST_LIMIT &&
               course->steps[progress->step].kind != STEP_SURVIVE) {
        snprintf(text, sizeof text, "%d:%02d left", seconds / 60, seconds % 60);
        bulletin_add_note(list, text, INK_TEXT, 1);
    }
}

static void add_task(bulletin_list *list, const simulation_status *status,
                     const challenge_step *step) {
    if (step_has_position(step) &&
        flat_length(flat_between(status->ship.position, step_position(step))) > NEARBY)
        return;
    int done = challenge_amount_done(status->course, status->progress);
    int tenths = (step->amount - max32(done, 0) + 9) / 10;
    char text[LINE_SIZE];
    switch (step->kind) {
    case STEP_HOLD:
        snprintf(text, sizeof text, "Stay in the ring for %d.%d s", tenths / 10, tenths % 10);
        break;
    case STEP_SURVIVE: snprintf(text, sizeof text, "%d s to go", (tenths + 9) / 10); break;
    case STEP_DESTROY: snprintf(text, sizeof text, "%d of %d hit", done, (int)step->amount); break;
    case STEP_POINTS:
        snprintf(text, sizeof text, "%d of %d points", done, (int)step->amount);
        break;
    case STEP_STOP: snprintf(text, sizeof text, "Stop in the ring"); break;
    default: return;
    }
    bulletin_add_note(list, text, INK_TEXT, 1);
}

// The outcome, the ceiling, the limit, what a step still needs, and the gap to the ghost.
static void course_add_bulletins(bulletin_list *list, const game_view *hud) {
    const simulation_status *status = &hud->status;
    const challenge_step *step = challenge_next_step(status->course, status->progress);
    add_outcome(list, &hud->status);
    if (step) {
        add_ceiling(list, hud, step);
        add_limit(list, status->course, status->progress);
        add_task(list, status, step);
    }
    ghost_news gap = gap_to_ghost(hud);
    if (!status->craft)
        bulletin_add_note(list, gap.text, gap.colour, gap.opacity);
}

// In one row, or on a narrow plate in two. Returns their height, and only measures if not `shows`.
static float put_medals(const ui_canvas *ui, box area, const challenge *course, bool shows) {
    const float row = 13;
    int across = area.width < MEDALS * 66 ? MEDALS / 2 : MEDALS;
    float pitch = area.width / (float)across;
    for (int i = 0; i < MEDALS && shows; i++) {
        char text[LINE_SIZE];
        write_medal(text, course, (medal)(MEDAL_BRONZE + i));
        float width = lesser(text_width(ui, text, TEXT_SMALL), pitch - 12);
        int line = i / across;
        vec2 left = {area.x + pitch * ((float)(i % across) + 0.5F) - (width + 10) / 2,
                     area.y + row * ((float)line + 0.6F)};
        draw_medal(ui, (vec2){left.x + 3.5F, left.y}, (medal)(MEDAL_BRONZE + i));
        text_draw(ui, (vec2){left.x + 10, left.y}, text,
                  (lettering){TEXT_SMALL, INK_TEXT, ALIGN_LEFT, pitch - 12});
    }
    return row * MEDALS / (float)across + 2;
}

// Likewise for all of it, from the top of `area` down.
static float put_briefing(const ui_canvas *ui, box area, const challenge *course, const char *about,
                          const game_view *hud, bool shows) {
    vec2 pen = {box_middle(area).x, area.y + 22};
    if (shows)
        text_draw(ui, (vec2){pen.x, area.y + 12}, title_of(course, hud),
                  (lettering){NAME_SIZE, INK_ACCENT, ALIGN_MIDDLE, area.width});
    lettering prose = {PROSE_SIZE, shows ? INK_QUIET : 0, ALIGN_MIDDLE, area.width};
    pen.y += text_paragraph(ui, pen, about, prose);
    prose.colour = shows ? INK_TEXT : 0;
    pen.y += text_paragraph(ui, pen, hud->prompt ? hud->prompt : "", prose);
    if (course->has_medals)
        pen.y += put_medals(ui, (box){area.x, pen.y, area.width, 0}, course, shows);
    return pen.y + 3 - area.y;
}

// Its name, what to do and its medals, in the place of a prompt.
static float course_draw_briefing(const ui_canvas *ui, box room, const challenge *course,
                                  const game_view *hud) {
    float width = lesser(room.width, ui->width - 2 * HUD_EDGE);
    box text = {(ui->width - width) / 2 + HUD_PADDING, 0, width - 2 * HUD_PADDING, 0};
    if (room_is_overhead(room) && ui->goal.width > 0)
        room.height = ui->goal.y - room.y; // it leaves the first goal in sight
    bool is_all_in_room = put_briefing(ui, text, course, course->about, hud, false) < room.height;
    const char *about = is_all_in_room ? course->about : "";
    text.height = put_briefing(ui, text, course, about, hud, false);
    float edge = prompt_place(&text, room);
    paint_box(ui, (box){text.x - HUD_PADDING, text.y, width, text.height}, HUD_CORNER, INK_PANEL);
    speech_add(ui->voice, title_of(course, hud));
    speech_add(ui->voice, course->about);
    speech_add(ui->voice, hud->prompt ? hud->prompt : "");
    put_briefing(ui, text, course, about, hud, true);
    return edge;
}

static float draw_foot(const ui_canvas *ui, const game_view *hud, box room) {
    const simulation_status *status = &hud->status;
    if (status->progress->ticks == 0 && status->phase == LANDER_PHASE_FLY)
        return course_draw_briefing(ui, room, status->course, hud);
    return draw_prompt(ui, hud, room);
}

static vec3 nearest_target(const simulation_status *status) {
    const challenge *course = status->course;
    const challenge_step *step = &course->steps[status->progress->step];
    vec3 nearest = step_position(step);
    float least = INFINITY;
    for (; step < course->steps + course->step_count && step->kind == STEP_TARGET; step++) {
        float distance = flat_length(flat_between(status->ship.position, step_position(step)));
        if (distance < least && step_target_stands(step, status->map)) {
            least = distance;
            nearest = step_position(step);
        }
    }
    return nearest;
}

// A pointer to it would point down, as to what is behind, so its chevrons alone show the way.
static bool is_overhead(const challenge_step *ring, vec3 ship) {
    enum { WIDEST = 12 * TILE };
    vec3 way = vec_sub(step_position(ring), ship);
    return level_size(way) < min32(-way.y, WIDEST);
}

static flight_goal next_goal(const simulation_status *status) {
    const challenge_step *step = step_due(status);
    if (step && status->modern && modern_needs_load(status->modern, step))
        return (flight_goal){AIM_LOAD, status->modern->load.position};
    if (step && (step->kind == STEP_SLING || step->kind == STEP_SMASH))
        return (flight_goal){AIM_TARGET, step_position(step)};
    if (step && step->kind == STEP_TARGET)
        return (flight_goal){AIM_TARGET, nearest_target(status)};
    if (step && step->kind == STEP_SET)
        return (flight_goal){AIM_ZONE, step_position(step)};
    if (step && status->modern && step->kind == STEP_GATE &&
        is_overhead(step, status->ship.position))
        return (flight_goal){0};
    if (step && step->kind != STEP_RESCUE && step_has_position(step))
        return (flight_goal){step->kind == STEP_LAND ? AIM_PAD : AIM_RING, step_position(step)};
    return (flight_goal){0};
}

static const char *step_prompt(const play_activity *play, const simulation_status *status) {
    const challenge_step *step = challenge_next_step(status->course, status->progress);
    const char *prompt = step ? challenge_prompt(status->course, status->progress->step) : "";
    bool is_full = assist_flies_itself(play->session.timeline.replay.terms.assist);
    if (prompt[0] || !step || !is_full)
        return prompt;
    if (status->progress->ticks == 0)
        return status->course->has_medals ? HOW_TO_SPRINT : NULL;
    bool is_any_spot = step->kind == STEP_LAND && step->radius == 0;
    return is_any_spot && !play->session.seat->assist.homing ? "Press {land} to fly home and land."
                                                             : NULL;
}

// Most courses are over long before the tank is, so it shows only once it might not be.
static void hide_idle_fuel(meter meters[3], const game_view *hud) {
    const simulation_status *status = &hud->status;
    const challenge *course = status->course;
    bool teaches_landing = false;
    for (int32_t i = 0; i < course->step_count && is_lesson(hud); i++)
        teaches_landing |= course->steps[i].kind == STEP_LAND;
    bool matters = course->measure != MEASURE_TIME || teaches_landing ||
                   status->fuel < LANDER_FULL_TANK / 3 || warning_low_fuel(status);
    meters[0].label = matters ? meters[0].label : NULL;
}

const mode_gauges CHALLENGE_GAUGES = {
    .draw_panels = course_draw_board,
    .adjust_meters = hide_idle_fuel,
    .add_bulletins = course_add_bulletins,
    .draw_foot = draw_foot,
    .goal = next_goal,
    .prompt = step_prompt,
};

// What the modern ship adds.

static void adjust_meters(meter meters[3], const game_view *hud) {
    const modern_ship *ship = &hud->status.modern->own.ship;
    float speed = in_tiles(level_size(ship->body.velocity)) * LANDER_TICKS_PER_SECOND;
    speed = hud->status.phase == LANDER_PHASE_FLY ? speed : 0;
    meters[0] = boost_meter(ship, handling_of(hud->status.course));
    if (ship->level < MODERN_SEA && meters[1].mark == 0 &&
        !(hud->status.modern->own.buttons & (LANDER_THRUST | LANDER_HOVER)) &&
        magnitude(ship->level - ship->body.position.y) < TILE)
        meters[1].label = "Holding";
    meters[2] = (meter){"Speed", speed / 22, 0, ship->is_boosting ? INK_ACCENT : INK_TEXT, "", 0};
    snprintf(meters[2].reading, sizeof meters[2].reading, "%d", (int)(speed + 0.5F));
}

// Near the spot that is due, and yet not on it.
static bool has_landed_wide(const game_view *hud) {
    const challenge_step *step = step_due(&hud->status);
    uint32_t met = hud->status.progress->step > 0
                       ? (uint32_t)hud->status.progress->splits[hud->status.progress->step - 1]
                       : 0;
    bool was_asked =
        met > 0 && hud_recent(hud)->landed <= hud_recent(hud)->course_began +
                                                  met * LANDER_TICKS_PER_SECOND / HUNDREDTHS + 1;
    const modern_game *game = hud->status.modern;
    return step &&
           (step->kind == STEP_LAND ||
            (step->kind == STEP_SET && modern_has_line(game, &game->own))) &&
           hud->status.is_parked && hud_recent(hud)->landed > 0 && !was_asked;
}

static void add_lost_load(bulletin_list *list, const game_view *hud) {
    const challenge_step *step = step_due(&hud->status);
    uint32_t when = modern_last(hud_recent(hud), HAD_LOST_LOAD);
    const char *cause = step && step->kind == STEP_SLING ? "Missed" : "Load lost";
    if (when == modern_last(hud_recent(hud), HAD_BREAKAGE))
        cause = "The crate hit too hard";
    bulletin_add_headline(
        list, cause, "There is another where you found it.", INK_DANGER,
        presence(hud_age(hud, when), hud->status.friend ? 3 * NEWS_TICKS : NEWS_TICKS));
}

// One who has missed a step is told to turn back only until the nose points its way.
static bool must_turn_back(const simulation_status *status, const challenge_step *step) {
    flat seen = seen_from_ship(&status->ship, vec_sub(step_position(step), status->ship.position));
    return status->phase == LANDER_PHASE_FLY && status->modern->own.has_missed && seen.z < seen.x &&
           !is_overhead(step, status->ship.position);
}

static void add_penalty(bulletin_list *list, const game_view *hud) {
    char text[LINE_SIZE];
    penalty_news news = last_penalty(hud);
    snprintf(text, sizeof text,
             news.is_wide ? "Wide of the ring: %d s added" : "%d s added to your time",
             news.seconds);
    bulletin_add_note(list, text, INK_DANGER, news.opacity);
}

static void add_modern_bulletins(bulletin_list *list, const game_view *hud) {
    if (has_landed_wide(hud))
        bulletin_add_headline(list, "Outside the green ring", "", INK_DANGER, 1);
    const challenge_step *step = step_due(&hud->status);
    if (step && must_turn_back(&hud->status, step))
        bulletin_add_headline(
            list, step->kind == STEP_SMASH ? "Tower missed: turn back" : "Ring missed: turn back",
            "", INK_DANGER, 1);
    if (modern_is_shielded(&hud->status.modern->own) && hud->status.phase == LANDER_PHASE_FLY)
        bulletin_add_headline(
            list, "Shielded for this leg", "", INK_ACCENT,
            presence(hud_age(hud, hud->shown.now->visuals.damage.last_wreck.clock) - COMEBACK_TICKS,
                     NEWS_TICKS));
    add_penalty(list, hud);
    add_lost_load(list, hud);
    course_add_bulletins(list, hud);
}

const mode_gauges MODERN_GAUGES = {
    .draw_panels = course_draw_board,
    .adjust_meters = adjust_meters,
    .add_bulletins = add_modern_bulletins,
    .draw_foot = draw_foot,
    .goal = next_goal,
    .prompt = modern_prompt,
};

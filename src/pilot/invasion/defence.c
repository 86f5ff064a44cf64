#include "pilot/invasion/defence.h"

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/land.h"
#include "modes/invasion/shots.h"
#include "pilot/invasion/enemies.h"
#include "pilot/invasion/errand.h"
#include "pilot/modern/helm.h"

const defence_skill DEFENCE_NOVICE = {.reaction = 6,
                                      .wobble = 14 * DEGREE,
                                      .lapses = 8,
                                      .answers_bosses = true,
                                      .cures = true,
                                      .skims = true,
                                      .winches = true};
const defence_skill DEFENCE_EXPERT = {.reaction = 3,
                                      .wobble = DEGREE,
                                      .is_shrewd = true,
                                      .answers_bosses = true,
                                      .cures = true,
                                      .skims = true,
                                      .winches = true};

enum { GLANCE_TICKS = 12, WEAVE_TICKS = 6, FORESIGHT = 16 /* tiles */ };

static int32_t roll(defence_pilot *pilot, uint32_t sides) {
    pilot->dice = (int32_t)((uint32_t)pilot->dice * 1664525 + 1013904223);
    return (int32_t)(((uint32_t)pilot->dice >> 8) % sides);
}

static float lag_of(const defence_view *view) {
    return (float)view->skill->reaction / ONE_SECOND;
}

// The ground, or the top of whatever would stop a ship that kept its height.
static float floor_at(const surroundings *around, vec3 place) {
    const body_size size = {TILES(1.1), TILES(0.8)};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < around->count; i++)
            if (block_holds(around->near[i], place, size))
                place.y = around->near[i]->middle.y - around->near[i]->half.y;
    return height_of_y(min32(floor_under(around, place, size.side),
                             relief_altitude(around->land, place.x, place.z)));
}

// The height at which it should be now, to clear all that lies along a way.
static float height_needed(const defence_view *view, const surroundings *around, flat way,
                           float clearance) {
    const lander_ship *ship = &view->player->ship;
    float speed = greater(flat_length(level_speed(ship->velocity)), 4);
    float length = greater(flat_length(way), 1);
    float needed = 0;
    for (int tiles = 1; tiles < FORESIGHT && (float)tiles <= length; tiles++) {
        vec3 place = moved_by(ship->position, flat_scale(way, (float)tiles / length));
        bool has_tree = scenery_is_standing(
            view->game->map[scenery_cell(place.x, wrap_add(place.z, TILE / 2))]);
        needed = greater(needed,
                         floor_at(around, place) + clearance + (has_tree ? 1.5F : 0) -
                             CRAFT_CLIMB * greater((float)tiles / speed - lag_of(view) - 0.25F, 0));
    }
    return needed;
}

static bool has_roof(const defence_view *view, const surroundings *around) {
    return roof_over(around, view->player->ship.position, TILE) != INT32_MIN;
}

// It goes round what is tall, if there is room to either side. Under a roof it must.
static flat way_round(const defence_view *view, const surroundings *around, flat way) {
    float allowed = height_of_y(view->player->ship.position.y) + 1.5F;
    float side = helm_error(&view->player->craft, way) < 0 ? 0.4F : -0.4F;
    int tries = has_roof(view, around) ? 15 : 5;
    for (int i = 0; i < tries; i++) {
        int steps = i % 2 ? (i + 1) / 2 : -i / 2;
        flat tried =
            flat_scale(flat_towards(flat_bearing(way) + side * (float)steps), flat_length(way));
        if (height_needed(view, around, tried, 0) < allowed)
            return tried;
    }
    return way;
}

// Whether a bolt will soon pass close, or a tremor is about to reach a ship that is low.
static bool is_in_danger(const defence_view *view, bool *is_tremor) {
    enum { TICKS = 10, BERTH = 3 * TILE / 2 };
    const invasion *game = view->game;
    const lander_ship *ship = &view->player->ship;
    for (const projectile *shot = game->shots; shot < game->shots + game->shot_count; shot++) {
        vec3 offset = vec_sub(shot->position, ship->position);
        vec3 later = vec_sub(offset, vec_scale(ship->velocity, TICKS, 1));
        fixed radius = shot->kind == SHOT_TREMOR ? tremor_radius(game, shot) : 0;
        *is_tremor =
            radius > 0 && !is_shorter(vec_level(offset), max32(radius - TILE, 0)) &&
            is_shorter(vec_level(later), radius + TICKS * tuning_of(game)->bosses.tremor_speed);
        if (*is_tremor ||
            (shot->kind == SHOT_BOLT && view->skill->is_shrewd &&
             passes_within(offset, vec_scale(vec_sub(shot->velocity, ship->velocity), TICKS, 1),
                           BERTH)))
            return true;
    }
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (view->skill->is_shrewd && foe->task == TASK_STRIKE &&
            is_near(foe->body.position, ship->position, 9 * TILE))
            return true;
    return false;
}

// Bolts are aimed at the ship's height, so the quickest dodge is up, or down from a height.
static uint16_t weave(const defence_view *view, float over_ground) {
    int32_t *left = &view->memory->weave;
    bool is_tremor = false;
    *left = clamp32(*left, -WEAVE_TICKS, WEAVE_TICKS);
    *left -= (*left > 0) - (*left < 0);
    if (*left == 0 && view->skill->answers_bosses && is_in_danger(view, &is_tremor) &&
        (!is_tremor || over_ground < 2.4F))
        *left = over_ground > 3.6F ? -WEAVE_TICKS : WEAVE_TICKS;
    return *left > 0 ? INTENT_THRUST : *left < 0 ? INTENT_HOVER : 0;
}

// Also gives how far it is below where it must be.
static uint16_t height_buttons(const defence_view *view, const surroundings *around,
                               const errand *plan, flat way, float *lacking) {
    const lander_ship *ship = &view->player->ship;
    bool is_loaded = cargo_burden(view->game, view->player).mass > 0;
    float distance = flat_length(way);
    float clearance = is_loaded ? 2 : 0.2F;
    float height = height_of_y(ship->position.y) -
                   in_tiles(ship->velocity.y) * ONE_SECOND * (0.15F + lag_of(view));
    float floor = height_of_y(ground_below(view->game, ship->position).y);
    height = greater(height,
                     lesser(floor + CRAFT_HUG, height_of_y(ship->position.y))); // a dive ends there
    float needed = greater(
        height_needed(view, around, way, clearance),
        height_needed(view, around, flat_scale(level_speed(ship->velocity), 0.6F), clearance));
    float goal = height_of_y(plan->place.y) + (plan->stops ? 2 : 0);
    float slack = plan->rams ? 0.8F : plan->keeps_level ? 1 + 0.2F * distance : INFINITY;
    uint16_t dodge = weave(view, height - floor);
    if (plan->stops && distance < 3)
        needed = 0;
    *lacking = needed - height;
    if (has_roof(view, around)) { // it keeps down, to see the way out
        *lacking = 0;
        return height - floor > CRAFT_RIDE ? INTENT_HOVER
               : height - floor < 0.6F     ? INTENT_THRUST
                                           : 0;
    }
    bool is_aground = height - floor < 0.6F && is_shorter(ship->velocity, SPEED(2)) && distance > 4;
    if (is_aground || height < needed || (height < goal - slack && !plan->stops))
        return INTENT_THRUST;
    if (dodge && !plan->is_in_gorge)
        return dodge;
    bool is_fast = flat_length(level_speed(ship->velocity)) > 6;
    bool is_high = height > floor + CRAFT_RIDE + (is_loaded ? 3.5F : 0.8F) &&
                   (!plan->keeps_level || height > goal + 0.5F);
    bool may_sink = needed < floor + CRAFT_HUG || height > needed + 1;
    return may_sink && (is_high || (plan->skims && is_fast && !is_loaded)) ? INTENT_HOVER : 0;
}

static float turn_wanted(const defence_view *view, flat way) {
    const defence_pilot *pilot = view->memory;
    float asked = 0;
    for (uint32_t i = 0; i < (uint32_t)view->skill->reaction; i++)
        asked += clamp((float)pilot->decided[((uint32_t)pilot->ticks + i) % SLOWEST_REACTION].x /
                           LANDER_STICK_CENTRE,
                       -1, 1);
    float error = helm_error_to_come(&view->player->craft, way, asked) +
                  view->skill->wobble * (float)clamp32(pilot->stray, -1000, 1000) / 1000;
    return clamp(-error / ((view->skill->is_shrewd ? 18 : 36) * DEGREE), -1, 1);
}

static uint16_t weapons(const defence_view *view) {
    const defender *player = view->player;
    const enemy *foe = locked_enemy(view->game, player);
    if (!view->skill->answers_bosses)
        return INTENT_FIRE;
    if (foe && errand_spares(view, foe))
        return 0;
    bool launches = foe && (view->skill->is_shrewd
                                ? ENEMY_PROFILES[foe->kind].is_hardy &&
                                      foe->hull == foe->full_hull && view->memory->ticks % 20 == 0
                                : roll(view->memory, 120) == 0);
    return (uint16_t)((foe ? INTENT_FIRE : 0) |
                      (launches && player->missiles > 0 ? INTENT_MISSILE : 0));
}

// By more than one that a clap would strike.
static bool is_mobbed(const defence_view *view) {
    int near = 0;
    FOR_EACH_ENEMY (const enemy, foe, view->game)
        near += !enemy_is_armoured(view->game, foe) &&
                is_near(foe->body.position, view->player->ship.position,
                        tuning_of(view->game)->blast.radius - TILE);
    return has_gain(view->game, GAIN_CLAP) && near > 1;
}

static intent decide(const defence_view *view) {
    const modern_ship *craft = &view->player->craft;
    const int32_t over = LANDER_STICK_CENTRE - 1;
    errand plan = errand_choose(view);
    surroundings around;
    land_look_round(&around, view->game, craft->body.position, FORESIGHT * TILE);
    flat way = way_round(view, &around, flat_between(craft->body.position, plan.place));
    float lacking;
    uint16_t buttons = height_buttons(view, &around, &plan, way, &lacking) | weapons(view);
    float speed = lesser(
        plan.speed, greater(helm_speed(craft, way), plan.stops || flat_length(way) < 12 ? 0 : 4));
    float left = greater(
        flat_length(way) - 1.3F * flat_length(level_speed(craft->body.velocity)) * lag_of(view) - 1,
        0);
    if (plan.stops)
        speed = lesser(speed, lesser(sqrtf(24 * left), 2.5F * left));
    speed = lesser(speed, 2 * CRAFT_TOP * linearstep(3, 0.5F, lacking));
    if (plan.boosts && view->skill->is_shrewd && speed > CRAFT_TOP &&
        fabsf(helm_error(craft, way)) < 0.4F &&
        (craft->is_boosting || craft->charge > FULL_CHARGE / 2))
        buttons |= LANDER_BOOST;
    if (view->skill->is_shrewd && is_mobbed(view) && lacking < 0 && !plan.stops &&
        !craft->is_boosting && !craft->has_run_dry)
        buttons |= LANDER_BOOST;
    if (plan.throws && view->memory->ticks % 2 == 0)
        buttons |= LANDER_WINCH;
    float lean =
        craft->is_parked && left > 2 ? 1 : helm_lean(craft, speed, !view->skill->is_shrewd);
    return (intent){(int16_t)((plan.stops && left == 0 ? 0 : turn_wanted(view, way)) * (float)over),
                    (int16_t)(lean * (float)over), buttons};
}

intent defence_fly(defence_pilot *pilot, const defence_skill *skill, const invasion *game,
                   int32_t seat) {
    pilot->ticks = wrap_add(pilot->ticks, 1);
    if (pilot->ticks % GLANCE_TICKS == 0) {
        pilot->stray = roll(pilot, 2001) - 1000;
        pilot->is_lost = roll(pilot, 100) < skill->lapses;
    }
    intent wish = pilot->is_lost
                      ? (intent){0}
                      : decide(&(defence_view){game, &game->players[seat], skill, pilot});
    uint32_t now = (uint32_t)pilot->ticks % SLOWEST_REACTION;
    uint32_t later = (now + (uint32_t)skill->reaction) % SLOWEST_REACTION;
    pilot->decided[later].x = wish.x;
    pilot->decided[later].y = wish.y;
    pilot->decided[later].buttons = wish.buttons;
    return (intent){
        (int16_t)clamp32(pilot->decided[now].x, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1),
        (int16_t)clamp32(pilot->decided[now].y, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1),
        (uint16_t)(pilot->decided[now].buttons & BUTTONS_MODERN)};
}

// A state that release 1.1 saved may have a demonstration of rules 1, which is left to end by
// itself.
static intent fly_as_expert(autopilot *pilot, const simulation_status *status) {
    return status->craft ? defence_fly(&pilot->defence, &DEFENCE_EXPERT, status->invasion, 0)
                         : (intent){0};
}

static bool is_fighting(const simulation_status *status) {
    return status->invasion->players[0].in_reach;
}

static bool is_between_waves(const simulation_status *status) {
    return status->invasion->stage != STAGE_BATTLE;
}

const mode_script INVASION_SCRIPT = {fly_as_expert, is_fighting, is_between_waves};

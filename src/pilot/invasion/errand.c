#include "pilot/invasion/errand.h"

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "pilot/invasion/enemies.h"
#include "pilot/modern/helm.h"

static const float FLAT_OUT = 30;
static const float LOYALTY = 8;  // the detour, in tiles, that the lock is worth
static const float TURNING = 7;  // and that a radian of turning costs
static const float HOSTAGE = 22; // and that a villager in a snatcher's claws is worth

enum { WORTH_MOPPING = 30 }; // of the blight's gauge

static flat way_to(const defence_view *view, vec3 place) {
    return flat_between(view->player->ship.position, place);
}

static float distance_to(const defence_view *view, vec3 place) {
    return flat_length(way_to(view, place));
}

static float effort_to(const defence_view *view, vec3 place) {
    flat way = way_to(view, place);
    return flat_length(way) + TURNING * fabsf(helm_error(&view->player->craft, way));
}

bool errand_spares(const defence_view *view, const enemy *foe) {
    return !view->skill->winches && foe->kind == ENEMY_SNATCHER;
}

// The nearest, or for the shrewd the most harmful for its distance. Also gives that cost.
static const enemy *choose_prey(const defence_view *view, float *least) {
    const enemy *prey = NULL;
    *least = INFINITY;
    FOR_EACH_ENEMY (const enemy, foe, view->game) {
        if ((enemy_is_armoured(view->game, foe) && view->skill->answers_bosses) ||
            errand_spares(view, foe))
            continue;
        float cost = effort_to(view, foe->body.position) -
                     (enemy_slot(view->game, foe) == view->player->lock ? LOYALTY : 0);
        if (view->skill->is_shrewd)
            cost -= ENEMY_PROFILES[foe->kind].harm + (foe->task == TASK_CARRY ? HOSTAGE : 0);
        if (cost < *least) {
            *least = cost;
            prey = foe;
        }
    }
    return prey;
}

static int blighted_in_block(const invasion *game, int32_t corner, int side, int32_t *cell) {
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        int32_t each = corner + i / side * FIELD_TILES + i % side;
        if (is_blighted(game->field[each]) && count++ <= side * side / 2)
            *cell = each;
    }
    return count;
}

// A blighted cell of the field, in a thick patch that lies near the ship's path; or OFF_FIELD.
static int32_t thickest_patch(const defence_view *view) {
    enum { SIDE = 4, BLOCKS = FIELD_TILES / SIDE };
    int32_t best = OFF_FIELD;
    float most = 0;
    for (int block = 0; block < BLOCKS * BLOCKS && view->game->blighted_tiles > 0; block++) {
        int32_t cell = 0;
        int count = blighted_in_block(
            view->game, (block / BLOCKS * FIELD_TILES + block % BLOCKS) * SIDE, SIDE, &cell);
        float worth =
            count == 0 ? 0 : (float)count / (effort_to(view, field_place(cell)) + 2 * SIDE);
        if (worth > most) {
            most = worth;
            best = cell;
        }
    }
    return best;
}

static vec3 patch_to_cure(const defence_view *view) {
    enum { GLANCE_TICKS = 12 };
    int32_t cell = wrap_sub(view->memory->patch, 1);
    if (!within(cell, FIELD_CELLS) || !is_blighted(view->game->field[cell]) ||
        view->memory->ticks % GLANCE_TICKS == 0)
        cell = thickest_patch(view);
    view->memory->patch = cell + 1;
    return field_place(cell);
}

static errand fetch(const cargo_item *item) {
    return (errand){item->load.position, FLAT_OUT, .stops = true, .keeps_level = true};
}

static vec3 ahead_of(const enemy *foe, float ticks) {
    return vec_add(foe->body.position, vec_part(foe->body.velocity, ticks));
}

// It lets go when the mark on the ground will be on the enemy.
static errand sling_at(const defence_view *view, const enemy *foe, const cargo_item *boulder) {
    vec3 mark = vec_add(cargo_landing(view->game, view->player, &boulder->load),
                        vec_part(view->player->ship.velocity, (float)view->skill->reaction));
    vec3 place = ahead_of(foe, ONE_SECOND);
    float allowed = has_gain(view->game, GAIN_LODESTONE)                              ? 9
                    : has_gain(view->game, GAIN_SHRAPNEL) && !kind_is_boss(foe->kind) ? 7
                                                                                      : 3.5F;
    return (errand){place, FLAT_OUT, .throws = flat_length(flat_between(mark, place)) < allowed};
}

// It slows down to keep the enemy in its sights. The shrewd may ram it instead.
static errand attack(const defence_view *view, const enemy *prey) {
    const defender *player = view->player;
    const cargo_item *boulder = cargo_on_line(view->game, player, LOAD_BOULDER);
    float distance = distance_to(view, prey->body.position);
    bool is_low =
        ground_below(view->game, prey->body.position).y - prey->body.position.y < 4 * TILE;
    if (boulder && is_low && !player->in_reach && distance > 8)
        return sling_at(view, prey, boulder);
    errand plan = {ahead_of(prey, 4 + (float)view->skill->reaction), 0.7F * distance - 2,
                   .keeps_level = true};
    plan.throws = boulder && sling_at(view, prey, boulder).throws;
    if (!view->skill->is_shrewd)
        return plan;
    const modern_ship *craft = &player->craft;
    plan.rams = view->skill->build == FAMILY_SKIMMER && distance < 15 && prey->hull > 8 &&
                (craft->is_boosting || craft->charge > FULL_CHARGE / 2) &&
                fabsf(helm_error(craft, way_to(view, plan.place))) < 0.25F &&
                magnitude(prey->body.position.y - craft->body.position.y) < 3 * TILE;
    plan.skims = view->skill->skims && is_low && distance > 9 && !plan.rams;
    plan.boosts = distance > 36 || plan.rams;
    plan.speed = plan.boosts ? FLAT_OUT : plan.speed + 2;
    return plan;
}

// After a miss it flies on, for room to come round. It comes at fences from the end of their lane.
static errand pass_under(const defence_view *view, const enemy *boss) {
    flat way = way_to(view, boss->body.position);
    float distance = flat_length(way);
    flat lane = flat_between((vec3){0}, boss_lane(view->game, boss));
    float along = flat_dot(way, lane);
    if (fabsf(way.x * lane.z - way.z * lane.x) > 0.4F * fabsf(along) + 2.5F)
        return (errand){
            moved_by(ahead_of(boss, ONE_SECOND), flat_scale(lane, along > 0 ? -19 : 19)), FLAT_OUT,
            .keeps_level = distance < 11};
    if (distance < 13 && fabsf(helm_error(&view->player->craft, way)) > 0.7F)
        return (errand){moved_by(boss->body.position, flat_scale(way, -20 / greater(distance, 1))),
                        FLAT_OUT, .stops = false};
    return (errand){ahead_of(boss, distance), FLAT_OUT, .skims = distance < 26};
}

static angle angle_round_pad(vec3 place) {
    return heading_of(vec_sub(place, ISLAND_MIDDLE));
}

// It enters the gorge by the cut behind the tail, and follows the water from there.
static errand chase(const defence_view *view, const enemy *tail) {
    const angle tile = QUARTER_TURN / 84; // of the gorge
    vec3 ship = view->player->ship.position;
    angle here = angle_round_pad(ship);
    angle behind = angle_round_pad(tail->body.position) - here;
    if (!is_over(ship, gorge_place(here), 8 * TILE) ||
        behind > 2U * QUARTER_TURN + QUARTER_TURN / 2) {
        angle cut = gorge_cut_near(gorge_place(angle_round_pad(tail->body.position) - 6 * tile));
        vec3 mouth = vec_add(ISLAND_MIDDLE, vec_heading(cut, 30 * TILE));
        bool is_lined_up =
            angle_between(here, cut) < 8 * tile && !is_over(ship, ISLAND_MIDDLE, 22 * TILE);
        if (!is_over(ship, gorge_place(here), 8 * TILE))
            return (errand){is_lined_up ? gorge_place(cut + 3 * tile) : mouth, FLAT_OUT,
                            .skims = view->skill->skims};
    }
    float distance = distance_to(view, tail->body.position);
    bool is_close = behind < 19 * tile && is_in_sight(view->game, ship, tail->body.position);
    return (errand){is_close ? ahead_of(tail, 3) : gorge_place(here + 11 * tile),
                    behind < QUARTER_TURN ? 5 + 0.75F * distance : FLAT_OUT,
                    .skims = view->skill->skims || distance > 12, .boosts = distance > 17,
                    .is_in_gorge = true};
}

// False if there is nothing to be done to it just now.
static bool answer(const defence_view *view, const enemy *boss, errand *plan) {
    const invasion *game = view->game;
    const cargo_item *held = cargo_on_line(game, view->player, LOAD_BOULDER);
    const cargo_item *boulder = cargo_nearest(game, view->player->ship.position, LOAD_BOULDER);
    bool is_ashore =
        is_over(boss->body.position, ISLAND_MIDDLE, game->land.island_radius - 4 * TILE);
    boss_act act = boss_act_of(game, boss);
    if (act == ACT_FLEE && boss_tail(game))
        *plan = chase(view, boss_tail(game));
    else if (act == ACT_STALK && boss_is_open(game, boss, act) && is_ashore)
        *plan = pass_under(view, boss);
    else if (act == ACT_DIG_IN && held && boss->task == TASK_WORK)
        *plan = sling_at(view, boss, held);
    else if (act == ACT_DIG_IN && !held && boulder)
        *plan = fetch(boulder);
    else
        return false;
    plan->throws |= held && act != ACT_DIG_IN;
    return true;
}

static bool is_served(const defence_view *view) {
    return view->player->aboard == 0 &&
           (view->player->shield >= full_shield(view->game) || !pad_can_repair(view->game));
}

static bool needs_pad(const defence_view *view, const cargo_item *villager) {
    const defender *player = view->player;
    float distance = distance_to(view, ISLAND_MIDDLE);
    if (view->game->stage != STAGE_BATTLE)
        return !is_served(view);
    if (player->aboard > 0 && !villager && (distance < 25 || !has_gain(view->game, GAIN_CREW)))
        return true;
    if (!view->skill->is_shrewd && view->skill->answers_bosses) // a novice seldom reads the gauge
        return player->shield == 0 && view->memory->ticks % (6 * ONE_SECOND) == 0;
    return player->shield <=
           (view->skill->is_shrewd && distance < 20 && full_shield(view->game) > 2);
}

static errand take_gate(const defence_view *view) {
    const gain_gate *gates = view->game->gates;
    const gain_gate *gate = &gates[view->skill->build];
    for (int i = 0; i < GAIN_GATES; i++)
        if (family_of(gates[i].prize) == view->skill->build)
            gate = &gates[i];
    return (errand){gate->position, 9, .keeps_level = true, .throws = true};
}

// One who will not winch waits up high, where the guns of its gains cannot keep the snatchers off.
static errand stand_by(const defence_view *view) {
    if (!view->skill->winches && cargo_count_stranded(view->game) > 0)
        return (errand){vec_raise(ground_below(view->game, ISLAND_MIDDLE), 40 * TILE), 6,
                        .keeps_level = true};
    return (errand){ISLAND_MIDDLE, 6, .stops = true};
}

// Each thing that calls has a cost, in tiles of flying, and the least is answered.
static errand choose_in_battle(const defence_view *view, const cargo_item *villager) {
    const invasion *game = view->game;
    const defence_skill *skill = view->skill;
    const enemy *boss = skill->answers_bosses ? boss_of(game) : NULL;
    const cargo_item *held = cargo_on_line(game, view->player, LOAD_BOULDER);
    const cargo_item *boulder = cargo_nearest(game, view->player->ship.position, LOAD_BOULDER);
    float least;
    const enemy *prey = choose_prey(view, &least);
    errand plan = prey ? attack(view, prey) : stand_by(view);
    errand other;
    if (boss && least > -4 && answer(view, boss, &other)) {
        plan = other;
        least = -4;
    } else if (boss && boss_act_of(game, boss) == ACT_DIG_IN) {
        plan.throws = false;
    }
    float peril = (float)blight_peril(game);
    if (skill->cures && game->blighted_tiles > 0) {
        vec3 patch = patch_to_cure(view);
        float cost = effort_to(view, patch) +
                     (skill->is_shrewd ? 7 - 0.4F * peril : 40 - 0.8F * peril) + (held ? 12.0F : 0);
        if (cost < least) {
            plan = (errand){patch, FLAT_OUT, .skims = skill->skims,
                            .boosts = has_gain(game, GAIN_WAKE), .throws = held && !boss};
            least = cost;
        }
    }
    if (villager &&
        distance_to(view, villager->load.position) - (skill->is_shrewd ? 18.0F : 4) < least) {
        plan = fetch(villager);
        plan.throws = held && !has_gain(game, GAIN_LINE) && distance_to(view, plan.place) < 20;
    } else if (skill->winches && skill->is_shrewd && !boss && !held && boulder &&
               effort_to(view, boulder->load.position) +
                       (skill->build == FAMILY_HAULER ? 0.0F : 4) <
                   lesser(least, 22)) {
        plan = fetch(boulder);
    }
    return plan;
}

errand errand_choose(const defence_view *view) {
    const invasion *game = view->game;
    const defender *player = view->player;
    const cargo_item *climber = cargo_on_line(game, player, LOAD_PERSON);
    const cargo_item *villager =
        view->skill->winches && player->aboard < tuning_of(game)->cargo.most_aboard
            ? cargo_nearest(game, player->ship.position, LOAD_PERSON)
            : NULL;
    bool is_by_villager = villager && distance_to(view, villager->load.position) < 20;
    view->memory->returning = !is_served(view) && game->stage != STAGE_GATES &&
                              (view->memory->returning ||
                               (!climber && needs_pad(view, is_by_villager ? villager : NULL)));
    if (view->memory->returning)
        return (errand){ground_below(game, ISLAND_MIDDLE), FLAT_OUT, .stops = true,
                        .keeps_level = true,
                        .skims = view->skill->skims && distance_to(view, ISLAND_MIDDLE) > 14};
    if (view->skill->cures && view->skill->is_shrewd && blight_mopping_left(game) > 0 &&
        game->wave % ISLAND_WAVES != 0 && blight_peril(game) - game->forsaken >= WORTH_MOPPING)
        return (errand){patch_to_cure(view), FLAT_OUT, .skims = view->skill->skims};
    if (game->stage == STAGE_GATES)
        return take_gate(view);
    if (game->stage != STAGE_BATTLE)
        return (errand){ISLAND_MIDDLE, FLAT_OUT, .stops = true};
    return choose_in_battle(view, villager);
}

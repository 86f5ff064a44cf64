// The ships of rules 2, with what their gains add, and the boulders and villagers that they lift.
#include "modes/invasion/cargo.h"
#include "modes/invasion/land.h"
#include "modes/invasion/player.h"
#include "modes/invasion/weapons.h"
#include "render/describe/invasion/battle.h"

enum { ARC_PARTS = 6, FLAME_TONGUES = 4 };

static const rgb SPARK_BLUE = {130, 200, 255};

lander_ship ship_on_show(const battle *view, const defender *player) {
    return player == view->game->players ? view->source->status.ship : view->source->friend;
}

static void add_craft(const battle *view, const defender *player) {
    render_scene *scene = view->scene;
    lander_ship ship = ship_on_show(view, player);
    pose stance = ship_pose(scene, &ship);

    describe_craft(&view->modern, &player->craft, &ship);
    if (has_gain(view->game, GAIN_WINGMAN)) {
        pose wingman = pose_scaled(stance, 0.42F);
        wingman.origin =
            point_raised(scene_place(scene, weapons_wingman(&ship)), 0.2F * throb(scene, 32));
        add_model(view, scene->ship, wingman, MESH_OUTLINED | MESH_CASTS_SHADOW,
                  (scene_tint){SPARK_BLUE, 0.4F});
    }
    if (player->craft.is_boosting) // its ram
        add_halo(scene, point_along(stance.origin, stance.x, 1.2F),
                 has_gain(view->game, GAIN_HORN) ? 2.4F : 1.1F, SPARK_BLUE, 0.7F);
}

// It shows from afar by a shaft of light, which goes out as the ship comes in.
static void mark_waiting(const battle *view, point place, bool is_villager) {
    rgb colour = rgb_from(is_villager ? VILLAGER_COLOUR : BOULDER_COLOUR);
    float away = flat_length((flat){place.x - view->ship.x, place.z - view->ship.z});
    float reach = in_tiles(tuning_of(view->game)->cargo.hook_reach);
    scene_add_ring(view->scene,
                   &(scene_ring){place, is_villager ? mix(1, reach, cycle(view->scene, 32)) : 1.4F,
                                 0.16F, colour, is_villager ? 1 - cycle(view->scene, 32) : 0.8F});
    add_beam(view->scene, point_raised(place, 1.2F), point_raised(place, is_villager ? 9 : 4.5F),
             0.25F + away / 120, colour, (is_villager ? 0.55F : 0.35F) * smoothstep(5, 12, away));
}

void describe_crafts(const battle *view) {
    FOR_EACH_PLAYER (const defender, player, view->game) {
        point pilot = scene_place(
            view->scene, vec_raise(crest_below(view->game, player->ship.position), LOAD_RADIUS));
        if (player_flies(player))
            add_craft(view, player);
        if (player_awaits_rescue(view->game, player)) {
            describe_person(view->scene, pilot, true);
            mark_waiting(view, pilot, true);
        }
    }
}

// Where the boulder would burst, were it let go now.
static void mark_landing(const battle *view, const defender *player, const slung_load *boulder) {
    render_scene *scene = view->scene;
    point mark =
        battle_place(view, cargo_landing(view->game, player, boulder), player->ship.velocity);
    mark.y = scene_ground(scene, mark);
    scene_add_ring(scene, &(scene_ring){mark, 2.2F, 0.2F, {11, 16, 40}, 0.8F}); // for snow
    scene_add_ring(scene, &(scene_ring){mark, 2.4F, 0.2F, WHITE, 0.95F});
    add_beam(scene, mark, point_raised(mark, 2), 0.25F, WHITE, 0.7F);
}

void describe_cargo(const battle *view) {
    FOR_EACH_CARGO (const cargo_item, item, view->game) {
        const slung_load *load = &item->load;
        const defender *holder = &view->game->players[item->holder];
        bool is_boulder = load->kind == LOAD_BOULDER;
        if (load->state == LOAD_WAITS && load->age > 0)
            continue; // it has burst, and is not back yet
        bool is_moving = load->state == LOAD_HANGS || (is_boulder && load->state == LOAD_IS_LOOSE);
        vec3 place = vec_add(load->position,
                             vec_part(load->velocity, is_moving ? view->source->fraction : 0));
        lander_ship ship = ship_on_show(view, holder);
        describe_load(&view->modern,
                      is_boulder && has_gain(view->game, GAIN_BALL) ? LOAD_BALL : load->kind, place,
                      load->state == LOAD_HANGS ? &ship : NULL);
        if (load->state == LOAD_WAITS)
            mark_waiting(view, scene_place(view->scene, place), !is_boulder);
        else if (is_boulder && load->state == LOAD_HANGS &&
                 item == cargo_on_line(view->game, holder, LOAD_BOULDER))
            mark_landing(view, holder, load);
        else if (is_boulder && load->state == LOAD_IS_LOOSE)
            add_smoke_trail(view->scene, scene_place(view->scene, place),
                            point_times(point_from(load->velocity), 0.4F), 0.7F);
    }
}

void describe_flame_of_wake(const battle *view, const projectile *flame) {
    float left = ticks_left(view, flame->life) / (float)tuning_of(view->game)->gains.flame_life;
    point middle = scene_place(view->scene, flame->position);
    float opacity = lesser(3 * left, 1) * smoothstep(6, 11, point_length(middle));
    add_pool(view->scene, middle, 1.6F, fire_glow(0.3F), 0.7F * left);
    for (int i = 0; i < FLAME_TONGUES; i++) {
        stream_item tongue = stream_item_of(view->scene, 8, i, FLAME_TONGUES);
        point place = point_along(middle, scatter(tongue.seed + (uint32_t)flame->position.x), 1.3F);
        add_orb(view->scene, point_raised(place, tongue.age), (point){0, 0.4F, 0}, 0.5F,
                fire_glow(0.6F - 0.5F * tongue.age), opacity * tongue.presence);
    }
}

void describe_arc(const battle *view, const projectile *arc) {
    point start = scene_place(view->scene, arc->position);
    point last = start;
    for (uint32_t i = 1; i <= ARC_PARTS; i++) {
        point next = point_along(start, point_from(arc->velocity), (float)i / ARC_PARTS);
        next = point_along(next, scatter(scramble(i + 8 * view->game->clock)),
                           i < ARC_PARTS ? 0.6F : 0);
        add_stroke(view->scene, last, next, 0.12F, rgb_mix(SPARK_BLUE, WHITE, 0.5F), 1);
        last = next;
    }
}

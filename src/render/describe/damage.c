#include "render/describe/damage.h"

#include "render/describe/fire.h"
#include "render/describe/pieces.h"
#include "world/scenery.h"

enum {
    RIPPLE_TICKS = 26,
    BLAZE_TICKS = 60 * LANDER_TICKS_PER_SECOND,
    CRASH_JOLT_TICKS = 14,
    KILL_JOLT_TICKS = 6
};

static const float FURTHEST_PIECES = 80;
static const float FASTEST_WRECK = 0.22F; // tiles a tick; it must come to rest in the picture
static const rgb FOAM = {225, 240, 250};
static const rgb DUST = {255, 225, 170};
static const rgb CRASH_FLASH = {80, 55, 25};

static uint32_t luck_of(vec3 place) {
    return scramble((uint32_t)place.x ^ scramble((uint32_t)place.z));
}

// A ring that runs out over the ground. `spent` goes from 0 to 1.
static void add_wave(render_scene *scene, point middle, float reach, rgb colour, float spent) {
    if (spent < 0 || spent >= 1)
        return;
    float left = (1 - spent) * (1 - spent);
    scene_add_ring(scene, &(scene_ring){middle, reach * (1 - 0.9F * left), 0.07F * reach, colour,
                                        0.6F * left});
}

static void add_ripples(render_scene *scene, point middle, float reach, float age) {
    add_wave(scene, middle, reach, FOAM, age / RIPPLE_TICKS);
    add_wave(scene, middle, 0.6F * reach, FOAM, (age - 4) / RIPPLE_TICKS);
}

// The ruin in the map tells what stood there. An object stands at the middle of its tile's near
// edge.
static void add_kill(render_scene *scene, const subject *shown, const blast *kill, float age) {
    vec3 tile = {tile_start(kill->position.x) + TILE / 2, 0, tile_start(kill->position.z)};
    uint8_t code = shown->status.map[scenery_cell(tile.x, tile.z)];
    point middle = scene_place(scene, kill->position);
    uint32_t luck = luck_of(kill->position);
    if (scenery_is_ruin(code) &&
        scenery_reaches(kill->position.y, status_altitude(&shown->status, kill->position))) {
        point foot = scene_place(scene, tile);
        foot.y = scene_ground(scene, foot);
        middle = (point){foot.x, foot.y - 0.6F, foot.z};
        const mesh *model = scene->scenery[code - SCENERY_RUINED].model;
        if (model && point_length(foot) < FURTHEST_PIECES)
            describe_splinters(
                scene, &(breakage){model, pose_turned(foot, 0, 0), .age = age, .luck = luck});
        add_wave(scene, foot, 2.6F, DUST, age / 9);
    }
    describe_explosion(scene, &(explosion){middle, 1.2F, age, luck, shown->is_calm});
}

static void add_blast(render_scene *scene, const subject *shown, const blast *each) {
    float age = age_of(shown, each->clock);
    if (age >= SPLINTER_TICKS)
        return;
    point middle = scene_place(scene, each->position);
    switch (each->kind) {
    case BLAST_KILL: add_kill(scene, shown, each, age); break;
    case BLAST_BURST:
        describe_explosion(
            scene, &(explosion){middle, 0.25F, age, luck_of(each->position), .is_calm = true});
        break;
    case BLAST_SPLASH: add_ripples(scene, middle, 1.3F, age); break;
    default: break;
    }
}

static breakage breakage_of(const render_scene *scene, const subject *shown) {
    const lander_ship *ship = &shown->last_wreck->ship;
    point velocity = point_times(point_from(ship->velocity), 0.5F);
    velocity.y = 0;
    return (breakage){
        &scene->meshes[LANDER_SHAPE_SHIP],
        pose_turned(scene_place(scene, ship->position), ship->pitch, ship->heading),
        point_times(velocity, FASTEST_WRECK / greater(point_length(velocity), FASTEST_WRECK)),
        age_of(shown, shown->last_wreck->clock),
        luck_of(ship->position),
    };
}

static void add_crash_site(render_scene *scene, const breakage *broken) {
    point middle = wreckage_middle(scene, broken);
    float landed = smoothstep(1.5F, 0.5F, scene_ground(scene, middle) - middle.y);
    if (is_over_sea(scene, middle)) {
        if (landed > 0)
            add_ripples(scene, middle, 5, broken->age);
        return;
    }
    add_wave(scene, broken->stance.origin, 5.5F, DUST, landed > 0 ? broken->age / 12 : 1);
    float burnt = landed * smoothstep(3, 14, broken->age);
    scene_add_patch(scene, &(scene_particle){middle, .radius = 1.9F, .mist = 1,
                                             .body = {18, 14, 12}, .opacity = 0.7F * burnt});
    if (broken->age < BLAZE_TICKS)
        describe_blaze(scene, middle,
                       burnt * smoothstep(BLAZE_TICKS, BLAZE_TICKS / 2.0F, broken->age),
                       broken->luck);
}

// A wreck stays until the next, but it is cleared from round the pad for the new ship.
static void add_wreck(render_scene *scene, const subject *shown) {
    const terrain *land = shown->status.terrain;
    vec3 pad = {land->pad_size / 2, 0, land->pad_size / 2};
    float from_pad = flat_length(flat_between(pad, shown->last_wreck->ship.position));
    if (shown->status.phase == LANDER_PHASE_FLY && from_pad < in_tiles(land->pad_size))
        return;
    breakage broken = breakage_of(scene, shown);
    if (point_length(broken.stance.origin) < FURTHEST_PIECES)
        describe_wreckage(scene, &broken);
    add_crash_site(scene, &broken);
    describe_explosion(
        scene, &(explosion){broken.stance.origin, 2, broken.age, broken.luck, shown->is_calm});
    if (!shown->is_calm)
        scene->flash = rgb_times(CRASH_FLASH, smoothstep(4, 0, broken.age));
}

void describe_damage(render_scene *scene, const subject *shown) {
    if (shown->last_wreck->exists)
        add_wreck(scene, shown);
    for (int i = 0; shown->blasts && i < AFTERMATH_BLASTS; i++)
        add_blast(scene, shown, &shown->blasts[i]);
}

static float fading(float age, float ticks) {
    float left = linearstep(ticks, 0, age);
    return left * left;
}

static float jolt_from(const subject *shown, vec3 place, float size, float age) {
    float distance = point_length(point_from(vec_sub(place, shown->status.ship.position)));
    return 0.25F * size * smoothstep(20, 3, distance / size) * fading(age / size, KILL_JOLT_TICKS);
}

static float invasion_jolt(const subject *shown, const invasion *game) {
    int32_t struck = max32(game->player.flash, game->player.blast);
    float jolt = 0.6F * saturate(((float)struck - shown->fraction) / BLAST_TICKS);
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++)
        if (each->kind != ENEMY_NONE)
            jolt = greater(jolt, jolt_from(shown, each->body.position,
                                           each->kind == ENEMY_CARRIER ? 4 : 1,
                                           (float)each->age + shown->fraction));
    return jolt;
}

float damage_jolt(const subject *shown) {
    const wreck *last = shown->last_wreck;
    float jolt = last->exists ? fading(age_of(shown, last->clock), CRASH_JOLT_TICKS) : 0;
    for (int i = 0; shown->blasts && i < AFTERMATH_BLASTS; i++) {
        const blast *each = &shown->blasts[i];
        if (each->kind == BLAST_KILL)
            jolt = greater(jolt, jolt_from(shown, each->position, 1, age_of(shown, each->clock)));
    }
    const invasion *game = shown->status.invasion;
    return game ? greater(jolt, invasion_jolt(shown, game)) : jolt;
}

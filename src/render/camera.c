#include "render/camera.h"

#include "modes/original/view.h"
#include "render/describe/describe.h"
#include "world/ship.h"

static const float LOWEST_ORBIT = -0.35F, HIGHEST_ORBIT = 0.6F;
static const float NEAREST_ORBIT = -0.8F, FURTHEST_ORBIT = 1.5F;

static const float EYE_CLEARANCE = 2.6F;    // over the ground, which clears the trees too
static const float SIGHT_CLEARANCE = 0.12F; // as a slope, of the line from the ship to the eye
static const float DEEPEST_CRASH = 16;
static const float GENTLE_SAG = 0.06F, STEEPEST_SAG = 4;
enum { SIGHT_SAMPLES = 32 };

// Up to the first height the camera keeps the ship's shadow in sight. Up to the second, which is
// over the engine's ceiling, it keeps the ground some way ahead. Any more would make the ship a
// speck.
static const float SHADOW_HEIGHT = 16, GREATEST_HEIGHT = 60;
static const float AHEAD = 20;
// The slope at which it likes to look down is steep enough to see over the ship to what the gun can
// reach. To keep the shadow in sight it gives way, but no further than the second.
static const float USUAL_SLOPE = 0.46F, LEAST_SLOPE = 0.17F;
static const float SINKING = 0.55F; // the share of a look upwards by which that slope flattens

// Of the picture's height, by which the modern ship may sink in it while the camera looks up.
static const float MOST_GLANCE = 0.1F;

// To keep a load that is below the modern ship above the prompts, it lifts the ship in the picture
// and then widens the lens. The first two are shares of the picture's height, from the top.
static const float LOWEST_LOAD = 0.8F, HIGHEST_SHIP = 0.27F, MOST_WIDENING = 0.45F;
// For one that is above a slow ship, it lowers the ship.
static const float HIGHEST_LOAD = 0.33F, LOWEST_SHIP = 0.75F;

// How the camera stands to the point that it follows.
typedef struct {
    float distance; // over the ground
    float slope;    // of the line from that point up to the eye
    float pitch;
    float widen;
} framing;

camera_orbit orbit_limited(camera_orbit orbit) {
    return (camera_orbit){turn_between(0, orbit.yaw),
                          clamp(orbit.pitch, LOWEST_ORBIT, HIGHEST_ORBIT),
                          clamp(orbit.distance, NEAREST_ORBIT, FURTHEST_ORBIT)};
}

scene_camera camera_facing_north(vec3 ship) {
    vec3 eye = camera_following(ship);
    eye.z = wrap_sub(eye.z, VIEW_FAR);
    return (scene_camera){.eye = eye, .clearing = in_tiles(VIEW_NEAR), .sag = GENTLE_SAG};
}

static flat behind(float yaw) {
    return (flat){-sinf(yaw), -cosf(yaw)};
}

static vec3 eye_from(vec3 target, flat back, float rise) {
    vec3 eye = vec_add(target, (vec3){(fixed)(back.x * TILE), 0, (fixed)(back.z * TILE)});
    eye.y = (fixed)clamp((float)target.y - rise * TILE, -0x1p31F, 0x1p30F);
    return eye;
}

scene_camera camera_orbiting(vec3 ship, camera_orbit orbit) {
    if (orbit.yaw == 0 && orbit.pitch == 0 && orbit.distance == 0)
        return camera_facing_north(ship);
    orbit = orbit_limited(orbit);
    float zoom = exp2f(orbit.distance);
    float distance = zoom * in_tiles(VIEW_SHIP);
    float pitch = greater(orbit.pitch, 0); // this eye takes no notice of hills, so it stays high
    float rise = zoom * in_tiles(max32(ship.y, 0)) + pitch * distance;
    return (scene_camera){eye_from(ship, flat_scale(behind(orbit.yaw), distance), rise), orbit.yaw,
                          pitch, .clearing = zoom * in_tiles(VIEW_NEAR), .sag = GENTLE_SAG};
}

// The greater of two, with the corner between them rounded off over `blend`.
static float soft_greater(float a, float b, float blend) {
    float overlap = greater(blend - fabsf(a - b), 0);
    return greater(a, b) + overlap * overlap / (4 * blend);
}

// From the top down, the picture holds the sky, the land as far as the ship, and the drop from the
// ship to its shadow. Each is measured as a slope, and together they must fit the lens. It draws
// back with speed and with height. A tall canvas has height to spare and no width to give away.
static framing framing_for(const instant *shown, int width, int height) {
    const chase_camera *camera = &shown->camera;
    float shadow_height = MODE_LOOKS[shown->now->mode]->shadow_height;
    float speed = smoothstep(0, 0.8F, in_tiles(camera->speed));
    float altitude = clamp(in_tiles(camera->height), 0, GREATEST_HEIGHT);
    float drop = lesser(altitude, shadow_height > 0 ? shadow_height : SHADOW_HEIGHT);
    float soaring = linearstep(SHADOW_HEIGHT, GREATEST_HEIGHT, altitude);
    float lofty = smoothstep(1, 0.8F * SHADOW_HEIGHT, drop);
    float tall = linearstep(1.2F, 0.5F, (float)width / (float)height);

    float widen =
        mix(0.22F + 0.2F * greater(0.7F * speed, lofty) + 0.25F * soaring, 0.1F * speed, tall);
    camera_lens lens = lens_for(width, height, &(scene_camera){.widen = widen});
    float span = (float)height / lens.focal;
    float sky = span * mix(mix(0.23F, 0.12F, lofty), mix(0.28F, 0.18F, lofty), tall);
    float room = span * mix(mix(0.89F, 0.85F, lofty), 0.8F, tall) - sky;
    float depth = greater(drop, altitude - AHEAD * room); // to be seen straight below the ship
    float distance = soft_greater(9 + speed + 0.2F * drop, depth / (room - LEAST_SLOPE), 2);
    float slope = -soft_greater(-USUAL_SLOPE - 0.12F * tall, depth / distance - room, 0.1F);
    return (framing){distance, slope, lens.horizon / lens.focal - sky, widen};
}

static float headroom_lacking(const instant *shown, const scene_camera *camera, int width,
                              int height) {
    camera_lens lens = lens_for(width, height, camera);
    const mode_look *look = MODE_LOOKS[shown->now->mode];
    return look->headroom ? look->headroom(shown, camera, &lens) : 0;
}

// To see more sky it looks up. It sinks too, or the ship would slide to the foot of the picture.
static framing looking_up(framing frame, const instant *shown, int width, int height) {
    float yaw = chase_yaw(&shown->camera);
    vec3 eye = eye_from(shown->ship.position, flat_scale(behind(yaw), frame.distance),
                        frame.slope * frame.distance);
    float lacking = headroom_lacking(
        shown, &(scene_camera){eye, yaw, frame.pitch, frame.widen, 0, 0}, width, height);
    frame.pitch -= lacking;
    frame.slope -= clamp(frame.slope - LEAST_SLOPE, 0, SINKING * lacking);
    return frame;
}

// The least slope at which an eye stands clear of the hills, and sees over them to the ship.
static float slope_over_hills(const terrain *land, vec3 target, flat back) {
    float distance = flat_length(back);
    float slope = -1;
    for (int i = 1; i <= SIGHT_SAMPLES; i++) {
        float step = (float)i / (SIGHT_SAMPLES - 1); // the last lies just behind the eye
        float along = step * step; // closest together by the ship, where a bump matters most
        float ground = -depth_of_ground(land, target, flat_scale(back, along)) / distance;
        slope = greater(slope, ground / along + SIGHT_CLEARANCE);
        if (along > 0.75F)
            slope = greater(slope, ground + EYE_CLEARANCE / distance);
    }
    return slope;
}

// A fast crash leaves the ship's middle deep in the ground.
static vec3 unburied(const terrain *land, vec3 ship) {
    float depth = in_tiles(SHIP_LEGS) - depth_of_ground(land, ship, (flat){0, 0});
    return vec_raise(ship, (fixed)(clamp(depth, 0, DEEPEST_CRASH) * TILE));
}

// How far below the ship a load is seen from the eye, as a slope. It counts for less and less as it
// is further off or left behind, and once it is hooked, so that the camera never jumps.
static float drop_to(const slung_load *load, const instant *shown, vec3 boom, float yaw) {
    static const float NEAR = 8, FAR = 16, IN_FRONT = 7.5F, LEFT_BEHIND = 3.5F;
    static const float MOST_ABOVE = 0.5F;
    if (load->kind == LOAD_NONE || load->state == LOAD_IS_LOOSE)
        return 0;
    vec3 place = instant_place(shown, &(lander_ship){load->position, load->velocity, 0, 0});
    point way = point_from(vec_sub(place, shown->ship.position));
    point eye = point_from(boom);
    float length = greater(flat_length((flat){eye.x, eye.z}), 1);
    float depth = length - flat_dot((flat){way.x, way.z}, behind(yaw));
    float drop = (way.y - eye.y) / greater(depth, length / 2) + eye.y / length;
    float seconds = (float)load->age / STEPS_A_SECOND + shown->fraction / TICKS_A_SECOND;
    if (load->state == LOAD_HANGS)
        drop *= smoothstep(1, 0, seconds);
    return greater(drop, -MOST_ABOVE) * smoothstep(FAR, NEAR, flat_length((flat){way.x, way.z})) *
           smoothstep(LEFT_BEHIND, IN_FRONT, depth);
}

// The eye keeps its distance from a ship that has its back to a cliff. The land between them sinks,
// just as far as it must.
static void clear_the_land(scene_camera *view, const simulation_status *status, vec3 ship) {
    static const float UNDER_EYE = 1.6F, BESIDE_EYE = 0.15F; // in tiles, and in lengths of the boom
    vec3 boom = vec_sub(view->eye, ship);
    float length = flat_length(flat_between(ship, view->eye));
    for (int side = -1; side <= 1; side++) {
        vec3 way = vec_add(boom, vec_part(to_the_right_of(boom), BESIDE_EYE * (float)side));
        for (int i = SIGHT_SAMPLES / 8; i <= SIGHT_SAMPLES; i++) {
            float share = (float)i / SIGHT_SAMPLES;
            vec3 place = vec_add(ship, vec_part(way, share));
            float buried =
                in_tiles(place.y - status_altitude(status, place)) / (share * share) + UNDER_EYE;
            view->sag = clamp(buried / (length * length), view->sag, STEEPEST_SAG);
        }
    }
    view->clearing = view->sag > 0 ? length : 0;
}

// The lens widens with speed. The ship keeps its place a little below the middle of the picture,
// with what it flies at in sight over it.
static scene_camera camera_on_boom(const instant *shown, camera_orbit orbit, int width,
                                   int height) {
    const chase_camera *camera = &shown->camera;
    float yaw = chase_yaw(camera) + orbit.yaw;
    simulation_status status = simulation_status_of(shown->now);
    float tall = linearstep(1.2F, 0.5F, (float)width / (float)height);
    // A battle is all round the ship, so there a narrow picture stands further off and higher.
    float overview = status.invasion ? linearstep(1.2F, 0.7F, (float)width / (float)height) : 0;
    float zoom = exp2f(orbit.distance);
    float length = greater(zoom * (in_tiles(camera->boom_length) + 1.5F * overview), 1);
    float rise = lesser(zoom * mix(1, 1.5F, overview) * in_tiles(camera->boom_rise), length) +
                 orbit.pitch * length;
    vec3 ship = shown->ship.position;
    vec3 boom = vec_sub(eye_from(ship, flat_scale(behind(yaw), length), rise), ship);
    float widen = mix(0.36F, 0.05F, tall * (1 - overview)) +
                  0.3F * smoothstep(0.3F, 1.5F, in_tiles(camera->speed));
    camera_lens lens = lens_for(width, height, &(scene_camera){.widen = widen});
    // A longer boom means a load, which needs the room below the ship. A steep one shows the load's
    // spot too. An upright picture has that already, and a battle needs the sky.
    float loaded = linearstep(7.2F, 9.5F, in_tiles(camera->boom_length));
    float raised = status.course && width > height
                       ? mix(0.5F, 0.39F, linearstep(0.3F, 0.48F, rise / length))
                       : 0.5F;
    float share = mix(mix(0.61F, 0.55F, tall), raised, loaded);

    // In a battle, only a ship that has slowed to pick something up has the longer boom. One that
    // wants a boulder needs to see the boss too.
    float drop = status.modern ? drop_to(&status.modern->load, shown, boom, yaw) : 0;
    for (int i = 0; status.invasion && i < MAX_CARGO; i++) {
        const slung_load *load = &status.invasion->cargo[i].load;
        if (load->kind == LOAD_PERSON)
            drop = greater(drop, loaded * drop_to(load, shown, boom, yaw));
    }
    float needed = drop * lens.focal / (float)height;
    share = greater(-soft_greater(-share, needed - LOWEST_LOAD, 0.1F), HIGHEST_SHIP);
    float slow = smoothstep(1, 0.3F, in_tiles(camera->speed));
    share = clamp(HIGHEST_LOAD - slow * needed, share, LOWEST_SHIP);
    widen += clamp((1 + widen) * (needed / (LOWEST_LOAD - share) - 1), 0, MOST_WIDENING);
    lens = lens_for(width, height, &(scene_camera){.widen = widen});
    float place = (share * (float)height - lens.horizon) / lens.focal;
    scene_camera view = {
        vec_add(ship, boom), yaw, lesser(rise / length, 1.2F) - place, widen, 0, 0};
    clear_the_land(&view, &status, ship);
    float spare = MOST_GLANCE * (1 - loaded / 2) * (float)height / lens.focal;
    view.pitch -= lesser(headroom_lacking(shown, &view, width, height), spare);
    return view;
}

scene_camera camera_chasing(const instant *shown, camera_orbit orbit, int width, int height) {
    orbit = orbit_limited(orbit);
    if (simulation_status_of(shown->now).craft)
        return camera_on_boom(shown, orbit, width, height);
    const terrain *land = simulation_status_of(shown->now).terrain;
    vec3 ship = unburied(land, shown->ship.position);
    framing frame = looking_up(framing_for(shown, width, height), shown, width, height);
    float yaw = chase_yaw(&shown->camera) + orbit.yaw;
    float zoom = exp2f(orbit.distance);
    point slack = point_times(point_from(shown->camera.slack), lesser(zoom, 1));
    flat way = flat_add(flat_scale(behind(yaw), zoom * frame.distance), (flat){slack.x, slack.z});

    // As the eye rises over a hill, it looks further down, so that the ship keeps its place.
    float least = slope_over_hills(land, ship, way);
    float slope = soft_greater(frame.slope + orbit.pitch, least, 0.12F);
    float rise = greater(slope * flat_length(way) - slack.y, least * flat_length(way));
    return (scene_camera){
        eye_from(ship, way, rise), yaw, frame.pitch + slope - frame.slope, frame.widen, 0, 0};
}

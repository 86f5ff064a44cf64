#include "render/camera.h"

#include "modes/original/view.h"
#include "render/scene.h"

static const float LOWEST_ORBIT = -0.25F, HIGHEST_ORBIT = 0.8F;
static const float NEAREST_ORBIT = -0.8F, FURTHEST_ORBIT = 1.5F;

static const float EYE_CLEARANCE = 2.6F;    // over the ground, which clears the trees too
static const float SIGHT_CLEARANCE = 0.12F; // as a slope, of the line from the ship to the eye
enum { SIGHT_SAMPLES = 16 };

// Up to this height the camera keeps the ship's shadow in sight. Higher, the ship would be a speck.
static const float SHADOW_HEIGHT = 16;

// How the camera stands to the point that it follows.
typedef struct {
    float distance; // over the ground
    float slope;    // of the line from that point up to the eye
    float drop;     // the slope from the classic lens's horizon down to that point in the picture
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
    return (scene_camera){.eye = eye, .clearing = in_tiles(VIEW_NEAR)};
}

static flat behind(float yaw) {
    return (flat){-sinf(yaw), -cosf(yaw)};
}

static vec3 eye_from(vec3 target, float yaw, float distance, float rise) {
    flat back = flat_scale(behind(yaw), distance);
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
    return (scene_camera){eye_from(ship, orbit.yaw, distance, rise), orbit.yaw, pitch,
                          .clearing = zoom * in_tiles(VIEW_NEAR)};
}

// It draws back with speed and with height. A tall canvas has room to look further down, and no
// width to give away.
static framing framing_for(const chase_camera *camera, float aspect) {
    float speed = smoothstep(0, 0.9F, in_tiles(camera->speed));
    float height = in_tiles(camera->height);
    float lofty = linearstep(2.5F, SHADOW_HEIGHT, height) *
                  smoothstep(2.5F * SHADOW_HEIGHT, 1.2F * SHADOW_HEIGHT, height);
    float tall = linearstep(1.2F, 0.5F, aspect);
    float raised = 1 - (1 - lofty) * (1 - lofty);
    framing wide = {
        .distance = greater(mix(9.5F, 11, speed), mix(9.5F, 17.5F, lofty)),
        .slope = mix(0.3F, 0.17F, raised),
        .drop = mix(0.3F, 0.02F, raised),
        .widen = greater(mix(0.15F, 0.3F, speed), mix(0.15F, 0.4F, raised)),
    };
    return (framing){
        .distance = mix(wide.distance, mix(9.5F, 11, greater(speed, lofty)), tall),
        .slope = mix(wide.slope, mix(0.48F, 0.3F, raised), tall),
        .drop = mix(wide.drop, mix(0.46F, 0.1F, raised), tall),
        .widen = mix(wide.widen, 0.1F * speed, tall),
    };
}

// The greater of two, with the corner between them rounded off over `blend`.
static float soft_greater(float a, float b, float blend) {
    float overlap = greater(blend - fabsf(a - b), 0);
    return greater(a, b) + overlap * overlap / (4 * blend);
}

// The least slope at which an eye stands clear of the hills, and sees over them to the ship.
static float slope_over_hills(const terrain *land, vec3 target, float yaw, float distance) {
    float slope = -1;
    for (int i = 1; i <= SIGHT_SAMPLES; i++) {
        float along = (float)i / (SIGHT_SAMPLES - 1); // the last lies just behind the eye
        flat offset = flat_scale(behind(yaw), distance * along);
        float ground = -ground_below(land, target, offset) / distance;
        slope = greater(slope, ground / along + SIGHT_CLEARANCE);
        if (along > 0.75F)
            slope = greater(slope, ground + EYE_CLEARANCE / distance);
    }
    return slope;
}

scene_camera camera_chasing(const instant *shown, camera_orbit orbit, float aspect) {
    orbit = orbit_limited(orbit);
    const terrain *land = simulation_status_of(shown->now).terrain;
    framing frame = framing_for(&shown->camera, aspect);
    float yaw = chase_yaw(&shown->camera) + orbit.yaw;
    float distance = frame.distance * exp2f(orbit.distance);

    // The slack moves the eye, but the hills are judged from the ship itself.
    vec3 ship = shown->ship.position;
    point slack = point_times(point_from(shown->camera.slack), lesser(exp2f(orbit.distance), 1));
    flat way = flat_add(flat_scale(behind(yaw), distance), (flat){slack.x, slack.z});
    float bearing = atan2f(-way.x, -way.z);
    float reach = flat_length(way);
    float usual = frame.slope + orbit.pitch - slack.y / distance;
    float slope = soft_greater(usual, slope_over_hills(land, ship, bearing, reach), 0.12F);

    // As the eye rises over a hill, the ship goes half as far down the picture as it would.
    float pitch = frame.slope + orbit.pitch - frame.drop + greater(slope - usual, 0) / 2;
    return (scene_camera){eye_from(ship, bearing, reach, slope * reach), yaw, pitch, frame.widen,
                          0};
}

#include "modes/chase.h"

// Speeds and turns are for one tick, at 15 ticks a second.
enum {
    ONE = 1 << 12, // as a share
    DEGREE_A_SECOND = QUARTER_TURN / 90 / 15,
    SIDEWAYS_TURN = 90 * DEGREE_A_SECOND, // for travel straight across the picture
    FASTEST_TURN = 118 * DEGREE_A_SECOND, // for travel straight at the eye

    CREEPING = TILE / 20,       // slower than this, as when landing, the camera does not turn
    TRAVELLING = 3 * TILE / 20, // from this speed it turns as readily as it ever does
    FASTEST = 16 * TILE,
    HIGHEST = 64 * TILE,
    PATIENCE = 8, // ticks of backing that are taken for the end of braking
    MOST_SLACK = 3 * TILE / 2,
    PASSING = 2 * TILE, // so near, the way to a focus swings too fast to be watched
    WELL_APART = 5 * TILE,

    // Each tick closes one part in so many of the gap to what is followed.
    TURN_LAG = 3,
    VELOCITY_LAG = 5,
    SLACK_LAG = 5,
    SPEED_LAG = 12,
    HEIGHT_LAG = 8,
};

static int32_t eased(int32_t value, int32_t goal, int32_t lag) {
    return (int32_t)(value + ((int64_t)goal - value) / lag);
}

static int32_t share_of(int32_t whole, int32_t share) {
    return (int32_t)((int64_t)whole * share / ONE);
}

// Rises from 0 at `start` to ONE at `end`.
static int32_t ramp(int32_t start, int32_t end, int32_t value) {
    return (int32_t)((int64_t)(clamp32(value, start, end) - start) * ONE / (end - start));
}

// The length of a vector, to within 7%.
static fixed rough_length(fixed a, fixed b) {
    fixed longer = max32((fixed)magnitude(a), (fixed)magnitude(b));
    fixed shorter = min32((fixed)magnitude(a), (fixed)magnitude(b));
    return longer + shorter / 8 * 3;
}

// A velocity as the camera sees it.
typedef struct {
    fixed ahead, rightward, speed;
} travel;

static travel travel_seen(angle yaw, vec3 velocity) {
    fixed ahead = scale_exactly(sine(yaw), velocity.x) + scale_exactly(cosine(yaw), velocity.z);
    fixed rightward = scale_exactly(cosine(yaw), velocity.x) - scale_exactly(sine(yaw), velocity.z);
    return (travel){ahead, rightward, rough_length(ahead, rightward)};
}

// As on a leash, it goes by the sine of the angle to the way of travel. But a leash would never
// come round behind a ship that backs straight up, so past a right angle the turn keeps growing.
static int32_t turn_towards(travel way) {
    int32_t turn = share_of(SIDEWAYS_TURN, ramp(0, way.speed, (fixed)magnitude(way.rightward)));
    if (way.ahead < 0)
        turn =
            SIDEWAYS_TURN + share_of(FASTEST_TURN - SIDEWAYS_TURN, ramp(0, way.speed, -way.ahead));
    return way.rightward < 0 ? -turn : turn;
}

// What is left of a velocity after braking may point anywhere, and is not worth following.
static int32_t turn_wanted(const chase_camera *camera, travel way) {
    bool is_waiting = camera->backing > 0 && camera->backing < PATIENCE;
    if (way.speed <= CREEPING || is_waiting)
        return 0;
    fixed lately = max32(camera->speed, CREEPING);
    int32_t turn = share_of(turn_towards(way), ramp(CREEPING, TRAVELLING, way.speed));
    return share_of(turn, ramp(lately / 8 * 3, lately / 4 * 3, way.speed));
}

// It is keener than the leash, so as to keep up with what circles the ship.
static int32_t turn_to_watch(travel sight) {
    return clamp32(2 * turn_towards(sight), -FASTEST_TURN, FASTEST_TURN);
}

// The followed point keeps to the smoothed velocity, and is drawn back to the ship. So the ship
// moves in the picture as it speeds up or slows, and the engine's pulses do not jolt the world.
static void follow_axis(fixed *smoothed, fixed *slack, fixed velocity) {
    *smoothed = eased(*smoothed, velocity, VELOCITY_LAG);
    *slack = clamp32(eased(*slack + *smoothed - velocity, 0, SLACK_LAG), -MOST_SLACK, MOST_SLACK);
}

void chase_follow(chase_camera *camera, vec3 velocity, fixed height, vec3 focus) {
    travel way = travel_seen(camera->yaw, velocity);
    travel sight = travel_seen(camera->yaw, focus);
    bool is_backing = way.speed > CREEPING && -way.ahead > way.speed / 2 && sight.speed == 0;
    camera->backing = is_backing ? min32(camera->backing + 1, PATIENCE) : 0;
    int32_t turn = sight.speed == 0
                       ? turn_wanted(camera, way)
                       : share_of(turn_to_watch(sight), ramp(PASSING, WELL_APART, sight.speed));
    camera->turn = eased(camera->turn, turn, TURN_LAG);
    camera->yaw += (angle)camera->turn;

    follow_axis(&camera->velocity.x, &camera->slack.x, velocity.x);
    follow_axis(&camera->velocity.y, &camera->slack.y, velocity.y);
    follow_axis(&camera->velocity.z, &camera->slack.z, velocity.z);
    camera->speed = eased(camera->speed, min32(way.speed, FASTEST), SPEED_LAG);
    // It allows for its own lag in a climb, or the shadow would drop out of the picture.
    fixed climb = clamp32(-velocity.y, 0, HIGHEST / HEIGHT_LAG);
    camera->height =
        eased(camera->height, min32(height, HIGHEST) + climb * (HEIGHT_LAG - 1), HEIGHT_LAG);
}

void chase_transfer(transfer *stream, chase_camera *camera) {
    TRANSFER_ANY(stream, camera->yaw);
    TRANSFER_WITHIN(stream, camera->turn, -FASTEST_TURN, FASTEST_TURN);
    TRANSFER_WITHIN(stream, camera->backing, 0, PATIENCE);
    TRANSFER_WITHIN(stream, camera->velocity, -FASTEST, FASTEST);
    TRANSFER_WITHIN(stream, camera->slack, -MOST_SLACK, MOST_SLACK);
    TRANSFER_WITHIN(stream, camera->speed, 0, FASTEST);
    TRANSFER_ANY(stream, camera->height);
}

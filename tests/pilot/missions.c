// Whole sorties under the full assist. It prints the figures in docs/assists.md.
#include "pilot/rig.h"

#include "pilot/autopilot.h"
#include "pilot/gunsight.h"

enum { SORTIES = 20, OBJECTS = 10, REACTION_TICKS = 5, SIGHT = 14, FIRING_RANGE = 8 };

typedef enum { KEYBOARD, GAMEPAD, MOUSE } device;

static flat nearest_object(const flight_state *ship) {
    flat nearest = {SIGHT, 2 * SIGHT};
    for (int ahead = -SIGHT; ahead <= SIGHT; ahead++) {
        for (int across = -SIGHT; across <= SIGHT; across++) {
            flat offset;
            if (gunsight_spot(ship, across, ahead, &offset) && flat_length(offset) > 2 &&
                flat_length(offset) < flat_length(nearest))
                nearest = offset;
        }
    }
    return nearest;
}

// A player who looks three times a second, steers roughly at the nearest thing and holds fire
// when it is close. A mouse gets one shove at each look, and springs back in between.
static intent play(rig *r, device hands, int tick, intent last) {
    if (tick % REACTION_TICKS != 0)
        return hands == MOUSE ? (intent){last.x * 7 / 8, last.y * 7 / 8, last.buttons} : last;
    flat prey = nearest_object(&r->ship);
    float bearing = flat_bearing(prey) + (float)rig_roll(r, -10, 10) * DEGREE;
    bool close = flat_length(prey) < FIRING_RANGE;
    intent wish =
        hands == KEYBOARD ? keys_towards(bearing) : intent_towards(bearing, close ? 0.5F : 1);
    wish.buttons = close ? INTENT_FIRE : 0;
    return wish;
}

static void fly_sorties(device hands) {
    int ticks = 0;
    int shots = 0;
    for (int seed = 0; seed < SORTIES; seed++) {
        rig *r = rig_start(LANDER_ASSIST_FULL, seed);
        intent wish = {0};
        for (int tick = 0; r->events[LANDER_EVENT_DESTROYED] < OBJECTS; tick++, ticks++) {
            wish = play(r, hands, tick, wish);
            rig_tick(r, wish);
            assert_true(tick < 120 * SECOND);
        }
        rig_tick(r, (intent){.buttons = INTENT_LAND});
        rig_land(r, (intent){0});
        rig_hold(r, (intent){0}, 20 * SECOND);
        assert_in_range(r->game->fuel, LANDER_FULL_TANK - 32, LANDER_FULL_TANK);
        shots += r->events[LANDER_EVENT_SHOT];
    }
    print_message("%d objects took %d s and %d shots on average\n", OBJECTS,
                  ticks / SORTIES / SECOND, shots / SORTIES);
    assert_in_range(shots / SORTIES, OBJECTS, 20 * OBJECTS); // or the sortie runs at a loss
}

static void ten_objects_by_keyboard(void **state) {
    (void)state;
    fly_sorties(KEYBOARD);
}

static void ten_objects_by_gamepad(void **state) {
    (void)state;
    fly_sorties(GAMEPAD);
}

static void ten_objects_by_mouse(void **state) {
    (void)state;
    fly_sorties(MOUSE);
}

// Six minutes are enough for a second tank, the heavier gravities and falling rocks.
static void the_autopilot_survives_scores_and_refuels(void **state) {
    (void)state;
    enum { FLIGHTS = 30 };
    int score = 0;
    int crashes = 0;
    for (int seed = 0; seed < FLIGHTS; seed++) {
        rig *r = rig_start(LANDER_ASSIST_FULL, seed);
        autopilot pilot = {0};
        int refuels_at_first = 0;
        for (int tick = 1; tick <= 360 * SECOND; tick++) {
            rig_tick(r, autopilot_fly(&pilot, rig_status(r)));
            if (tick != 60 * SECOND)
                continue;
            assert_false(rig_crashed(r));
            assert_in_range(r->events[LANDER_EVENT_DESTROYED], 5, 100);
            refuels_at_first = r->events[LANDER_EVENT_REFUEL];
        }
        assert_true(r->events[LANDER_EVENT_REFUEL] > refuels_at_first);
        assert_in_range(r->game->score, 1000, 10000);
        score += r->game->score;
        crashes += r->events[LANDER_EVENT_CRASH];
    }
    print_message("%d flights: mean score %d, %d crashes\n", FLIGHTS, score / FLIGHTS, crashes);
    assert_in_range(crashes, 0, FLIGHTS); // two rocks a second are falling by the end
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_objects_by_keyboard),
        cmocka_unit_test(ten_objects_by_gamepad),
        cmocka_unit_test(ten_objects_by_mouse),
        cmocka_unit_test(the_autopilot_survives_scores_and_refuels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

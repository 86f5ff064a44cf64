#include "app/settings/settings.h"

#include <lander/replay.h>
#include <stdio.h>
#include <string.h>

#include "maths/fixed.h"
#include "render/picture.h"

#define ON_OR_OFF .choices = {"off", "on"}
#define PROGRESS_BITS .section = SECTION_PROGRESS, .high = INT16_MAX, .step = 1

const setting_traits SETTINGS[SETTING_COUNT] = {
    [SETTING_ASSIST] = {.key = "assist",
                        .label = "Assist",
                        .hint =
                            "Full flies where you point. Steady only limits the tilt. Off is 1987.",
                        .section = SECTION_GAME,
                        .is_for_next_game = true,
                        .initial = LANDER_ASSIST_FULL,
                        .choices = {[LANDER_ASSIST_OFF] = "off",
                                    [LANDER_ASSIST_STEADY] = "steady",
                                    [LANDER_ASSIST_FULL] = "full"}},
    [SETTING_SPEED] = {.key = "speed",
                       .label = "Game speed",
                       .hint = "Ticks a second. The original ran at about 15.",
                       .section = SECTION_GAME,
                       .is_for_next_game = true,
                       .initial = LANDER_TICKS_PER_SECOND,
                       .low = LANDER_MIN_SPEED,
                       .high = LANDER_MAX_SPEED,
                       .step = 5},
    [SETTING_DIFFICULTY] = {.key = "difficulty",
                            .label = "Difficulty",
                            .hint = "Of Invasion. Each has its own high scores.",
                            .section = SECTION_GAME,
                            .is_for_next_game = true,
                            .initial = DIFFICULTY_NORMAL,
                            .choices = {[DIFFICULTY_EASY] = "easy",
                                        [DIFFICULTY_NORMAL] = "normal",
                                        [DIFFICULTY_HARD] = "hard"}},
    [SETTING_GHOST] =
        {.key = "ghost",
         .label = "Ghost",
         .hint = "In a challenge, race the next medal's ghost or your own best run.",
         .section = SECTION_GAME,
         .initial = GHOST_MEDAL,
         .choices = {[GHOST_MEDAL] = "medal", [GHOST_BEST] = "best", [GHOST_OFF] = "off"}},
    [SETTING_VIEW] =
        {.key = "view",
         .label = "View",
         .hint = "Behind the ship, always facing north, or the picture of 1987.",
         .section = SECTION_PICTURE,
         .initial = VIEW_CHASE,
         .choices =
             {[VIEW_HORIZON] = "horizon", [VIEW_CLASSIC] = "classic", [VIEW_CHASE] = "chase"}},
    [SETTING_DISTANCE] = {.key = "distance",
                          .label = "View distance",
                          .hint = "In tiles. A shorter one is quicker to draw.",
                          .section = SECTION_PICTURE,
                          .initial = LANDER_MAX_DISTANCE,
                          .low = LANDER_MIN_DISTANCE,
                          .high = LANDER_MAX_DISTANCE,
                          .step = 32},
    [SETTING_SKY] = {.key = "sky",
                     .label = "Sky",
                     .hint = "The time of day. Left to vary, each game has its own.",
                     .section = SECTION_PICTURE,
                     .initial = 0,
                     .choices = {"varied", [1 + SKY_DAWN] = "dawn", [1 + SKY_DAY] = "day",
                                 [1 + SKY_DUSK] = "dusk", [1 + SKY_NIGHT] = "night"}},
    [SETTING_SHAKE] = {.key = "shake",
                       .label = "Shake and flashes",
                       .hint = "Turn them off for a steady picture.",
                       .section = SECTION_PICTURE,
                       .initial = true,
                       ON_OR_OFF},
    [SETTING_VOLUME] = {.key = "volume",
                        .label = "Volume",
                        .hint = "The loudness of all sound.",
                        .section = SECTION_SOUND,
                        .initial = 70,
                        .low = 0,
                        .high = 100,
                        .step = 10,
                        .is_percentage = true},
    [SETTING_MUTE] = {.key = "mute",
                      .label = "Mute",
                      .hint = "Silence, as in 1987.",
                      .section = SECTION_SOUND,
                      .initial = false,
                      ON_OR_OFF},
    [SETTING_MOUSE_SENSITIVITY] = {.key = "mouse_sensitivity",
                                   .label = "Mouse sensitivity",
                                   .hint = "How far the stick moves with the mouse.",
                                   .section = SECTION_CONTROLS,
                                   .initial = 100,
                                   .low = 10,
                                   .high = 500,
                                   .step = 10,
                                   .is_percentage = true},
    [SETTING_MOUSE_INVERT] = {.key = "mouse_invert",
                              .label = "Invert mouse",
                              .hint = "Push the mouse away to fly towards yourself.",
                              .section = SECTION_CONTROLS,
                              .initial = false,
                              ON_OR_OFF},
    [SETTING_MOUSE_SPRING] = {.key = "mouse_spring",
                              .label = "Mouse re-centres",
                              .hint = "With the full assist, the ship stops when the mouse rests.",
                              .section = SECTION_CONTROLS,
                              .initial = true,
                              ON_OR_OFF},
    [SETTING_MOUSE_BUTTONS] = {.key = "mouse_buttons",
                               .label = "Mouse buttons",
                               .hint = "With two, left and right together act as the middle one.",
                               .section = SECTION_CONTROLS,
                               .initial = 3,
                               .low = 2,
                               .high = 3,
                               .step = 1},
    [SETTING_DEAD_ZONE] = {.key = "dead_zone",
                           .label = "Pad dead zone",
                           .hint = "Raise it if the ship drifts while the stick is at rest.",
                           .section = SECTION_CONTROLS,
                           .initial = 20,
                           .low = 5,
                           .high = 50,
                           .step = 5,
                           .is_percentage = true},
    [SETTING_RUMBLE] = {.key = "rumble",
                        .label = "Pad rumble",
                        .hint = "Feel explosions and crashes.",
                        .section = SECTION_CONTROLS,
                        .initial = true,
                        ON_OR_OFF},
    [SETTING_LESSONS_PASSED] = {.key = "lessons_passed",
                                .hint = "Progress in flight school, one bit for each lesson.",
                                PROGRESS_BITS},
    [SETTING_ISLANDS_REACHED] = {.key = "islands_reached",
                                 .hint = "Progress in Invasion, one bit for each island.",
                                 PROGRESS_BITS},
    [SETTING_ENEMIES_MET] = {.key = "enemies_met",
                             .hint = "The pages of Invasion's guide, one bit for each enemy.",
                             PROGRESS_BITS},
};

void settings_reset(settings *all) {
    for (setting which = 0; which < SETTING_COUNT; which++)
        all->value[which] = SETTINGS[which].initial;
    all->shapes[0] = '\0';
    for (action what = 0; what < ACTION_COUNT; what++)
        all->bound[what] = ACTIONS[what].initial;
}

int setting_choice_count(setting which) {
    int count = 0;
    while (count < MAX_CHOICES && SETTINGS[which].choices[count])
        count++;
    return count;
}

int32_t setting_stepped(setting which, int32_t value, int direction) {
    const setting_traits *traits = &SETTINGS[which];
    int count = setting_choice_count(which);
    if (count > 0)
        return (value + direction + count) % count;
    if (traits->high - traits->low == 1)
        return value == traits->low ? traits->high : traits->low;
    return clamp32(value + direction * traits->step, traits->low, traits->high);
}

void setting_write(setting which, int32_t value, char text[SETTING_TEXT_SIZE]) {
    if (setting_choice_count(which) > 0)
        snprintf(text, SETTING_TEXT_SIZE, "%s", SETTINGS[which].choices[value]);
    else
        snprintf(text, SETTING_TEXT_SIZE, "%d%s", (int)value,
                 SETTINGS[which].is_percentage ? "%" : "");
}

static bool read_choice(setting which, slice text, int32_t *value) {
    static const char *const OFF_AND_ON[] = {"no", "yes", "false", "true", "0", "1"};
    for (int32_t i = 0; i < setting_choice_count(which); i++) {
        if (slice_match(text, SETTINGS[which].choices[i])) {
            *value = i;
            return true;
        }
    }
    bool is_switch = strcmp(SETTINGS[which].choices[1], "on") == 0;
    for (size_t i = 0; is_switch && i < sizeof OFF_AND_ON / sizeof *OFF_AND_ON; i++) {
        if (slice_match(text, OFF_AND_ON[i])) {
            *value = (int32_t)(i % 2);
            return true;
        }
    }
    return false;
}

bool setting_read(setting which, slice text, int32_t *value) {
    const setting_traits *traits = &SETTINGS[which];
    if (setting_choice_count(which) > 0)
        return read_choice(which, text, value);
    if (traits->is_percentage && text.size > 0 && text.start[text.size - 1] == '%')
        text = slice_trim((slice){text.start, text.size - 1});
    int64_t number;
    if (!slice_number(text, 10, traits->low, traits->high, &number))
        return false;
    *value = (int32_t)number;
    return true;
}

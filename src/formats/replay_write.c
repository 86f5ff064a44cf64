#include "formats/replay_write.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/invasion_text.h"

const char *lander_assist_name(lander_assist assist) {
    if (assist == LANDER_ASSIST_OFF)
        return "off";
    return assist == LANDER_ASSIST_STEADY ? "steady" : "full";
}

// Adds the lines on how it was played to the `length` bytes already there.
static size_t add_claims(char out[LANDER_LINE_SIZE], int length, lander_replay_info info) {
    return (size_t)length + (size_t)snprintf(out + length, (size_t)(LANDER_LINE_SIZE - length),
                                             "speed %d\nassist %s\n%s%s", info.speed,
                                             lander_assist_name(info.assist),
                                             info.practice ? "practice\n" : "",
                                             info.rewound ? "rewound\n" : "");
}

size_t replay_write_info(char out[LANDER_LINE_SIZE], int version, lander_replay_info info) {
    int length = snprintf(out, LANDER_LINE_SIZE,
                          "lander-replay %d\nseed %08" PRIx32 " %08" PRIx32 "\nscore %" PRId32 "\n",
                          version, info.start.seed.a, info.start.seed.b, info.start.score);
    return add_claims(out, length, info);
}

size_t replay_write_invasion(char out[LANDER_LINE_SIZE], invasion_setup setup,
                             lander_replay_info info) {
    int length = snprintf(
        out, LANDER_LINE_SIZE,
        "lander-replay 2\nmode invasion\nrules %d\ndifficulty %s\nisland %d\nseed %08" PRIx32
        " %08" PRIx32 "\n",
        (int)setup.rules, difficulty_name(setup.level), (int)setup.island + 1, setup.seed.a,
        setup.seed.b);
    return add_claims(out, length, info);
}

size_t lander_replay_write_info(char out[LANDER_LINE_SIZE], lander_replay_info info) {
    return replay_write_info(out, 1, info);
}

// Other bits mean nothing to the mode's rules, so the line still plays right. A comment tells of
// them.
size_t replay_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks,
                          unsigned known) {
    static const char BUTTONS[REPLAY_BUTTONS + 1][5] = {"",   "F",   "H",   "HF",  "T",  "TF",
                                                        "TH", "THF", "S",   "FS",  "HS", "HFS",
                                                        "TS", "TFS", "THS", "THFS"};
    unsigned buttons = input.buttons & known;
    char remark[sizeof " # and unknown buttons 0xff"] = "";
    if (buttons != input.buttons)
        snprintf(remark, sizeof remark, " # and unknown buttons 0x%02x",
                 (uint8_t)(input.buttons & ~known));
    return (size_t)snprintf(out, LANDER_LINE_SIZE, "%" PRIu32 " %d %d %s%s%s%s\n", ticks,
                            input.x < LANDER_STICK_MAX ? input.x : LANDER_STICK_MAX,
                            input.y < LANDER_STICK_MAX ? input.y : LANDER_STICK_MAX,
                            buttons ? BUTTONS[buttons & REPLAY_BUTTONS] : "-",
                            buttons & LANDER_MISSILE ? "M" : "", buttons & LANDER_BLAST ? "B" : "",
                            remark);
}

size_t lander_replay_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks) {
    return replay_write_input(out, input, ticks, REPLAY_BUTTONS);
}

size_t lander_replay_write_check(char out[LANDER_LINE_SIZE], lander_check check) {
    if (check.is_result)
        return (size_t)snprintf(out, LANDER_LINE_SIZE,
                                "result %" PRIu32 " %08" PRIx32 " %" PRId32 "\n", check.tick,
                                check.checksum, check.score);
    return (size_t)snprintf(out, LANDER_LINE_SIZE, "check %" PRIu32 " %08" PRIx32 "\n", check.tick,
                            check.checksum);
}

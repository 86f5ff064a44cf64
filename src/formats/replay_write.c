#include "formats/replay_write.h"

#include <inttypes.h>
#include <stdio.h>

const char *lander_assist_name(lander_assist assist) {
    if (assist == LANDER_ASSIST_OFF)
        return "off";
    return assist == LANDER_ASSIST_STEADY ? "steady" : "full";
}

size_t replay_write_info(char out[LANDER_LINE_SIZE], int version, lander_replay_info info) {
    return (size_t)snprintf(out, LANDER_LINE_SIZE,
                            "lander-replay %d\nseed %08" PRIx32 " %08" PRIx32 "\nscore %" PRId32
                            "\nspeed %d\nassist %s\n%s%s",
                            version, info.start.seed.a, info.start.seed.b, info.start.score,
                            info.speed, lander_assist_name(info.assist),
                            info.practice ? "practice\n" : "", info.rewound ? "rewound\n" : "");
}

size_t lander_replay_write_info(char out[LANDER_LINE_SIZE], lander_replay_info info) {
    return replay_write_info(out, 1, info);
}

// Other bits mean nothing to the 1987 rules, so the line still plays right. A comment tells of
// them.
size_t lander_replay_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks) {
    static const char BUTTONS[REPLAY_BUTTONS + 1][5] = {"-",  "F",   "H",   "HF",  "T",  "TF",
                                                        "TH", "THF", "S",   "FS",  "HS", "HFS",
                                                        "TS", "TFS", "THS", "THFS"};
    char remark[sizeof " # and unknown buttons 0xff"] = "";
    if (input.buttons & ~REPLAY_BUTTONS)
        snprintf(remark, sizeof remark, " # and unknown buttons 0x%02x",
                 input.buttons & ~(unsigned)REPLAY_BUTTONS);
    return (size_t)snprintf(out, LANDER_LINE_SIZE, "%" PRIu32 " %d %d %s%s\n", ticks,
                            input.x < LANDER_STICK_MAX ? input.x : LANDER_STICK_MAX,
                            input.y < LANDER_STICK_MAX ? input.y : LANDER_STICK_MAX,
                            BUTTONS[input.buttons & REPLAY_BUTTONS], remark);
}

size_t lander_replay_write_check(char out[LANDER_LINE_SIZE], lander_check check) {
    if (check.is_result)
        return (size_t)snprintf(out, LANDER_LINE_SIZE,
                                "result %" PRIu32 " %08" PRIx32 " %" PRId32 "\n", check.tick,
                                check.checksum, check.score);
    return (size_t)snprintf(out, LANDER_LINE_SIZE, "check %" PRIu32 " %08" PRIx32 "\n", check.tick,
                            check.checksum);
}

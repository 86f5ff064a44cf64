#include "options.h"

#include <getopt.h>
#include <lander/horizon.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "formats/assist_name.h"

const char USAGE[] =
    "Usage: lander [OPTION]...                   play\n"
    "       lander watch FILE                    watch a replay, and take it over if you like\n"
    "       lander verify [--json] FILE...       run replays again, and test their checksums\n"
    "       lander trace FILE                    print the state after each tick\n"
    "       lander render FILE -o OUT            make a picture, a sound or a video\n"
    "\n"
    "To play or watch:\n"
    "  --view classic|horizon     the 1987 picture, or the whole world (also for render)\n"
    "  --assist off|steady|full   how much the game helps you to fly\n"
    "  --shapes FILE              an OBJ file, or your copy of the 1987 program\n"
    "                             (also for trace and render)\n"
    "  --record FILE              write the replay here as well\n"
    "  --new-game                 fly at once, past the title\n"
    "\n"
    "To render:\n"
    "  -o, --output OUT           .png, .wav, .gif, .mp4 or .webm; NAME%04d.png for a series\n"
    "  --tick N                   the tick of a single picture; the last by default\n"
    "  --from N, --to N           the ticks at which to start and to end\n"
    "  --fps N                    pictures a second, up to 240\n"
    "  --size WxH                 from 320x200 to 7680x4320, either way up\n"
    "\n"
    "  -h, --help                 show this\n"
    "  --version                  show the version\n"
    "\n"
    "In the game, Escape pauses and frees the mouse, and Help lists the controls.\n"
    "Exit status: 0 for success, 1 for a failure or a bad file, 2 for wrong usage.\n";

enum { MAX_FPS = 240, IS_FILE = 1 };

static const char *const COMMANDS[] = {"", "watch", "trace", "verify", "render"};

// The options that each command takes, by their letters below.
static const char *const ACCEPTED[] = {"vasrn", "vasr", "s", "j", "vsotfepz"};

static const struct option OPTIONS[] = {
    {"view", required_argument, NULL, 'v'},
    {"assist", required_argument, NULL, 'a'},
    {"shapes", required_argument, NULL, 's'},
    {"record", required_argument, NULL, 'r'},
    {"new-game", no_argument, NULL, 'n'},
    {"json", no_argument, NULL, 'j'},
    {"output", required_argument, NULL, 'o'},
    {"tick", required_argument, NULL, 't'},
    {"from", required_argument, NULL, 'f'},
    {"to", required_argument, NULL, 'e'},
    {"fps", required_argument, NULL, 'p'},
    {"size", required_argument, NULL, 'z'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {0},
};

bool usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("lander: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs(" (see lander --help)\n", stderr);
    va_end(arguments);
    return false;
}

static const char *name_of(int letter) {
    const struct option *known = OPTIONS;
    while (known->val != letter)
        known++;
    return known->name;
}

static bool read_number(int letter, const char *text, int low, int high, int64_t *number) {
    return slice_number(slice_of(text), 10, low, high, number) ||
           usage_error("--%s takes a whole number from %d to %d, not \"%s\"", name_of(letter), low,
                       high, text);
}

static bool read_size(options *given, const char *text) {
    slice rest = slice_of(text);
    slice width = slice_take(&rest, strchr(text, 'X') ? 'X' : 'x');
    if (slice_number(width, 10, 1, INT32_MAX, &given->width) &&
        slice_number(rest, 10, 1, INT32_MAX, &given->height) &&
        lander_horizon_fits((int)given->width, (int)given->height))
        return true;
    return usage_error("--size takes WxH from %dx%d to %dx%d, either way up, not \"%s\"",
                       LANDER_HORIZON_MIN_LONG, LANDER_HORIZON_MIN_SHORT, LANDER_HORIZON_MAX_LONG,
                       LANDER_HORIZON_MAX_SHORT, text);
}

static bool read_option(options *given, int letter, const char *value) {
    lander_assist assist;
    switch (letter) {
    case 's': given->shapes = value; return true;
    case 'r': given->record = value; return true;
    case 'o': given->output = value; return true;
    case 'n': return given->new_game = true;
    case 'j': return given->json = true;
    case 't': return read_number(letter, value, 0, LANDER_MAX_REPLAY_TICKS, &given->tick);
    case 'f': return read_number(letter, value, 0, LANDER_MAX_REPLAY_TICKS, &given->from);
    case 'e': return read_number(letter, value, 0, LANDER_MAX_REPLAY_TICKS, &given->to);
    case 'p': return read_number(letter, value, 1, MAX_FPS, &given->fps);
    case 'z': return read_size(given, value);
    case 'a':
        given->assist = value;
        return assist_named(slice_of(value), &assist) ||
               usage_error("--assist takes off, steady or full, not \"%s\"", value);
    default:
        given->view = value;
        return slice_match(slice_of(value), "classic") || slice_match(slice_of(value), "horizon") ||
               usage_error("--view takes classic or horizon, not \"%s\"", value);
    }
}

// "-hop.replay" is plainly a file, with or without -- before it.
static bool is_dashed_replay(const char *argument) {
    const char *extension = strrchr(argument, '.');
    return argument[0] == '-' && !strchr(argument, '=') && extension &&
           slice_match(slice_of(extension), ".replay");
}

static int next_argument(int argc, char **argv) {
    if (optind < argc && is_dashed_replay(argv[optind])) {
        optarg = argv[optind++];
        return IS_FILE;
    }
    return getopt_long(argc, argv, "-:ho:", OPTIONS, NULL);
}

static bool check_command(options *given, const char *letters) {
    for (command what = COMMAND_WATCH; what <= COMMAND_RENDER && given->file_count > 0; what++)
        if (strcmp(given->files[0], COMMANDS[what]) == 0)
            given->what = what;
    if (given->what == COMMAND_PLAY && given->file_count > 0)
        return usage_error("\"%s\" is not a command; they are watch, verify, trace and render",
                           given->files[0]);
    const char *name = given->what == COMMAND_PLAY ? "playing" : COMMANDS[given->what];
    size_t accepted = strspn(letters, ACCEPTED[given->what]);
    if (letters[accepted])
        return usage_error("--%s is not for %s", name_of(letters[accepted]), name);
    if (given->what == COMMAND_PLAY)
        return true;
    given->files++;
    if (--given->file_count == 0 || (given->file_count > 1 && given->what != COMMAND_VERIFY))
        return usage_error("%s takes %s", name,
                           given->what == COMMAND_VERIFY ? "one or more replays" : "one replay");
    return given->what != COMMAND_RENDER || given->output || usage_error("render needs -o OUT");
}

bool options_read(options *given, int argc, char **argv) {
    *given = (options){.files = argv,
                       .tick = NOT_GIVEN,
                       .from = NOT_GIVEN,
                       .to = NOT_GIVEN,
                       .fps = NOT_GIVEN,
                       .width = NOT_GIVEN,
                       .height = NOT_GIVEN};
    char letters[sizeof OPTIONS / sizeof *OPTIONS] = "";
    for (int letter, at = optind; (letter = next_argument(argc, argv)) != -1; at = optind) {
        if (letter == '?' || letter == ':')
            return usage_error(letter == ':' ? "%s needs a value" : "unknown option %s", argv[at]);
        if (letter == 'h' || letter == 'V') {
            given->what = letter == 'h' ? COMMAND_HELP : COMMAND_VERSION;
            return true;
        }
        if (letter == IS_FILE)
            given->files[given->file_count++] = optarg;
        else if (!read_option(given, letter, optarg))
            return false;
        else if (!strchr(letters, letter))
            letters[strlen(letters)] = (char)letter;
    }
    while (optind < argc)
        given->files[given->file_count++] = argv[optind++];
    return check_command(given, letters);
}

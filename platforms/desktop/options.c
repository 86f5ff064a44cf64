#include "options.h"

#include <getopt.h>
#include <lander/classic.h>
#include <lander/horizon.h>
#include <lander/replay.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char USAGE[] =
    "Usage: lander [OPTION]...                   play\n"
    "       lander invasion [--difficulty easy|normal|hard]\n"
    "                                            begin the campaign\n"
    "       lander challenge [WHICH [--print]]   list the challenges, or fly or print one\n"
    "       lander watch FILE                    watch a replay, and take it over if you like\n"
    "       lander verify [--json] FILE...       run replays again, and test their checksums\n"
    "       lander trace FILE                    print the state after each tick\n"
    "       lander render FILE -o OUT            make a picture, a sound or a video\n"
    "       lander explain FILE --tick N         tell how that tick's 1987 picture is painted\n"
    "       lander backup FILE                   put all games, scores and settings in one file\n"
    "       lander restore FILE                  add what a backup holds to what is here\n"
    "\n"
    "WHICH is a name from that list, a file, daily, or a date as 2027-03-14.\n"
    "\n"
    "To play or watch:\n"
    "  --view chase|horizon|classic\n"
    "                             behind the ship, facing north, or the 1987 picture\n"
    "                             (also for render, where horizon is the default)\n"
    "  --assist off|steady|full   how much the game helps you to fly\n"
    "  --shapes FILE              a glTF, OBJ, STL or zip file, or the 1987 program\n"
    "                             (also for trace, render and explain)\n"
    "  --record FILE              write the replay here as well, or beside it if it is taken\n"
    "  --fullscreen               fill the screen\n"
    "  --new-game                 fly at once, past the title\n"
    "\n"
    "To render:\n"
    "  -o, --output OUT           .png, .wav, .gif, .mp4 or .webm; NAME%04d.png for a series\n"
    "  --tick N                   the tick of a single picture; the last by default\n"
    "  --from N, --to N           the ticks at which to start and to end\n"
    "  --fps N                    pictures a second, up to 240\n"
    "  --size WxH                 from 320x200 to 7680x4320, either way up\n"
    "  --gauges                   add the gauges\n"
    "\n"
    "To explain:\n"
    "  --pixel X,Y                only what painted that pixel, with all of its working\n"
    "  --json                     the draws as JSON\n"
    "\n"
    "  -h, --help                 show this\n"
    "  --version                  show the version\n"
    "\n"
    "In the game, Escape pauses and frees the mouse, and Help lists the controls.\n"
    "Exit status: 0 for success, 1 for a failure or a bad file, 2 for wrong usage.\n";

enum { MAX_FPS = 240 };

static const char *const COMMANDS[COMMAND_HELP] = {
    [COMMAND_INVASION] = "invasion", [COMMAND_CHALLENGE] = "challenge",
    [COMMAND_WATCH] = "watch",       [COMMAND_VERIFY] = "verify",
    [COMMAND_TRACE] = "trace",       [COMMAND_RENDER] = "render",
    [COMMAND_EXPLAIN] = "explain",   [COMMAND_BACKUP] = "backup",
    [COMMAND_RESTORE] = "restore",
};

typedef enum {
    OPTION_VIEW,
    OPTION_ASSIST,
    OPTION_DIFFICULTY,
    OPTION_SHAPES,
    OPTION_RECORD,
    OPTION_NEW_GAME,
    OPTION_FULLSCREEN,
    OPTION_JSON,
    OPTION_PRINT,
    OPTION_OUTPUT,
    OPTION_TICK,
    OPTION_FROM,
    OPTION_TO,
    OPTION_FPS,
    OPTION_SIZE,
    OPTION_GAUGES,
    OPTION_PIXEL,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

// Sets of commands.
enum {
    PLAY = 1 << COMMAND_PLAY,
    CHALLENGE = 1 << COMMAND_CHALLENGE,
    INVASION = 1 << COMMAND_INVASION,
    WATCH = 1 << COMMAND_WATCH,
    VERIFY = 1 << COMMAND_VERIFY,
    TRACE = 1 << COMMAND_TRACE,
    RENDER = 1 << COMMAND_RENDER,
    EXPLAIN = 1 << COMMAND_EXPLAIN,
    IN_WINDOW = PLAY | INVASION | CHALLENGE | WATCH,
};

static const struct {
    const char *name;
    bool has_value;
    unsigned commands;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_VIEW] = {.name = "view", .has_value = true, .commands = IN_WINDOW | RENDER},
    [OPTION_ASSIST] = {.name = "assist", .has_value = true, .commands = IN_WINDOW},
    [OPTION_DIFFICULTY] = {.name = "difficulty", .has_value = true, .commands = INVASION},
    [OPTION_SHAPES] = {.name = "shapes",
                       .has_value = true,
                       .commands = IN_WINDOW | TRACE | RENDER | EXPLAIN},
    [OPTION_RECORD] = {.name = "record", .has_value = true, .commands = IN_WINDOW},
    [OPTION_NEW_GAME] = {.name = "new-game", .commands = PLAY},
    [OPTION_FULLSCREEN] = {.name = "fullscreen", .commands = IN_WINDOW},
    [OPTION_JSON] = {.name = "json", .commands = VERIFY | EXPLAIN},
    [OPTION_PRINT] = {.name = "print", .commands = CHALLENGE},
    [OPTION_OUTPUT] = {.name = "output", .has_value = true, .commands = RENDER},
    [OPTION_TICK] = {.name = "tick", .has_value = true, .commands = RENDER | EXPLAIN},
    [OPTION_FROM] = {.name = "from", .has_value = true, .commands = RENDER},
    [OPTION_TO] = {.name = "to", .has_value = true, .commands = RENDER},
    [OPTION_FPS] = {.name = "fps", .has_value = true, .commands = RENDER},
    [OPTION_SIZE] = {.name = "size", .has_value = true, .commands = RENDER},
    [OPTION_GAUGES] = {.name = "gauges", .commands = RENDER},
    [OPTION_PIXEL] = {.name = "pixel", .has_value = true, .commands = EXPLAIN},
    [OPTION_HELP] = {.name = "help"},
    [OPTION_VERSION] = {.name = "version"},
};

// What getopt_long returns: for a file, and for a long option, plus its option_id.
enum { FOUND_FILE = 1, FOUND_LONG_OPTION = 256 };

bool usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("lander: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs(" (see lander --help)\n", stderr);
    va_end(arguments);
    return false;
}

static bool read_number(option_id id, const char *text, int low, int high, int64_t *number) {
    return slice_number(slice_of(text), 10, low, high, number) ||
           usage_error("--%s takes a whole number from %d to %d, not \"%s\"", OPTIONS[id].name, low,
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

static bool read_pixel(options *given, const char *text) {
    slice rest = slice_of(text);
    return (slice_number(slice_take(&rest, ','), 10, 0, LANDER_CLASSIC_WIDTH - 1,
                         &given->pixel_x) &&
            slice_number(slice_trim(rest), 10, 0, LANDER_PLAY_HEIGHT - 1, &given->pixel_y)) ||
           usage_error("--pixel takes X,Y in the play area, from 0,0 to %d,%d, not \"%s\"",
                       LANDER_CLASSIC_WIDTH - 1, LANDER_PLAY_HEIGHT - 1, text);
}

static bool read_view(options *given, const char *text) {
    static const char *const VIEWS[] = {
        [VIEW_CHASE] = "chase", [VIEW_HORIZON] = "horizon", [VIEW_CLASSIC] = "classic"};
    int view = slice_find(slice_of(text), VIEWS, sizeof VIEWS / sizeof *VIEWS);
    if (view < 0)
        return usage_error("--view takes chase, horizon or classic, not \"%s\"", text);
    given->view_name = VIEWS[view];
    given->view = (view_kind)view;
    return true;
}

static bool read_assist(options *given, const char *text) {
    lander_assist assist;
    given->assist = text;
    return assist_named(slice_of(text), &assist) ||
           usage_error("--assist takes off, steady or full, not \"%s\"", text);
}

static bool read_difficulty(options *given, const char *text) {
    difficulty_level level;
    given->difficulty = text;
    return difficulty_named(slice_of(text), &level) ||
           usage_error("--difficulty takes easy, normal or hard, not \"%s\"", text);
}

static bool read_option(options *given, option_id id, const char *value) {
    switch (id) {
    case OPTION_VIEW: return read_view(given, value);
    case OPTION_ASSIST: return read_assist(given, value);
    case OPTION_DIFFICULTY: return read_difficulty(given, value);
    case OPTION_TICK: return read_number(id, value, 0, LANDER_MAX_REPLAY_TICKS, &given->tick);
    case OPTION_FROM: return read_number(id, value, 0, LANDER_MAX_REPLAY_TICKS, &given->start);
    case OPTION_TO: return read_number(id, value, 0, LANDER_MAX_REPLAY_TICKS, &given->end);
    case OPTION_FPS: return read_number(id, value, 1, MAX_FPS, &given->fps);
    case OPTION_SIZE: return read_size(given, value);
    case OPTION_PIXEL: return read_pixel(given, value);
    case OPTION_SHAPES: given->shapes = value; break;
    case OPTION_RECORD: given->record = value; break;
    case OPTION_OUTPUT: given->output = value; break;
    case OPTION_NEW_GAME: given->new_game = true; break;
    case OPTION_FULLSCREEN: given->fullscreen = true; break;
    case OPTION_JSON: given->json = true; break;
    case OPTION_PRINT: given->print = true; break;
    case OPTION_GAUGES: given->gauges = true; break;
    case OPTION_HELP: given->command = COMMAND_HELP; break;
    case OPTION_VERSION: given->command = COMMAND_VERSION; break;
    case OPTION_COUNT: break;
    }
    return true;
}

// "-hop.replay" is plainly a file, with or without -- before it.
static bool is_dashed_replay(const char *argument) {
    const char *extension = strrchr(argument, '.');
    return argument[0] == '-' && !strchr(argument, '=') && extension &&
           slice_match(slice_of(extension), ".replay");
}

static int next_argument(int argc, char **argv) {
    static struct option known[OPTION_COUNT + 1];
    if (optind < argc && is_dashed_replay(argv[optind])) {
        optarg = argv[optind++];
        return FOUND_FILE;
    }
    for (int id = 0; id < OPTION_COUNT; id++)
        known[id] = (struct option){
            .name = OPTIONS[id].name,
            .has_arg = OPTIONS[id].has_value ? required_argument : no_argument,
            .val = FOUND_LONG_OPTION + id,
        };
    int found = getopt_long(argc, argv, "-:ho:", known, NULL);
    switch (found) {
    case 'h': return FOUND_LONG_OPTION + OPTION_HELP;
    case 'o': return FOUND_LONG_OPTION + OPTION_OUTPUT;
    default: return found;
    }
}

static bool check_options(const bool is_given[OPTION_COUNT], command kind, const char *name) {
    for (int id = 0; id < OPTION_COUNT; id++)
        if (is_given[id] && !(OPTIONS[id].commands & 1U << kind))
            return usage_error("--%s is not for %s", OPTIONS[id].name, name);
    return true;
}

// COMMAND_PLAY, which has no name, if there is none.
static command command_named(const char *name) {
    for (command kind = 0; kind < COMMAND_HELP; kind++)
        if (COMMANDS[kind] && strcmp(name, COMMANDS[kind]) == 0)
            return kind;
    return COMMAND_PLAY;
}

// Takes the command off the front of the files.
static bool read_command(options *given, const bool is_given[OPTION_COUNT]) {
    if (given->file_count == 0)
        return check_options(is_given, COMMAND_PLAY, "playing");
    command kind = command_named(given->files[0]);
    if (kind == COMMAND_PLAY)
        return usage_error("\"%s\" is not a command; they are invasion, challenge, watch, verify, "
                           "trace, render, explain, backup and restore",
                           given->files[0]);
    given->command = kind;
    given->files++;
    given->file_count--;
    if (!check_options(is_given, kind, COMMANDS[kind]))
        return false;
    if (kind == COMMAND_INVASION)
        return given->file_count == 0 || usage_error("invasion takes only options");
    if (kind == COMMAND_CHALLENGE)
        return given->file_count == 1 || (given->file_count == 0 && !given->print) ||
               usage_error("challenge takes one name, file or date");
    if (kind == COMMAND_BACKUP || kind == COMMAND_RESTORE)
        return given->file_count == 1 || usage_error("%s takes one file", COMMANDS[kind]);
    if (kind == COMMAND_VERIFY)
        return given->file_count > 0 || usage_error("verify takes one or more replays");
    if (given->file_count != 1)
        return usage_error("%s takes one replay", COMMANDS[kind]);
    return kind != COMMAND_RENDER || given->output || usage_error("render needs -o OUT");
}

bool options_read(options *given, int argc, char **argv) {
    *given = (options){.command = COMMAND_PLAY,
                       .files = argv,
                       .view = VIEW_HORIZON,
                       .tick = NOT_GIVEN,
                       .start = NOT_GIVEN,
                       .end = NOT_GIVEN,
                       .fps = NOT_GIVEN,
                       .width = NOT_GIVEN,
                       .height = NOT_GIVEN,
                       .pixel_x = NOT_GIVEN};
    bool is_given[OPTION_COUNT] = {false};
    for (int found, index = optind; (found = next_argument(argc, argv)) != -1; index = optind) {
        if (found == FOUND_FILE) {
            given->files[given->file_count++] = optarg;
            continue;
        }
        if (found < FOUND_LONG_OPTION)
            return usage_error(found == ':' ? "%s needs a value" : "unknown option %s",
                               argv[index]);
        option_id id = (option_id)(found - FOUND_LONG_OPTION);
        is_given[id] = true;
        if (!read_option(given, id, optarg))
            return false;
        if (id == OPTION_HELP || id == OPTION_VERSION)
            return true;
    }
    while (optind < argc)
        given->files[given->file_count++] = argv[optind++];
    return read_command(given, is_given);
}

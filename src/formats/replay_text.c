// The reader gathers one line at a time, so it needs no more memory for a long replay than for a
// short one. A mode's own lines and buttons come from its row of MODE_RULES.
#include "formats/replay_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/digits.h"
#include "formats/challenge_text.h"
#include "modes/simulation.h"

enum { NEWEST_VERSION = 3, LONGEST_LINE = 120, LONGEST_CHALLENGE_LINE = 2 * LONGEST_TEXT };

// In the order in which they are written.
static const struct {
    char letter;
    uint8_t button;
} BUTTONS[] = {{'T', LANDER_THRUST}, {'H', LANDER_HOVER},   {'F', LANDER_FIRE},
               {'S', LANDER_START},  {'M', LANDER_MISSILE}, {'B', LANDER_BLAST},
               {'R', LANDER_BOOST},  {'W', LANDER_WINCH}};
enum { BUTTON_COUNT = sizeof BUTTONS / sizeof *BUTTONS };

// Lines that may come only once.
enum {
    SEEN_SEED = 1,
    SEEN_SCORE = 2,
    SEEN_MODE = 4,
    SEEN_SPEED = 8,
    SEEN_ASSIST = 16,
    SEEN_RESULT = 32,
    SEEN_SEATS = 64
};

// The private part of a lander_replay_reader.
typedef struct {
    lander_replay_sink sink;
    void (*second_input)(void *user, lander_input input, uint32_t ticks);
    size_t size; // of all that has been fed
    uint32_t line_number;
    unsigned seen;
    bool is_newer, is_head_closed, ends_mid_line;

    char text[LONGEST_CHALLENGE_LINE]; // the line with its comment, since a name may hold a #
    size_t length;
    bool in_comment;
    char previous;

    // A mode's lines may come before it is named, so each mode gathers its own.
    int32_t seats;
    game_mode mode;
    game_setup setups[MODE_COUNT];
    unsigned mode_lines_seen[MODE_COUNT];
    bool has_course_lines;
    challenge course;
    challenge_reader course_reader;
} reader_state;

static reader_state *state_of(const lander_replay_reader *reader) {
    _Static_assert(sizeof(reader_state) <= sizeof reader->state, "it fits");
    return (reader_state *)(void *)&reader->state;
}

// A line on its way through: what is left of it, and where a complaint goes.
typedef struct {
    lander_replay_reader *reader;
    reader_state *state;
    slice rest;
    lander_error *error;
} line_in;

#define REFUSE(in, ...) error_at((in)->error, (in)->state->line_number, __VA_ARGS__)
#define REFUSE_AS_NEWER(in, ...) ((in)->state->is_newer = true, REFUSE(in, __VA_ARGS__))

static bool take_number(line_in *line, const char *what, int32_t low, int32_t high,
                        int32_t *number) {
    slice field = slice_take_field(&line->rest);
    int64_t value = 0;
    if (field.size == 0)
        return REFUSE(line, "the %s is missing", what);
    if (!slice_number(field, 10, low, high, &value))
        return REFUSE(line, "the %s must be a whole number from %ld to %ld, not \"%.*s\"", what,
                      (long)low, (long)high, QUOTED(field));
    *number = (int32_t)value;
    return true;
}

static bool take_hexadecimal(line_in *line, const char *what, uint32_t *word) {
    slice field = slice_take_field(&line->rest);
    int64_t number;
    if (!slice_number(field, 16, 0, UINT32_MAX, &number))
        return REFUSE(line, "the %s must be up to 8 hexadecimal digits, not \"%.*s\"", what,
                      QUOTED(field));
    *word = (uint32_t)number;
    return true;
}

static bool read_header(line_in *line, slice first) {
    int32_t version = 0;
    if (!slice_match(first, "lander-replay"))
        return REFUSE(line, "not a Lander replay: it should start with \"lander-replay 1\"");
    if (!take_number(line, "version", 1, INT32_MAX, &version))
        return false;
    line->reader->version = version;
    line->state->course_reader.version = version - 1;
    return version <= NEWEST_VERSION ||
           REFUSE_AS_NEWER(line,
                           "this replay is of version %ld, from a newer Lander; this one reads up "
                           "to version %d",
                           (long)version, NEWEST_VERSION);
}

// The start may be given by the replay's own lines, by the challenge's, or alike by both.
static bool settle_course(line_in *line) {
    reader_state *state = line->state;
    lander_start *start = &state->course.start;
    lander_start given = line->reader->info.start;
    bool has_seed = state->seen & SEEN_SEED;
    bool has_score = state->seen & SEEN_SCORE;
    if (has_seed && !challenge_has_stated(&state->course_reader, "seed"))
        start->seed = given.seed;
    if (has_score && !challenge_has_stated(&state->course_reader, "score"))
        start->score = given.score;
    line->reader->info.start = *start;
    if (has_seed && (given.seed.a != start->seed.a || given.seed.b != start->seed.b))
        return REFUSE(line, "the replay's seed is not its challenge's");
    if (has_score && given.score != start->score)
        return REFUSE(line, "the replay's score is not its challenge's");
    state->mode = setup_challenge(&state->course).mode;
    return challenge_end_reading(&state->course_reader, state->line_number, line->error);
}

static bool settle_mode(line_in *line) {
    reader_state *state = line->state;
    if (!(state->seen & SEEN_MODE))
        return REFUSE(line, "version %d needs a line such as \"mode challenge\" before any input",
                      line->reader->version);
    for (game_mode other = 0; other < MODE_COUNT; other++)
        for (int i = 0; other != state->mode && i < MODE_RULES[other]->line_count; i++)
            if (state->mode_lines_seen[other] >> i & 1)
                return REFUSE(line, "\"%s\" needs \"mode %s\"", MODE_RULES[other]->lines[i].keyword,
                              MODE_RULES[other]->name);
    if (state->mode == MODE_CHALLENGE)
        return settle_course(line);
    if (state->has_course_lines)
        return REFUSE(line, "\"challenge\" lines need \"mode challenge\"");
    if ((state->seen & SEEN_SCORE) && line->reader->info.start.score != 0)
        return REFUSE(line, "this mode starts from a score of 0, so leave out the \"score\" line");
    line->reader->info.start.score = 0;
    game_setup *setup = &state->setups[state->mode];
    *setup = MODE_RULES[state->mode]->settle(*setup);
    return setup->ship != SHIP_MODERN || line->reader->version >= 3 ||
           REFUSE(line, "these rules need \"lander-replay 3\" as the first line");
}

// At the first input, or the end.
static bool close_head(line_in *line) {
    reader_state *state = line->state;
    if (state->is_head_closed)
        return true;
    if (line->reader->version > 1 && !settle_mode(line))
        return false;
    bool is_modern = state->mode == MODE_MODERN || state->setups[state->mode].ship == SHIP_MODERN;
    if (state->seats > 1 && !is_modern)
        return REFUSE(line,
                      "\"seats 2\" needs \"rules 2\" of Invasion, or a course of the modern ship");
    return state->is_head_closed = true;
}

static size_t spell_buttons(char out[BUTTON_COUNT + 1], unsigned buttons) {
    size_t length = 0;
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (buttons & BUTTONS[i].button)
            out[length++] = BUTTONS[i].letter;
    out[length] = '\0';
    return length;
}

static bool take_buttons(line_in *line, unsigned known, uint8_t *buttons) {
    slice field = slice_take_field(&line->rest);
    if (field.size == 0)
        return REFUSE(line, "the buttons are missing; write - for none");
    if (field.size == 1 && field.start[0] == '-')
        return true;
    for (size_t at = 0; at < field.size; at++) {
        int i = 0;
        while (i < BUTTON_COUNT && BUTTONS[i].letter != (field.start[at] & ~('a' - 'A')))
            i++;
        if (i == BUTTON_COUNT || !(known & BUTTONS[i].button)) {
            char letters[BUTTON_COUNT + 1];
            spell_buttons(letters, known);
            return REFUSE(line, "the buttons must be any of the letters %s, or -, not \"%.*s\"",
                          letters, QUOTED(field));
        }
        *buttons |= BUTTONS[i].button;
    }
    return true;
}

static bool take_input(line_in *line, unsigned known, lander_input *input) {
    int32_t x = 0;
    int32_t y = 0;
    bool is_sound = take_number(line, "stick's x", 0, LANDER_STICK_MAX, &x) &&
                    take_number(line, "stick's y", 0, LANDER_STICK_MAX, &y) &&
                    take_buttons(line, known, &input->buttons);
    input->x = (uint16_t)x;
    input->y = (uint16_t)y;
    return is_sound;
}

static bool read_input(line_in *line) {
    const reader_state *state = line->state;
    lander_replay_sink sink = state->sink;
    const game_setup *setup = &state->setups[state->mode];
    unsigned known = state->mode == MODE_MODERN || setup->ship == SHIP_MODERN
                         ? BUTTONS_MODERN
                         : MODE_RULES[state->mode]->buttons;
    bool has_second = state->seats > 1;
    int32_t ticks = 0;
    lander_input inputs[MAX_SEATS] = {{0}};
    if (!take_number(line, "count of ticks", 1, LANDER_MAX_REPLAY_TICKS, &ticks) ||
        !take_input(line, known, &inputs[0]))
        return false;
    if (has_second && slice_trim(line->rest).size == 0)
        return REFUSE(line, "with \"seats 2\", a line needs a stick and buttons for each seat");
    if (has_second && !take_input(line, known, &inputs[1]))
        return false;
    if (line->reader->ticks + (uint32_t)ticks > LANDER_MAX_REPLAY_TICKS)
        return REFUSE(line, "the replay is longer than the limit of %d ticks",
                      LANDER_MAX_REPLAY_TICKS);
    line->reader->ticks += (uint32_t)ticks;
    if (has_second && state->second_input)
        state->second_input(sink.user, inputs[1], (uint32_t)ticks);
    if (sink.input)
        sink.input(sink.user, inputs[0], (uint32_t)ticks);
    return true;
}

// A check that names another tick than it follows is still read: that replay was edited, and it
// is for `verify` to say so.
static bool read_check(line_in *line, bool is_result) {
    lander_check check = {.is_result = is_result};
    int32_t tick = 0;
    if (!take_number(line, "tick", 0, LANDER_MAX_REPLAY_TICKS, &tick) ||
        !take_hexadecimal(line, "checksum", &check.checksum) ||
        (is_result && !take_number(line, "score", INT32_MIN, INT32_MAX, &check.score)))
        return false;
    check.tick = (uint32_t)tick;
    if (line->state->sink.check)
        line->state->sink.check(line->state->sink.user, check);
    return true;
}

static bool is_first(line_in *line, unsigned *seen, unsigned bit, slice keyword) {
    if (*seen & bit)
        return REFUSE(line, "a second \"%.*s\" line", QUOTED(keyword));
    *seen |= bit;
    return true;
}

static bool is_in_head(line_in *line, slice keyword) {
    return line->reader->ticks == 0 ||
           REFUSE(line, "\"%.*s\" must come before the first input", QUOTED(keyword));
}

static bool is_version_2(line_in *line, slice keyword) {
    return line->reader->version >= 2 ||
           REFUSE(line, "\"%.*s\" needs \"lander-replay 2\" as the first line", QUOTED(keyword));
}

// The original has no such line, since it is all that version 1 can hold.
static bool read_mode(line_in *line) {
    slice name = slice_take_field(&line->rest);
    if (name.size == 0)
        return REFUSE(line, "the mode is missing");
    for (game_mode mode = MODE_ORIGINAL + 1; mode < MODE_COUNT; mode++) {
        if (slice_match(name, MODE_RULES[mode]->name)) {
            line->state->mode = mode;
            return true;
        }
    }
    return REFUSE_AS_NEWER(line, "the mode \"%.*s\" is misspelt, or from a newer Lander",
                           QUOTED(name));
}

static bool read_course_line(line_in *line) {
    reader_state *state = line->state;
    slice text = {state->text, state->length};
    slice_take_field(&text);
    line->rest = slice_of("");
    state->has_course_lines = true;
    return challenge_read_line(&state->course_reader, text, state->line_number, line->error);
}

// Gives its place among the values that the line may have.
static bool take_choice(line_in *line, const setup_line *kind, int32_t *choice) {
    if (kind->names) {
        slice name = slice_take_field(&line->rest);
        *choice = slice_find(name, kind->names, kind->count);
        return *choice >= 0 || REFUSE(line, "the %s must be %s, not \"%.*s\"", kind->keyword,
                                      kind->choices, QUOTED(name));
    }
    bool is_version = kind->member == offsetof(game_setup, rules);
    if (!take_number(line, kind->keyword, 1, is_version ? INT32_MAX : kind->count, choice))
        return false;
    return --*choice < kind->count ||
           REFUSE_AS_NEWER(line,
                           "these are rules %ld, from a newer Lander; this one knows up to %ld",
                           (long)*choice + 1, (long)kind->count);
}

static bool read_setup_line(line_in *line, slice keyword, game_mode mode, int index) {
    const setup_line *kind = &MODE_RULES[mode]->lines[index];
    int32_t value = 0;
    if (!is_version_2(line, keyword) ||
        !is_first(line, &line->state->mode_lines_seen[mode], 1U << index, keyword) ||
        !is_in_head(line, keyword) || !take_choice(line, kind, &value))
        return false;
    value += kind->first;
    memcpy((char *)&line->state->setups[mode] + kind->member, &value, sizeof value);
    return true;
}

static bool read_assist(line_in *line) {
    slice name = slice_take_field(&line->rest);
    return assist_named(name, &line->reader->info.assist) ||
           REFUSE(line, "the assist must be off, steady or full, not \"%.*s\"", QUOTED(name));
}

static bool read_keyword(line_in *line, slice keyword) {
    lander_replay_info *info = &line->reader->info;
    unsigned *seen = &line->state->seen;
    if (slice_match(keyword, "check"))
        return read_check(line, false);
    if (slice_match(keyword, "result"))
        return is_first(line, seen, SEEN_RESULT, keyword) && read_check(line, true);
    if (slice_match(keyword, "assist"))
        return is_first(line, seen, SEEN_ASSIST, keyword) && read_assist(line);
    if (slice_match(keyword, "speed"))
        return is_first(line, seen, SEEN_SPEED, keyword) &&
               take_number(line, "speed", LANDER_MIN_SPEED, LANDER_MAX_SPEED, &info->speed);
    if (slice_match(keyword, "rewound"))
        return info->rewound = true;
    if (slice_match(keyword, "practice"))
        return info->practice = true;
    if (slice_match(keyword, "seed"))
        return is_first(line, seen, SEEN_SEED, keyword) && is_in_head(line, keyword) &&
               take_hexadecimal(line, "seed's first word", &info->start.seed.a) &&
               take_hexadecimal(line, "seed's second word", &info->start.seed.b);
    if (slice_match(keyword, "score"))
        return is_first(line, seen, SEEN_SCORE, keyword) && is_in_head(line, keyword) &&
               take_number(line, "score", INT32_MIN, INT32_MAX, &info->start.score);
    if (slice_match(keyword, "seats"))
        return is_first(line, seen, SEEN_SEATS, keyword) && is_in_head(line, keyword) &&
               take_number(line, "seats", 1, MAX_SEATS, &line->state->seats);
    if (slice_match(keyword, "mode"))
        return is_version_2(line, keyword) && is_first(line, seen, SEEN_MODE, keyword) &&
               read_mode(line);
    if (slice_match(keyword, "challenge"))
        return is_version_2(line, keyword) && is_in_head(line, keyword) && read_course_line(line);
    for (game_mode mode = 0; mode < MODE_COUNT; mode++)
        for (int i = 0; i < MODE_RULES[mode]->line_count; i++)
            if (slice_match(keyword, MODE_RULES[mode]->lines[i].keyword))
                return read_setup_line(line, keyword, mode, i);
    return REFUSE(line, "\"%.*s\" is neither a count of ticks nor a word that replays use",
                  QUOTED(keyword));
}

static bool read_line(line_in *line) {
    reader_state *state = line->state;
    slice text = state->line_number == 1 ? slice_of_file(state->text, state->length)
                                         : (slice){state->text, state->length};
    slice whole = line->rest = slice_take(&text, '#');
    slice first = slice_take_field(&line->rest);
    if (first.size == 0)
        return true;

    bool is_sound;
    if (line->reader->version == 0) {
        is_sound = read_header(line, first);
    } else if (first.start[0] <= '9' && first.start[0] >= '+') {
        line->rest = whole;
        is_sound = close_head(line) && read_input(line);
    } else {
        is_sound = read_keyword(line, first);
    }
    slice extra = slice_trim(line->rest);
    return is_sound && (extra.size == 0 ||
                        REFUSE(line, "unexpected \"%.*s\" at the end of the line", QUOTED(extra)));
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

// A challenge's line may be longer than any other, and only a comment may be longer still.
static bool gather(line_in *line, char character) {
    reader_state *state = line->state;
    if (character == '\0')
        return REFUSE(line, line->reader->version
                                ? "this replay is cut short or damaged: it has zero bytes here"
                                : "not a Lander replay: this is not UTF-8 text");
    if (is_blank(character) && is_blank(state->previous))
        return true;
    if (state->length < sizeof state->text)
        state->text[state->length++] = character;
    state->in_comment |= character == '#';
    if (state->in_comment || state->length <= LONGEST_LINE)
        return true;
    slice text = {state->text, state->length};
    return (text.size < sizeof state->text && slice_match(slice_take_field(&text), "challenge")) ||
           REFUSE(line, line->reader->version ? "the line is too long" : "not a Lander replay");
}

void lander_replay_begin(lander_replay_reader *reader, lander_replay_sink sink) {
    *reader = (lander_replay_reader){
        .info = {.start = lander_original_start(), .speed = LANDER_TICKS_PER_SECOND}};
    reader_state *state = state_of(reader);
    state->sink = sink;
    state->line_number = 1;
    state->seats = 1;
    for (game_mode mode = 0; mode < MODE_COUNT; mode++)
        state->setups[mode] = MODE_RULES[mode]->defaults;
    challenge_begin_reading(&state->course_reader, &state->course);
}

void lander_replay_want_second_seat(lander_replay_reader *reader,
                                    void (*input)(void *user, lander_input input, uint32_t ticks)) {
    state_of(reader)->second_input = input;
}

// The caller may have moved the reader since the last call.
static line_in resume(lander_replay_reader *reader, lander_error *error) {
    reader_state *state = state_of(reader);
    state->course_reader.course = &state->course;
    return (line_in){.reader = reader, .state = state, .error = error};
}

bool lander_replay_feed(lander_replay_reader *reader, const char *text, size_t size,
                        lander_error *error) {
    line_in line = resume(reader, error);
    reader_state *state = line.state;
    if (size > LANDER_MAX_REPLAY_FILE - state->size)
        return error_at(error, 0, "larger than the limit of %d MB", LANDER_MAX_REPLAY_FILE >> 20);
    state->size += size;
    for (size_t i = 0; i < size; state->previous = text[i++]) {
        if (text[i] != '\r' && text[i] != '\n') {
            if (!gather(&line, text[i]))
                return false;
        } else if (text[i] == '\r' || state->previous != '\r') {
            if (!read_line(&line))
                return false;
            state->line_number++;
            state->length = 0;
            state->in_comment = false;
        }
    }
    return true;
}

static bool refuse_as_cut_short(line_in *line) {
    lander_error cause = *line->error;
    return error_at(line->error, cause.line, "this replay is cut short: %s", cause.message);
}

static bool is_start_of_header(slice text) {
    static const char HEADER[] = "lander-replay ";
    return text.size < sizeof HEADER && memcmp(text.start, HEADER, text.size) == 0;
}

// A last line with no line end is taken to be cut short if its fault is at its very end. So is a
// head that lacks something, when nothing follows it.
bool lander_replay_end(lander_replay_reader *reader, lander_error *error) {
    line_in line = resume(reader, error);
    reader_state *state = line.state;
    slice last = {state->text, state->length};
    state->ends_mid_line |= slice_trim(last).size > 0;
    bool is_sound = read_line(&line);
    state->length = 0;
    if (!reader->version && last.size > 0 && is_start_of_header(last))
        return REFUSE(&line, "this replay is cut short in its first line");
    if (!is_sound)
        return reader->version && slice_trim(line.rest).size == 0 && refuse_as_cut_short(&line);
    if (!reader->version)
        return error_at(error, 1, "not a Lander replay: it is empty");
    bool lacks_steps = state->course.step_count == 0 || state->course_reader.prompt != 0;
    bool lacks_lines = !(state->seen & SEEN_MODE) || (state->mode == MODE_CHALLENGE && lacks_steps);
    return close_head(&line) || (lacks_lines && refuse_as_cut_short(&line));
}

bool replay_reader_ends_mid_line(const lander_replay_reader *reader) {
    return state_of(reader)->ends_mid_line;
}

bool replay_reader_setup(const lander_replay_reader *reader, game_setup *setup) {
    const reader_state *state = state_of(reader);
    *setup = setup_original(reader->info.start);
    if (state->has_course_lines && state->is_head_closed) {
        *setup = setup_challenge(&state->course);
    } else if (MODE_RULES[state->mode]->line_count > 0) {
        *setup = state->setups[state->mode];
        setup->seed = reader->info.start.seed;
    }
    setup->seats = state->is_head_closed ? state->seats : 1;
    return state->is_head_closed;
}

fault_cause replay_reader_cause(const lander_replay_reader *reader) {
    return state_of(reader)->is_newer ? CAUSE_NEWER : CAUSE_MALFORMED;
}

// Writing.

#define APPEND(out, length, ...)                                                                   \
    ((length) += (size_t)snprintf((out) + (length), LANDER_LINE_SIZE - (length), __VA_ARGS__))

size_t replay_write_head(char *out, game_setup setup, play_terms terms) {
    const mode_rules *rules = MODE_RULES[setup.mode];
    size_t length = 0;
    if (setup.mode == MODE_ORIGINAL)
        APPEND(out, length, "lander-replay 1\n");
    else
        APPEND(out, length, "lander-replay %d\nmode %s\n", setup.ship == SHIP_MODERN ? 3 : 2,
               rules->name);
    for (int i = 0; i < rules->line_count; i++) {
        const setup_line *kind = &rules->lines[i];
        int32_t value;
        memcpy(&value, (const char *)&setup + kind->member, sizeof value);

        if (kind->names)
            APPEND(out, length, "%s %s\n", kind->keyword, kind->names[value - kind->first]);
        else if (value >= kind->first)
            APPEND(out, length, "%s %d\n", kind->keyword, (int)(value - kind->first) + 1);
    }
    if (setup.seats > 1)
        APPEND(out, length, "seats %d\n", (int)setup.seats);
    APPEND(out, length, "seed %08" PRIx32 " %08" PRIx32 "\n", setup.seed.a, setup.seed.b);
    if (rules->line_count == 0)
        APPEND(out, length, "score %" PRId32 "\n", setup.score);
    APPEND(out, length, "speed %d\nassist %s\n%s%s", terms.speed, lander_assist_name(terms.assist),
           terms.practice ? "practice\n" : "", terms.rewound ? "rewound\n" : "");
    if (setup.course)
        length += challenge_write_lines(out + length, LANDER_HEAD_SIZE - length, setup.course,
                                        "challenge ");
    return length;
}

size_t lander_replay_write_info(char out[LANDER_LINE_SIZE], lander_replay_info info) {
    return replay_write_head(out, setup_original(info.start), terms_of(info));
}

// Other bits mean nothing to the mode's rules, so the line still plays right. A comment tells of
// them.
size_t replay_write_input(char out[LANDER_LINE_SIZE], const lander_input *inputs, int32_t seats,
                          uint32_t ticks, unsigned known) {
    unsigned unknown = 0;
    size_t length = digits_write(out, ticks, 10);
    for (const lander_input *input = inputs; input < inputs + seats; input++) {
        for (int axis = 0; axis < 2; axis++) {
            out[length++] = ' ';
            length += digits_write(
                out + length, (uint32_t)min32(axis ? input->y : input->x, LANDER_STICK_MAX), 10);
        }
        out[length++] = ' ';
        length += spell_buttons(out + length, input->buttons & known);
        if (!(input->buttons & known))
            out[length++] = '-';
        unknown |= input->buttons & ~known;
    }
    if (unknown)
        APPEND(out, length, " # and unknown buttons 0x%02x", unknown);
    memcpy(out + length, "\n", sizeof "\n");
    return length + 1;
}

size_t lander_replay_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks) {
    return replay_write_input(out, &input, 1, ticks, BUTTONS_1987);
}

size_t lander_replay_write_check(char out[LANDER_LINE_SIZE], lander_check check) {
    size_t length = 0;
    APPEND(out, length, "%s %" PRIu32 " %08" PRIx32, check.is_result ? "result" : "check",
           check.tick, check.checksum);
    if (check.is_result)
        APPEND(out, length, " %" PRId32, check.score);
    return APPEND(out, length, "\n");
}

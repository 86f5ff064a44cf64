// The reader gathers one line at a time, without its comment, so it needs no more memory for a
// long replay than for a short one.
#include "formats/replay_read.h"

#include "formats/assist_name.h"
#include "formats/invasion_text.h"

enum { NEWEST_VERSION = 2 };

// Lines that may come only once.
enum {
    SEEN_HEADER = 1,
    SEEN_SEED = 2,
    SEEN_SCORE = 4,
    SEEN_SPEED = 8,
    SEEN_ASSIST = 16,
    SEEN_RESULT = 32,
    SEEN_NEWER_VERSION = 64,
    SEEN_VERSION_2 = 128,
    SEEN_MODE = 256,
    SEEN_RULES = 512,
    SEEN_DIFFICULTY = 1024,
    SEEN_ISLAND = 2048,
    SEEN_CHALLENGE = 4096, // which may come again
    SEEN_INVASION_SETUP = SEEN_RULES | SEEN_DIFFICULTY | SEEN_ISLAND,
};

// A line on its way through: what is left of it, and where a complaint goes.
typedef struct {
    lander_replay_reader *reader;
    replay_reader *wrapper; // NULL for the public reader
    slice rest;
    lander_error *error;
} line_in;

#define REFUSE(in, ...) error_at((in)->error, (in)->reader->line, __VA_ARGS__)

static bool take_number(line_in *line, const char *what, int64_t low, int64_t high,
                        int64_t *number) {
    slice field = slice_take_field(&line->rest);
    if (field.size == 0)
        return REFUSE(line, "the %s is missing", what);
    return slice_number(field, 10, low, high, number) ||
           REFUSE(line, "the %s must be a whole number from %ld to %ld, not \"%.*s\"", what,
                  (long)low, (long)high, QUOTED(field));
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
    int64_t version = 0;
    if (!slice_match(first, "lander-replay"))
        return REFUSE(line, "not a Lander replay: it should start with \"lander-replay 1\"");
    line->reader->seen = SEEN_HEADER;
    if (!take_number(line, "version", 1, INT32_MAX, &version))
        return false;
    if (version > NEWEST_VERSION) {
        line->reader->seen |= SEEN_NEWER_VERSION;
        return REFUSE(
            line,
            "this replay is of version %ld, from a newer Lander; this one reads up to version %d",
            (long)version, NEWEST_VERSION);
    }
    line->reader->seen |= version == 2 ? SEEN_VERSION_2 : 0;
    return version == 1 || line->wrapper ||
           REFUSE(line, "this replay is of version 2, and liblander reads only version 1");
}

fault_cause replay_reader_cause(const replay_reader *reader) {
    return reader->common.seen & SEEN_NEWER_VERSION ? CAUSE_NEWER : CAUSE_MALFORMED;
}

// The start may be given by the replay's own lines, by the challenge's, or alike by both.
static bool settle_start(line_in *line) {
    const challenge_reader *course_reader = &line->wrapper->course_reader;
    lander_start *start = &course_reader->course->start;
    lander_start given = line->reader->info.start;
    bool has_seed = line->reader->seen & SEEN_SEED;
    bool has_score = line->reader->seen & SEEN_SCORE;
    if (has_seed && !challenge_has_stated(course_reader, "seed"))
        start->seed = given.seed;
    if (has_score && !challenge_has_stated(course_reader, "score"))
        start->score = given.score;
    line->reader->info.start = *start;
    if (has_seed && (given.seed.a != start->seed.a || given.seed.b != start->seed.b))
        return REFUSE(line, "the replay's seed is not its challenge's");
    return !has_score || given.score == start->score ||
           REFUSE(line, "the replay's score is not its challenge's");
}

static bool settle_invasion(line_in *line) {
    lander_start *start = &line->reader->info.start;
    if (line->reader->seen & SEEN_CHALLENGE)
        return REFUSE(line, "\"challenge\" lines need \"mode challenge\"");
    if ((line->reader->seen & SEEN_SCORE) && start->score != 0)
        return REFUSE(line, "Invasion starts from a score of 0, so leave out the \"score\" line");
    start->score = 0;
    line->wrapper->setup.seed = start->seed;
    return true;
}

// At the first input, or the end. Only version 2 has anything left to settle.
static bool close_head(line_in *line) {
    replay_reader *wrapper = line->wrapper;
    if (!wrapper || !(line->reader->seen & SEEN_VERSION_2) || wrapper->has_course)
        return true;
    if (!(line->reader->seen & SEEN_MODE))
        return REFUSE(line, "version 2 needs a line such as \"mode challenge\" before any input");
    if (wrapper->is_invasion)
        return settle_invasion(line);
    if (line->reader->seen & SEEN_INVASION_SETUP)
        return REFUSE(line, "\"rules\", \"difficulty\" and \"island\" need \"mode invasion\"");
    wrapper->has_course =
        settle_start(line) &&
        challenge_end_reading(&wrapper->course_reader, line->reader->line, line->error);
    return wrapper->has_course;
}

// 0 for a letter that names none in this mode.
static uint8_t button_lettered(char letter, bool is_invasion) {
    switch (letter | ('a' - 'A')) {
    case 't': return LANDER_THRUST;
    case 'h': return LANDER_HOVER;
    case 'f': return LANDER_FIRE;
    case 's': return LANDER_START;
    case 'm': return is_invasion ? LANDER_MISSILE : 0;
    case 'b': return is_invasion ? LANDER_BLAST : 0;
    default: return 0;
    }
}

static bool take_buttons(line_in *line, uint8_t *buttons) {
    bool is_invasion = line->wrapper && line->wrapper->is_invasion;
    slice field = slice_take_field(&line->rest);
    if (field.size == 0)
        return REFUSE(line, "the buttons are missing; write - for none");
    if (field.size == 1 && field.start[0] == '-')
        return true;
    for (size_t i = 0; i < field.size; i++) {
        uint8_t button = button_lettered(field.start[i], is_invasion);
        if (!button)
            return REFUSE(line, "the buttons must be any of T, H, F%s, or -, not \"%.*s\"",
                          is_invasion ? ", M and B" : " and S", QUOTED(field));
        *buttons |= button;
    }
    return true;
}

static bool read_input(line_in *line) {
    lander_replay_reader *reader = line->reader;
    int64_t ticks = 0;
    int64_t x = 0;
    int64_t y = 0;
    uint8_t buttons = 0;
    if (!take_number(line, "count of ticks", 1, LANDER_MAX_REPLAY_TICKS, &ticks) ||
        !take_number(line, "stick's x", 0, LANDER_STICK_MAX, &x) ||
        !take_number(line, "stick's y", 0, LANDER_STICK_MAX, &y) || !take_buttons(line, &buttons))
        return false;
    if (reader->ticks + ticks > LANDER_MAX_REPLAY_TICKS)
        return REFUSE(line, "the replay is longer than the limit of %d ticks",
                      LANDER_MAX_REPLAY_TICKS);
    reader->ticks += (uint32_t)ticks;
    if (reader->sink.input)
        reader->sink.input(reader->sink.user, (lander_input){(uint16_t)x, (uint16_t)y, buttons},
                           (uint32_t)ticks);
    return true;
}

// A check that names another tick than it follows is still read: that replay was edited, and it
// is for `verify` to say so.
static bool read_check(line_in *line, bool is_result) {
    lander_check check = {.is_result = is_result};
    int64_t tick = 0;
    int64_t score = 0;
    if (!take_number(line, "tick", 0, LANDER_MAX_REPLAY_TICKS, &tick) ||
        !take_hexadecimal(line, "checksum", &check.checksum) ||
        (is_result && !take_number(line, "score", INT32_MIN, INT32_MAX, &score)))
        return false;
    check.tick = (uint32_t)tick;
    check.score = (int32_t)score;
    if (line->reader->sink.check)
        line->reader->sink.check(line->reader->sink.user, check);
    return true;
}

static bool note_once(line_in *line, unsigned kind, slice keyword) {
    if (line->reader->seen & kind)
        return REFUSE(line, "a second \"%.*s\" line", QUOTED(keyword));
    line->reader->seen |= kind;
    bool sets_the_start = kind & (SEEN_SEED | SEEN_SCORE | SEEN_INVASION_SETUP);
    return !sets_the_start || line->reader->ticks == 0 ||
           REFUSE(line, "\"%.*s\" must come before the first input", QUOTED(keyword));
}

static bool read_mode(line_in *line) {
    slice name = slice_take_field(&line->rest);
    if (name.size == 0)
        return REFUSE(line, "the mode is missing");
    line->wrapper->is_invasion = slice_match(name, "invasion");
    if (line->wrapper->is_invasion || slice_match(name, "challenge"))
        return true;
    line->reader->seen |= SEEN_NEWER_VERSION;
    return REFUSE(line, "the mode \"%.*s\" is misspelt, or from a newer Lander", QUOTED(name));
}

static bool read_challenge_line(line_in *line, replay_reader *wrapper) {
    if (line->reader->ticks > 0)
        return REFUSE(line, "\"challenge\" must come before the first input");
    line->reader->seen |= SEEN_CHALLENGE;
    slice text = {wrapper->text, wrapper->length};
    slice_take_field(&text);
    line->rest = slice_of("");
    return challenge_read_line(&wrapper->course_reader, text, line->reader->line, line->error);
}

static bool read_rules(line_in *line, invasion_setup *setup) {
    int64_t rules = 0;
    if (!take_number(line, "table of rules", 1, INT32_MAX, &rules))
        return false;
    if (rules > INVASION_RULES) {
        line->reader->seen |= SEEN_NEWER_VERSION;
        return REFUSE(line, "these are rules %ld, from a newer Lander; this one knows up to %d",
                      (long)rules, INVASION_RULES);
    }
    setup->rules = (int32_t)rules;
    return true;
}

static bool read_difficulty(line_in *line, invasion_setup *setup) {
    slice name = slice_take_field(&line->rest);
    return difficulty_named(name, &setup->level) ||
           REFUSE(line, "the difficulty must be easy, normal or hard, not \"%.*s\"", QUOTED(name));
}

static bool read_island(line_in *line, invasion_setup *setup) {
    int64_t island = 0;
    if (!take_number(line, "island", 1, CAMPAIGN_ISLANDS, &island))
        return false;
    setup->island = (int32_t)island - 1;
    return true;
}

static bool is_of_version_2(slice keyword) {
    return slice_match(keyword, "mode") || slice_match(keyword, "challenge") ||
           slice_match(keyword, "rules") || slice_match(keyword, "difficulty") ||
           slice_match(keyword, "island");
}

static bool read_version_2(line_in *line, slice keyword) {
    if (!line->wrapper || !(line->reader->seen & SEEN_VERSION_2))
        return REFUSE(line, "\"%.*s\" needs \"lander-replay 2\" as the first line",
                      QUOTED(keyword));
    if (slice_match(keyword, "mode"))
        return note_once(line, SEEN_MODE, keyword) && read_mode(line);
    if (slice_match(keyword, "rules"))
        return note_once(line, SEEN_RULES, keyword) && read_rules(line, &line->wrapper->setup);
    if (slice_match(keyword, "difficulty"))
        return note_once(line, SEEN_DIFFICULTY, keyword) &&
               read_difficulty(line, &line->wrapper->setup);
    if (slice_match(keyword, "island"))
        return note_once(line, SEEN_ISLAND, keyword) && read_island(line, &line->wrapper->setup);
    return read_challenge_line(line, line->wrapper);
}

static bool read_assist(line_in *line) {
    slice name = slice_take_field(&line->rest);
    return assist_named(name, &line->reader->info.assist) ||
           REFUSE(line, "the assist must be off, steady or full, not \"%.*s\"", QUOTED(name));
}

static bool read_keyword(line_in *line, slice keyword) {
    lander_replay_info *info = &line->reader->info;
    int64_t number = 0;
    bool is_sound = true;
    if (is_of_version_2(keyword))
        return read_version_2(line, keyword);
    if (slice_match(keyword, "check"))
        return read_check(line, false);
    if (slice_match(keyword, "result"))
        return note_once(line, SEEN_RESULT, keyword) && read_check(line, true);
    if (slice_match(keyword, "assist"))
        return note_once(line, SEEN_ASSIST, keyword) && read_assist(line);
    if (slice_match(keyword, "seed"))
        return note_once(line, SEEN_SEED, keyword) &&
               take_hexadecimal(line, "seed's first word", &info->start.seed.a) &&
               take_hexadecimal(line, "seed's second word", &info->start.seed.b);
    if (slice_match(keyword, "score")) {
        is_sound = note_once(line, SEEN_SCORE, keyword) &&
                   take_number(line, "score", INT32_MIN, INT32_MAX, &number);
        info->start.score = (int32_t)number;
    } else if (slice_match(keyword, "speed")) {
        is_sound = note_once(line, SEEN_SPEED, keyword) &&
                   take_number(line, "speed", LANDER_MIN_SPEED, LANDER_MAX_SPEED, &number);
        info->speed = (int)number;
    } else if (slice_match(keyword, "rewound")) {
        info->rewound = true;
    } else if (slice_match(keyword, "practice")) {
        info->practice = true;
    } else {
        return REFUSE(line, "\"%.*s\" is neither a count of ticks nor a word that replays use",
                      QUOTED(keyword));
    }
    return is_sound;
}

static bool read_line(lander_replay_reader *reader, replay_reader *wrapper, lander_error *error) {
    slice whole = reader->line == 1 ? slice_of_file(reader->text, reader->length)
                                    : (slice){reader->text, reader->length};
    line_in line = {reader, wrapper, whole, error};
    slice first = slice_take_field(&line.rest);
    reader->length = 0;
    reader->in_comment = false;
    if (first.size == 0)
        return true;

    bool is_sound;
    if (!reader->seen) {
        is_sound = read_header(&line, first);
    } else if (first.start[0] <= '9' && first.start[0] >= '+') {
        line.rest = whole;
        is_sound = close_head(&line) && read_input(&line);
    } else {
        is_sound = read_keyword(&line, first);
    }
    slice extra = slice_trim(line.rest);
    return is_sound && (extra.size == 0 ||
                        REFUSE(&line, "unexpected \"%.*s\" at the end of the line", QUOTED(extra)));
}

void lander_replay_begin(lander_replay_reader *reader, lander_replay_sink sink) {
    *reader = (lander_replay_reader){
        .info = {.start = lander_original_start(), .speed = LANDER_TICKS_PER_SECOND},
        .sink = sink,
        .line = 1,
    };
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

// A challenge's line may be longer than any other, and only its comment may be longer still.
static bool is_long_challenge_line(const replay_reader *wrapper) {
    if (!wrapper || wrapper->length == sizeof wrapper->text)
        return false;
    slice text = {wrapper->text, wrapper->length};
    return slice_match(slice_take_field(&text), "challenge");
}

static bool gather(lander_replay_reader *reader, replay_reader *wrapper, char character,
                   lander_error *error) {
    if (character == '\0')
        return error_at(error, reader->line, "not a Lander replay: this is not UTF-8 text");
    if (is_blank(character) && is_blank(reader->previous))
        return true;
    if (wrapper && wrapper->length < sizeof wrapper->text)
        wrapper->text[wrapper->length++] = character;
    reader->in_comment |= character == '#';
    if (reader->in_comment)
        return true;
    if (reader->length == sizeof reader->text)
        return is_long_challenge_line(wrapper) ||
               error_at(error, reader->line,
                        reader->seen ? "the line is too long" : "not a Lander replay");
    reader->text[reader->length++] = character;
    return true;
}

static bool feed(lander_replay_reader *reader, replay_reader *wrapper, slice text,
                 lander_error *error) {
    if (text.size > LANDER_MAX_REPLAY_FILE - reader->size)
        return error_at(error, 0, "larger than the limit of %d MB", LANDER_MAX_REPLAY_FILE >> 20);
    reader->size += text.size;
    for (size_t i = 0; i < text.size; reader->previous = text.start[i++]) {
        if (text.start[i] != '\r' && text.start[i] != '\n') {
            if (!gather(reader, wrapper, text.start[i], error))
                return false;
        } else if (text.start[i] == '\r' || reader->previous != '\r') {
            if (!read_line(reader, wrapper, error))
                return false;
            reader->line++;
            if (wrapper)
                wrapper->length = 0;
        }
    }
    return true;
}

static bool end(lander_replay_reader *reader, replay_reader *wrapper, lander_error *error) {
    return read_line(reader, wrapper, error) &&
           (reader->seen || error_at(error, 1, "not a Lander replay: it is empty")) &&
           close_head(&(line_in){.reader = reader, .wrapper = wrapper, .error = error});
}

bool lander_replay_feed(lander_replay_reader *reader, const char *text, size_t size,
                        lander_error *error) {
    return feed(reader, NULL, (slice){text, size}, error);
}

bool lander_replay_end(lander_replay_reader *reader, lander_error *error) {
    return end(reader, NULL, error);
}

void replay_begin(replay_reader *reader, lander_replay_sink sink) {
    lander_replay_begin(&reader->common, sink);
    challenge_begin_reading(&reader->course_reader, &reader->course);
    reader->has_course = reader->is_invasion = false;
    reader->setup = (invasion_setup){.level = DIFFICULTY_NORMAL, .rules = 1};
    reader->length = 0;
}

bool replay_feed(replay_reader *reader, const char *text, size_t size, lander_error *error) {
    return feed(&reader->common, reader, (slice){text, size}, error);
}

bool replay_end(replay_reader *reader, lander_error *error) {
    return end(&reader->common, reader, error);
}

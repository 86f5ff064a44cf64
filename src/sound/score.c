#include "sound/score.h"

#include <string.h>

#include "music_texts.h"

static const char *const TEXTS[PIECES] = {
    [PIECE_TITLE] = TITLE_TEXT,     [PIECE_BOSS] = BOSS_TEXT,   [PIECE_SEA] = SEA_TEXT,
    [PIECE_GORGE] = GORGE_TEXT,     [PIECE_COAST] = COAST_TEXT, [PIECE_HARBOUR] = HARBOUR_TEXT,
    [PIECE_VOLCANO] = VOLCANO_TEXT, [PIECE_PASS] = PASS_TEXT,
};

static const char *const ROW_NAMES[LAYERS] = {"harmony", "tune",  "bass",  "drums",
                                              "ripple",  "drive", "danger"};

// The lowest pitch that a layer gives to a chord's root. The harmony has all its notes in the
// octave from there, so each moves as little as it can.
static const int LOWEST_ROOTS[LAYERS] = {
    [LAYER_HARMONY] = 54, [LAYER_BASS] = 38, [LAYER_RIPPLE] = 55, [LAYER_DANGER] = 45};

// For each drum, from the kick.
static const int DRUM_PITCHES[] = {31, 90, HIGHEST_PITCH, 43};

// Reading the lines

static bool is_drums(music_layer layer) {
    return layer == LAYER_DRUMS || layer == LAYER_DRIVE;
}

static int number_of(slice text) {
    int64_t number = 0;
    slice_number(text, 10, 0, INT16_MAX, &number);
    return (int)number;
}

static instrument_id instrument_named(slice name) {
    return (instrument_id)max32(slice_find(name, INSTRUMENT_NAMES, INSTRUMENTS), 0);
}

// Takes a letter and any sharp or flat off `name`, and gives their semitones above C.
static int take_letter(slice *name) {
    static const int NATURALS[] = {9, 11, 0, 2, 4, 5, 7};
    if (name->size == 0)
        return 0;
    int accidental = name->size > 1 ? (name->start[1] == '#') - (name->start[1] == 'b') : 0;
    int semitones = NATURALS[(unsigned)(name->start[0] - 'A') % 7] + accidental;
    size_t taken = accidental ? 2 : 1;
    *name = (slice){name->start + taken, name->size - taken};
    return semitones;
}

static void read_row(score_bar *bar, slice keyword, slice rest) {
    int layer = slice_find(keyword, ROW_NAMES, LAYERS);
    if (layer < 0)
        return;
    if (!is_drums((music_layer)layer))
        bar->instruments[layer] = instrument_named(slice_take_field(&rest));
    bar->rows[layer] = rest;
}

// Takes all that comes before the next section off `text`, and gives that section's name.
static slice take_up_to_section(slice *text, slice *taken) {
    const char *next = strstr(text->start, "\nsection ");
    *taken = (slice){text->start, next ? (size_t)(next + 1 - text->start) : text->size};
    *text = (slice){text->start + taken->size, text->size - taken->size};
    slice line = slice_take_line(text);
    slice_take_field(&line);
    return slice_take_field(&line);
}

// Returns the name of the section that a bar is in.
static slice read_head(score_bar *bar, slice head, int index) {
    slice section = {0};
    int tempo = 1;
    while (head.size > 0) {
        slice line = slice_take_line(&head);
        slice keyword = slice_take_field(&line);
        slice rest = line;
        slice first = slice_take_field(&rest);
        if (slice_match(keyword, "play")) {
            if (index >= bar->bars && index < bar->bars + SECTION_BARS) {
                section = first;
                bar->instruments[LAYER_TUNE] = instrument_named(slice_take_field(&rest));
            }
            bar->bars += SECTION_BARS;
        } else if (slice_match(keyword, "key")) {
            bar->tonic = take_letter(&first);
            bar->is_minor = slice_match(rest, "minor");
        } else if (slice_match(keyword, "tempo")) {
            tempo = max32(number_of(first), 1);
        } else if (slice_match(keyword, "beats")) {
            bar->beats = number_of(first);
        } else {
            read_row(bar, keyword, line);
        }
    }
    bar->pulse_frames = (60 * SAMPLE_RATE / BAR_PULSES * bar->beats + tempo / 2) / tempo;
    return section;
}

static void read_section(score_bar *bar, slice section, int index) {
    while (section.size > 0) {
        slice line = slice_take_line(&section);
        if (!slice_contain(line, '|')) {
            slice keyword = slice_take_field(&line);
            read_row(bar, keyword, line);
        } else if (index-- == 0) {
            bar->rows[LAYER_HARMONY] = slice_take(&line, '|');
            bar->rows[LAYER_TUNE] = line;
        }
    }
}

score_bar score_read(piece_id piece, int bar) {
    score_bar found = {.instruments[LAYER_HARMONY] = INSTRUMENT_STRINGS};
    for (int i = 0; i < LAYERS; i++)
        found.rows[i] = slice_of("");
    slice text = slice_of(TEXTS[piece]);
    slice lines;
    slice name = take_up_to_section(&text, &lines);
    slice wanted = read_head(&found, lines, bar);
    while (name.size > 0 && wanted.size > 0) {
        bool is_wanted = slice_equal(name, wanted);
        name = take_up_to_section(&text, &lines);
        if (is_wanted) {
            read_section(&found, lines, bar % SECTION_BARS);
            break;
        }
    }
    return found;
}

int score_key_shift(piece_id piece) {
    enum { TO_RELATIVE_MAJOR = 3 };
    if (piece == PIECE_NONE)
        return 0;
    score_bar head = score_read(piece, -1);
    return (head.tonic + head.is_minor * TO_RELATIVE_MAJOR + OCTAVE / 2) % OCTAVE - OCTAVE / 2;
}

// From rows to notes

typedef struct {
    slice text;     // empty if the row is
    int start, end; // pulses; the end is that of the dashes after it
} row_cell;

static row_cell cell_at(slice row, int pulse) {
    int count = 0;
    for (slice rest = row; slice_take_field(&rest).size > 0;)
        count++;
    row_cell cell = {.end = BAR_PULSES};
    for (int i = 0; i < count; i++) {
        slice text = slice_take_field(&row);
        int start = i * BAR_PULSES / count;
        if (text.start[0] == '-')
            continue;
        if (start > pulse) {
            cell.end = start;
            break;
        }
        cell = (row_cell){text, start, BAR_PULSES};
    }
    return cell;
}

// Each but the root is in semitones above the root.
typedef struct {
    int root, third, top;
} chord;

enum { FIFTH = 7 };

static chord chord_named(slice name) {
    int root = take_letter(&name);
    int third = slice_match(name, "m") ? 3 : slice_match(name, "sus") ? 5 : 4;
    return (chord){root, third, slice_match(name, "7") ? 10 : OCTAVE};
}

static int in_octave_from(int lowest, int semitones) {
    return lowest + (semitones - lowest % OCTAVE + 2 * OCTAVE) % OCTAVE;
}

static int pitch_of(music_layer layer, slice text, chord under) {
    if (layer == LAYER_TUNE) {
        int semitones = take_letter(&text);
        return semitones + OCTAVE * (number_of(text) + 1);
    }
    int root = in_octave_from(LOWEST_ROOTS[layer], under.root);
    switch (number_of(text)) {
    case 3: return root + under.third;
    case 5: return root + FIFTH;
    case 8: return root + OCTAVE;
    case 10: return root + OCTAVE + under.third;
    default: return root;
    }
}

int score_notes(const score_bar *bar, int pulse, score_note notes[MOST_PULSE_NOTES]) {
    row_cell chord_cell = cell_at(bar->rows[LAYER_HARMONY], pulse);
    chord under = chord_named(chord_cell.text);
    int count = 0;
    for (music_layer layer = 0; layer < LAYERS; layer++) {
        row_cell cell = cell_at(bar->rows[layer], pulse);
        if (cell.start != pulse || cell.text.size == 0 || cell.text.start[0] == '.')
            continue;
        // Only the tune is held through a change of chord.
        int end = layer == LAYER_TUNE ? cell.end : min32(cell.end, chord_cell.end);
        score_note note = {layer, bar->instruments[layer], .pulses = end - pulse};
        if (layer == LAYER_HARMONY) {
            const int tones[] = {under.third, FIFTH, under.top};
            for (size_t i = 0; i < sizeof tones / sizeof *tones; i++) {
                note.pitch = in_octave_from(LOWEST_ROOTS[layer], under.root + tones[i]);
                notes[count++] = note;
            }
        } else if (is_drums(layer)) {
            int drum = max32((int)instrument_named(cell.text) - INSTRUMENT_KICK, 0);
            notes[count++] =
                (score_note){layer, (instrument_id)(INSTRUMENT_KICK + drum), DRUM_PITCHES[drum], 0};
        } else {
            note.pitch = pitch_of(layer, cell.text, under);
            notes[count++] = note;
        }
    }
    return count;
}

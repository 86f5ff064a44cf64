// Holds the notes of every piece to plain rules of form and harmony.
#include "testing.h"

#include <stdlib.h>
#include <string.h>

#include "sound/music.h"

enum { MOST_NOTES = 8192, FOURTH = 5, FIFTH = 7 };

// A set of pitches has a bit for each semitone above the tonic.
enum {
    MAJOR_SCALE = 1 << 0 | 1 << 2 | 1 << 4 | 1 << 5 | 1 << 7 | 1 << 9 | 1 << 11,
    MINOR_SCALE = 1 << 0 | 1 << 2 | 1 << 3 | 1 << 5 | 1 << 7 | 1 << 8 | 1 << 10,
    LEADING_NOTE = 1 << 11,
};

typedef struct {
    score_note note;
    int bar, pulse;
    int chord; // the set that sounds with it
} placed_note;

static piece_id piece;
static score_bar head;
static placed_note notes[MOST_NOTES];
static int note_count;

static int bit_of(int pitch) {
    return 1 << (pitch - head.tonic + OCTAVE) % OCTAVE;
}

static void read_piece(void) {
    head = score_read(piece, 0);
    note_count = 0;
    for (int index = 0, chord = 0; index < head.bars; index++) {
        score_bar bar = score_read(piece, index);
        for (int pulse = 0; pulse < BAR_PULSES; pulse++) {
            score_note found[MOST_PULSE_NOTES];
            int count = score_notes(&bar, pulse, found);
            assert_true(note_count + count <= MOST_NOTES);
            if (count > 0 && found[0].layer == LAYER_HARMONY)
                chord = bit_of(found[0].pitch) | bit_of(found[1].pitch) | bit_of(found[2].pitch);
            for (int i = 0; i < count; i++)
                notes[note_count++] = (placed_note){found[i], index, pulse, chord};
        }
    }
}

#define REQUIRE(holds, bar)                                                                        \
    do {                                                                                           \
        if (!(holds))                                                                              \
            fail_msg("piece %d, bar %d of its form: %s", (int)piece, (bar) + 1, #holds);           \
    } while (0)

static bool is_spelt_from(slice cell, const char *letters) {
    return strspn(cell.start, letters) >= cell.size;
}

// The reader forgives anything, so slips of the pen are found here.
static void check_spelling(void) {
    static const char *const LETTERS[LAYERS] = {
        "ABCDEFG#bmsu7", "ABCDEFG#b456-.", "13580-.", "ksht.", "13580-.", "ksht.", "13580-."};
    for (int index = 0; index < head.bars; index++) {
        score_bar bar = score_read(piece, index);
        for (int layer = 0; layer < LAYERS; layer++) {
            int cells = 0;
            for (slice cell; (cell = slice_take_field(&bar.rows[layer])).size > 0; cells++)
                REQUIRE(is_spelt_from(cell, LETTERS[layer]) && (cells || *cell.start != '-'),
                        index);
            REQUIRE(cells > 0 ? BAR_PULSES % cells == 0
                              : piece == PIECE_TITLE && layer >= LAYER_DRIVE,
                    index);
        }
    }
}

static uint32_t section_sum(int section) {
    uint32_t sum = 0;
    for (const placed_note *each = notes; each < notes + note_count; each++)
        if (each->bar / SECTION_BARS == section && each->note.layer == LAYER_TUNE)
            sum = sum * 31 + (uint32_t)(each->note.pitch + 128 * each->pulse);
    return sum;
}

static void check_form(void) {
    assert_between((double)head.bars * BAR_PULSES * head.pulse_frames / SAMPLE_RATE, 120, 180);
    int sections = head.bars / SECTION_BARS;
    uint32_t sums[32] = {0};
    int different = 0;
    for (int i = 0; i < sections; i++) {
        sums[i] = section_sum(i);
        int first = 0;
        while (sums[first] != sums[i])
            first++;
        different += first == i;
    }
    assert_true(different >= 4);
    for (int period = 1; period <= sections / 2; period++)
        assert_true(memcmp(sums, sums + period, (size_t)(sections - period) * sizeof *sums) != 0);
}

static void check_harmony(void) {
    int scale = head.is_minor ? MINOR_SCALE : MAJOR_SCALE;
    for (const placed_note *each = notes; each < notes + note_count; each++) {
        if (each->note.instrument >= INSTRUMENT_KICK)
            continue;
        int bit = bit_of(each->note.pitch);
        // The dominant of a minor key has the leading note in place of the seventh.
        bool is_dominant = each->chord & LEADING_NOTE && each->chord & 1 << FIFTH;
        REQUIRE(bit & (is_dominant ? (scale & ~(1 << 10)) | LEADING_NOTE : scale), each->bar);
        // A seventh chord leaves its root to the other layers.
        bool is_root_of_seventh = bit == 1 << FIFTH && each->chord & 1 << FOURTH;
        if (each->note.layer != LAYER_TUNE)
            REQUIRE(bit & each->chord || is_root_of_seventh, each->bar);
    }
}

// A note outside the chord is short, falls off the strong beats, and is reached or left by a step.
static void check_tune(void) {
    static placed_note tune[MOST_NOTES];
    int count = 0;
    for (const placed_note *each = notes; each < notes + note_count; each++)
        if (each->note.layer == LAYER_TUNE)
            tune[count++] = *each;
    for (int i = 0; i < count; i++) {
        const placed_note *each = &tune[i];
        int from_last = abs(each->note.pitch - tune[(i + count - 1) % count].note.pitch);
        int to_next = abs(each->note.pitch - tune[(i + 1) % count].note.pitch);
        REQUIRE(each->note.pitch >= 67 && each->note.pitch <= 86 && to_next <= OCTAVE, each->bar);
        int bit = bit_of(each->note.pitch);
        if (bit & each->chord || (bit == 1 << FIFTH && each->chord & 1 << FOURTH))
            continue;
        REQUIRE(each->pulse % (head.beats % 2 ? BAR_PULSES : BAR_PULSES / 2) != 0, each->bar);
        REQUIRE(each->note.pulses <= BAR_PULSES / 6, each->bar);
        REQUIRE(from_last <= 2 || to_next <= 2, each->bar);
    }
    REQUIRE(bit_of(tune[count - 1].note.pitch) == 1, head.bars - 1);
}

// A section ends on the tonic, the dominant or the chord below the tonic, and the piece at home.
static void check_cadences(void) {
    int root = 0;
    for (int index = SECTION_BARS - 1; index < head.bars; index += SECTION_BARS) {
        for (const placed_note *each = notes; each < notes + note_count; each++)
            if (each->bar == index && each->pulse == 0 && each->note.layer == LAYER_BASS)
                root = bit_of(each->note.pitch);
        REQUIRE(root & (1 | 1 << FIFTH | 1 << 10), index);
    }
    assert_int_equal(root, 1);
}

static void check_room(void) {
    int32_t ends[MUSIC_NOTES] = {0};
    for (const placed_note *each = notes; each < notes + note_count; each++) {
        int32_t now = (each->bar * BAR_PULSES + each->pulse) * head.pulse_frames;
        int slot = 0;
        while (slot < MUSIC_NOTES - 1 && ends[slot] > now)
            slot++;
        REQUIRE(ends[slot] <= now, each->bar);
        sounding_note note = {0};
        note_start(&note, each->note.instrument, 0, each->note.pulses * head.pulse_frames,
                   (stereo){0, 0});
        ends[slot] = now + note.frames_left;
    }
}

static void every_piece_keeps_the_rules(void **state) {
    (void)state;
    for (piece = PIECE_TITLE; piece < PIECES; piece++) {
        read_piece();
        check_spelling();
        check_form();
        check_harmony();
        check_tune();
        check_cadences();
        check_room();
    }
}

static void no_two_pieces_share_a_key(void **state) {
    (void)state;
    uint32_t keys = 0;
    for (piece = PIECE_TITLE; piece < PIECES; piece++) {
        head = score_read(piece, 0);
        uint32_t key = 1U << (head.tonic + OCTAVE * head.is_minor);
        assert_false(keys & key);
        keys |= key;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_keeps_the_rules),
        cmocka_unit_test(no_two_pieces_share_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

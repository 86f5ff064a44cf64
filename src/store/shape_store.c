#include "store/shape_store.h"

#include <stdlib.h>
#include <string.h>

#include "formats/file_set.h"
#include "formats/pack.h"

// The table only grows, and the last line for a model counts.

#define TABLE_NAME "lander-turns"

enum { MAX_TURNS_FILE = 1 << 20, DIRECTIONS = 6 };

static const struct {
    const char *name;
    vec3 way;
} WAYS[DIRECTIONS] = {{"ahead", {1, 0, 0}}, {"back", {-1, 0, 0}}, {"down", {0, 1, 0}},
                      {"up", {0, -1, 0}},   {"left", {0, 0, 1}},  {"right", {0, 0, -1}}};

typedef struct {
    uint32_t checksum;
    model_turn turn;
} turn_entry;

static bool take_way(slice *line, vec3 *way) {
    slice name = slice_take_field(line);
    for (int i = 0; i < DIRECTIONS; i++) {
        *way = WAYS[i].way;
        if (slice_match(name, WAYS[i].name))
            return true;
    }
    return false;
}

// The ways of x and y settle that of z, since a turn never mirrors.
static const char *read_entry(slice line, void *entries) {
    turn_entry entry;
    vec3 x;
    vec3 y;
    if (!table_take_word(&line, &entry.checksum))
        return "checksum";
    if (!take_way(&line, &x) || !take_way(&line, &y) || x.x * y.x + x.y * y.y + x.z * y.z != 0)
        return "turn";
    entry.turn =
        (model_turn){{x, y, {x.y * y.z - x.z * y.y, x.z * y.x - x.x * y.z, x.x * y.y - x.y * y.x}}};
    buffer_add(entries, &entry, sizeof entry);
    return NULL;
}

static void write_entry(const turn_entry *entry, buffer *out) {
    buffer_print(out, "%08x", (unsigned)entry->checksum);
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i < DIRECTIONS; i++)
            if (memcmp(&entry->turn.axes[axis], &WAYS[i].way, sizeof(vec3)) == 0)
                buffer_print(out, "\t%s", WAYS[i].name);
    buffer_print(out, "\n");
}

// A line that cannot be read is passed over. False for the table of a newer release.
static bool read_table(slice text, buffer *entries) {
    fault why;
    return table_read(slice_of_file(text.start, text.size), TABLE_NAME, 1, read_entry, entries,
                      &why) ||
           why.cause != CAUSE_NEWER;
}

bool shape_store_write(shape_store *store, buffer *out) {
    storage_status status = io_read(store->io, STORAGE_TURNS, MAX_TURNS_FILE, out);
    return status == STORAGE_OK || status == STORAGE_MISSING;
}

// Returns whether the table may be added to.
static bool load(shape_store *store, buffer *entries) {
    buffer text = {0};
    bool is_ours = shape_store_write(store, &text) && read_table(slice_of_bytes(&text), entries);
    buffer_free(&text);
    return is_ours;
}

static const model_turn *find(const buffer *entries, uint32_t checksum) {
    const turn_entry *all = (const turn_entry *)entries->bytes;
    for (size_t i = entries->size / sizeof *all; i-- > 0;)
        if (all[i].checksum == checksum)
            return &all[i].turn;
    return NULL;
}

// A file that was edited, or cut short, may lack its last line end.
static void add_entries(shape_store *store, const turn_entry *added, size_t count) {
    buffer lines = {0};
    buffer text = {0};
    if (shape_store_write(store, &text) && text.size > 0 && text.bytes[text.size - 1] != '\n')
        buffer_print(&lines, "\n");
    for (size_t i = 0; i < count; i++)
        write_entry(&added[i], &lines);
    io_add_lines(store->io, STORAGE_TURNS, TABLE_NAME " 1\n", &lines);
    buffer_free(&lines);
    buffer_free(&text);
}

static void save_turn(shape_store *store) {
    buffer entries = {0};
    if (load(store, &entries))
        add_entries(store, &(turn_entry){store->opened->checksum, store->turn}, 1);
    else
        notices_report(
            store->io->notices, STORAGE_TURNS
            ": cannot be read, or is from a newer Lander, so this model's turn is not kept.");
    store->is_known = true;
    buffer_free(&entries);
}

void shape_store_merge(shape_store *store, slice text) {
    buffer own = {0};
    buffer other = {0};
    buffer added = {0};
    if (text.size <= MAX_TURNS_FILE && load(store, &own))
        read_table(text, &other);
    const turn_entry *all = (const turn_entry *)other.bytes;
    for (size_t i = other.size / sizeof *all; i-- > 0;) {
        const model_turn *here = find(&own, all[i].checksum);
        bool is_news = !here || (!turn_is_made(*here) && turn_is_made(all[i].turn));
        if (is_news && find(&other, all[i].checksum) == &all[i].turn)
            buffer_add(&added, &all[i], sizeof *all);
    }
    if (added.size > 0)
        add_entries(store, (const turn_entry *)added.bytes, added.size / sizeof *all);
    buffer_free(&own);
    buffer_free(&other);
    buffer_free(&added);
    shape_store_reload(store);
}

// The shapes in use.

static void apply_turn(shape_store *store, model_turn turn) {
    store->turn = turn;
    pack_turn(store->pack, &store->opened->pack, turn);
    store->enemies = pack_enemies(store->pack);
}

void shape_store_reload(shape_store *store) {
    if (!store->opened)
        return;
    buffer entries = {0};
    if (store->has_model)
        load(store, &entries);
    const model_turn *stored = find(&entries, store->opened->checksum);
    store->is_known |= stored != NULL;
    apply_turn(store, stored ? *stored : store->turn);
    buffer_free(&entries);
}

bool shape_store_use(shape_store *store, imported_shapes *opened) {
    lander_shape_pack *pack = opened ? malloc(sizeof *pack) : NULL;
    if (opened && !pack) {
        free(opened);
        return false;
    }
    free(store->opened);
    free(store->pack);
    *store = (shape_store){.io = store->io, .turn = NO_TURN};
    store->opened = opened;
    store->pack = pack;
    store->has_model = opened && pack_single_shape(&opened->pack) != LANDER_SHAPE_NONE;
    shape_store_reload(store);
    return true;
}

void shape_store_turn(shape_store *store, quarter_turn way) {
    if (!store->has_model)
        return;
    apply_turn(store, turn_further(store->turn, way));
    save_turn(store);
}

void shape_store_note(shape_store *store) {
    if (store->has_model && !store->is_known)
        save_turn(store);
}

// The app as a WebAssembly module. Events come in by name, and requests go out by name, so that
// the page holds no copy of the app's constants. site/program.js gives the exports their types.
#include <stdlib.h>
#include <string.h>
#include <wasm_simd128.h>

#include "base/utf8.h"
#include "shell.h"

void IMPORT(page_refuse_file)(const char *name, uint32_t line, const char *message);
double IMPORT(page_seconds)(void);            // since 1970
int32_t IMPORT(page_seconds_ahead)(void);     // of UTC, on the player's clock
char IMPORT(page_key_character)(int usage);   // 0 if it is not known
bool IMPORT(page_capture_mouse)(bool wanted); // whether the mouse is still awaited
void IMPORT(page_keep_awake)(bool wanted);
void IMPORT(page_rumble)(int pad, float strength);
void IMPORT(page_toggle_fullscreen)(void);
void IMPORT(page_save_screenshot)(void);
void IMPORT(page_choose_files)(void);
void IMPORT(page_forget_shapes)(void);
void IMPORT(page_save_replay)(const char *text, const char *label);
void IMPORT(page_save_backup)(const char *bytes, size_t size);
bool IMPORT(page_has_turn)(void); // whether this tab may use the storage
void IMPORT(page_take_turn)(void);
void IMPORT(page_inspect)(const char *text, uint32_t tick);
void IMPORT(page_link_replay)(const char *text, const char *caption);
void IMPORT(page_show_qr)(const char *text);
void IMPORT(page_take_text)(const char *typed); // NULL while none is wanted

enum { MAX_SOUND_FRAMES = 4800, MAX_WAITING_EVENTS = 64 };

app *the_app;

// The app's storage, passed on to site/store.js.

struct reply {
    storage_status status;
    size_t limit;
    buffer *text;
    storage_glimpse *glimpse;
};

// These two answer by calling one of the `found_` functions with `reply`, or else none.
void IMPORT(store_read)(const char *name, struct reply *reply);
void IMPORT(store_glimpse)(const char *name, struct reply *reply);

char *IMPORT(store_replay_names)(void); // from `malloc`, each followed by a line feed
bool IMPORT(store_is_listed)(void);

bool IMPORT(store_replace)(void *self, const char *name, const char *bytes, size_t size);
bool IMPORT(store_append)(void *self, const char *name, const char *bytes, size_t size);
bool IMPORT(store_rename)(void *self, const char *name, const char *new_name);
bool IMPORT(store_remove)(void *self, const char *name);
void IMPORT(store_backdate)(void *self, const char *name, int64_t modified);
const char *IMPORT(store_trouble)(void *self);

void EXPORT(found_text)(struct reply *reply, const char *text, size_t size) {
    if (size > reply->limit) {
        reply->status = STORAGE_TOO_LARGE;
        return;
    }
    buffer_add(reply->text, text, size);
    reply->status = reply->text->failed ? STORAGE_FAILED : STORAGE_OK;
}

// `ends` is the whole text, or else at least a glimpse's worth of each end.
void EXPORT(found_ends)(struct reply *reply, const char *ends, size_t size, double modified) {
    storage_glimpse *glimpse = reply->glimpse;
    glimpse->modified = (int64_t)modified;
    glimpse->size = size < GLIMPSE_SIZE ? size : GLIMPSE_SIZE;
    memcpy(glimpse->head, ends, glimpse->size);
    memcpy(glimpse->tail, ends + size - glimpse->size, glimpse->size);
    reply->status = STORAGE_OK;
}

void EXPORT(found_nothing_yet)(struct reply *reply, bool is_pending) {
    reply->status = is_pending ? STORAGE_PENDING : STORAGE_FAILED;
}

static storage_status read_named(void *self, const char *name, size_t limit, buffer *out) {
    (void)self;
    struct reply reply = {.status = STORAGE_MISSING, .limit = limit, .text = out};
    store_read(name, &reply);
    return reply.status;
}

static storage_status glimpse_named(void *self, const char *name, storage_glimpse *out) {
    (void)self;
    struct reply reply = {.status = STORAGE_MISSING, .glimpse = out};
    store_glimpse(name, &reply);
    return reply.status;
}

static bool list_replays(void *self, void (*visit)(void *user, const char *name), void *user) {
    (void)self;
    char *names = store_replay_names();
    for (char *name = names, *end; name && (end = strchr(name, '\n')); name = end + 1) {
        *end = '\0';
        visit(user, name);
    }
    free(names);
    return store_is_listed();
}

static storage page_storage(void) {
    return (storage){
        .read = read_named,
        .glimpse = glimpse_named,
        .replace = store_replace,
        .append = store_append,
        .rename = store_rename,
        .remove = store_remove,
        .list_replays = list_replays,
        .backdate = store_backdate,
        .trouble = store_trouble,
    };
}

// Starting, and what the app asks of the page.

static void log_problem(void *user, const char *message) {
    (void)user;
    page_log(message);
}

static app_time now(void *user) {
    (void)user;
    return (app_time){(int64_t)page_seconds(), page_seconds_ahead()};
}

static bool name_key(void *user, int usage, char name[APP_KEY_NAME_SIZE]) {
    (void)user;
    name[0] = page_key_character(usage);
    name[1] = '\0';
    return name[0] != '\0';
}

// These two are in site/font.js.
int IMPORT(font_measure)(const char *text, size_t size, int em);
void IMPORT(font_draw)(const char *text, size_t size, int em, int baseline, uint8_t *covers,
                       int width, int height);

static int set_line(const host_text *line) {
    slice text = line->text;
    if (line->covers)
        font_draw(text.start, text.size, line->em, line->baseline, line->covers, line->width,
                  line->height);
    return font_measure(text.start, text.size, line->em);
}

bool EXPORT(use_letters)(const uint8_t *bytes, size_t size) {
    return app_use_letters(the_app, bytes, size);
}

bool EXPORT(start)(uint64_t entropy, bool can_fullscreen) {
    the_app = app_create(&(app_host){
        .store = page_storage(),
        .threads = workers_threads(),
        .abilities = APP_CAN_OPEN | APP_CAN_INSPECT | APP_CAN_SAVE | APP_CAN_LINK |
                     APP_CAN_SCREENSHOT | APP_CAN_BACK_UP | APP_CAN_EDIT | APP_SHOWS_KEYBOARD |
                     (can_fullscreen ? APP_CAN_FULLSCREEN : 0),
        .now = now,
        .key_name = name_key,
        .entropy = entropy,
        .log = log_problem,
        .font = set_line,
    });
    return the_app != NULL;
}

static void offer_replay(void (*offer)(const char *text)) {
    buffer text = {0};
    if (app_replay_text(the_app, &text) && !text.failed)
        offer(text.bytes);
    buffer_free(&text);
}

static void inspect(const char *text) {
    page_inspect(text, app_tick(the_app));
}

static void save_with_label(const char *text) {
    buffer label = {0};
    app_file_label(the_app, &label);
    page_save_replay(text, label.size > 0 ? label.bytes : "");
    buffer_free(&label);
}

static void link_with_caption(const char *text) {
    buffer caption = {0};
    app_caption(the_app, &caption);
    page_link_replay(text, caption.size > 0 ? caption.bytes : "");
    buffer_free(&caption);
}

static void capture_mouse(bool wanted) {
    static bool was_awaited;
    bool is_awaited = page_capture_mouse(wanted);
    if (is_awaited != was_awaited)
        app_handle(the_app, (app_event){.kind = APP_MOUSE_AWAITED, .down = is_awaited});
    was_awaited = is_awaited;
}

static void offer_backup(void) {
    buffer backup = app_take_backup(the_app);
    page_save_backup(backup.bytes, backup.size);
    buffer_free(&backup);
}

static app_requests pass_on_requests(void) {
    app_requests wanted = app_poll(the_app);
    capture_mouse(wanted.capture_mouse);
    page_keep_awake(wanted.keep_awake);
    for (int seat = 0; seat < APP_SEATS; seat++)
        page_rumble(wanted.rumbles[seat].device, wanted.rumbles[seat].strength);
    page_take_text(wanted.typed);
    if (wanted.asks & APP_ASK_FULLSCREEN)
        page_toggle_fullscreen();
    if (wanted.asks & APP_ASK_SCREENSHOT)
        page_save_screenshot();
    if (wanted.asks & APP_ASK_OPEN)
        page_choose_files();
    if (wanted.asks & APP_ASK_FORGET_SHAPES)
        page_forget_shapes();
    if (wanted.asks & APP_ASK_SAVE)
        offer_replay(save_with_label);
    if (wanted.asks & APP_ASK_INSPECT)
        offer_replay(inspect);
    if (wanted.asks & APP_ASK_INSPECT_EXAMPLE)
        page_inspect("", 0);
    if (wanted.asks & APP_ASK_LINK)
        offer_replay(link_with_caption);
    if (wanted.asks & APP_ASK_QR)
        offer_replay(page_show_qr);
    if (wanted.asks & APP_ASK_BACKUP)
        offer_backup();
    return wanted;
}

// What the player does while another tab has the storage, or is handing it over.
static app_event waiting[MAX_WAITING_EVENTS];
static int waiting_count;

// A movement takes the place of the one before. If events must be dropped, all is let go of.
static void keep_waiting(app_event event) {
    const app_event *last = waiting_count > 0 ? &waiting[waiting_count - 1] : NULL;
    if (last && last->kind == event.kind && last->code == event.code && last->down == event.down)
        waiting[waiting_count - 1] = event;
    else if (waiting_count < MAX_WAITING_EVENTS)
        waiting[waiting_count++] = event;
    else
        waiting[waiting_count - 1] = (app_event){.kind = APP_FOCUS_LOST};
    if (event.down)
        page_take_turn();
}

static void handle_waiting(void) {
    for (int i = 0; i < waiting_count; i++)
        app_handle(the_app, waiting[i]);
    waiting_count = 0;
}

// Browsers grant most requests only while they are delivering the event that led to them.
static void handle(app_event event) {
    if (!page_has_turn()) {
        keep_waiting(event);
        return;
    }
    handle_waiting();
    app_handle(the_app, event);
    pass_on_requests();
}

void EXPORT(on_key)(int usage, bool down) {
    handle((app_event){.kind = APP_KEY, .code = usage, .down = down});
}

// All that the page's field holds.
void EXPORT(on_text)(const char *text, size_t size) {
    if (!page_has_turn())
        return;
    app_handle(the_app, (app_event){APP_TEXT, .code = TEXT_CLEAR});
    for (slice rest = {text, size}; rest.size > 0;)
        app_handle(the_app, (app_event){APP_TEXT, .code = utf8_take(&rest)});
}

// The page numbers mouse buttons as the app does.
void EXPORT(on_mouse_button)(int button, bool down) {
    if (button >= MOUSE_LEFT && button <= MOUSE_FORWARD)
        handle((app_event){.kind = APP_MOUSE_BUTTON, .code = button, .down = down});
}

void EXPORT(on_mouse_motion)(float x, float y) {
    handle((app_event){.kind = APP_MOUSE_MOTION, .x = x, .y = y});
}

void EXPORT(on_pointer)(float x, float y) {
    handle((app_event){.kind = APP_POINTER, .x = x, .y = y});
}

void EXPORT(on_wheel)(float notches) {
    handle((app_event){.kind = APP_WHEEL, .y = notches});
}

void EXPORT(on_touch)(int finger, bool down, float x, float y) {
    handle((app_event){.kind = APP_TOUCH, .code = finger, .down = down, .x = x, .y = y});
}

void EXPORT(on_touch_cancelled)(int finger) {
    handle((app_event){.kind = APP_TOUCH_CANCELLED, .code = finger});
}

// The Gamepad API's standard layout, in which the triggers are buttons.
static const struct {
    app_event_kind kind;
    int code;
} STANDARD_BUTTONS[] = {
    {APP_PAD_BUTTON, PAD_SOUTH},
    {APP_PAD_BUTTON, PAD_EAST},
    {APP_PAD_BUTTON, PAD_WEST},
    {APP_PAD_BUTTON, PAD_NORTH},
    {APP_PAD_BUTTON, PAD_LEFT_SHOULDER},
    {APP_PAD_BUTTON, PAD_RIGHT_SHOULDER},
    {APP_PAD_AXIS, PAD_LEFT_TRIGGER},
    {APP_PAD_AXIS, PAD_RIGHT_TRIGGER},
    {APP_PAD_BUTTON, PAD_BACK},
    {APP_PAD_BUTTON, PAD_START},
    {APP_PAD_BUTTON, PAD_LEFT_STICK},
    {APP_PAD_BUTTON, PAD_RIGHT_STICK},
    {APP_PAD_BUTTON, PAD_UP},
    {APP_PAD_BUTTON, PAD_DOWN},
    {APP_PAD_BUTTON, PAD_LEFT},
    {APP_PAD_BUTTON, PAD_RIGHT},
    {APP_PAD_BUTTON, PAD_GUIDE},
};

void EXPORT(on_pad_button)(int pad, size_t button, float value) {
    if (button < sizeof STANDARD_BUTTONS / sizeof *STANDARD_BUTTONS)
        handle((app_event){.kind = STANDARD_BUTTONS[button].kind,
                           .device = pad,
                           .code = STANDARD_BUTTONS[button].code,
                           .down = value > 0.5F,
                           .x = value});
}

void EXPORT(on_pad_axis)(int pad, int axis, float value) {
    if (axis <= PAD_RIGHT_Y)
        handle((app_event){.kind = APP_PAD_AXIS, .device = pad, .code = axis, .x = value});
}

void EXPORT(on_raw_button)(int pad, int button, float value) {
    if (button < RAW_BUTTON_COUNT)
        handle((app_event){
            .kind = APP_RAW_BUTTON, .device = pad, .code = button, .down = value > 0.5F});
}

void EXPORT(on_raw_axis)(int pad, int axis, float value) {
    if (axis < RAW_AXIS_COUNT)
        handle((app_event){.kind = APP_RAW_AXIS, .device = pad, .code = axis, .x = value});
}

// The ways are up, down, left and right.
void EXPORT(on_hat)(int pad, int way, bool down) {
    on_raw_button(pad, FIRST_HAT_BUTTON + way, down);
}

void EXPORT(on_pad_removed)(int pad) {
    handle((app_event){.kind = APP_PAD_REMOVED, .device = pad});
}

void EXPORT(on_focus_lost)(void) {
    handle((app_event){.kind = APP_FOCUS_LOST});
}

void EXPORT(on_back)(void) {
    handle((app_event){.kind = APP_BACK, .down = true});
}

void EXPORT(advance)(uint32_t microseconds) {
    handle_waiting();
    app_advance(the_app, microseconds);
    pass_on_requests();
}

void EXPORT(suspend)(void) {
    waiting_count = 0;
    app_suspend(the_app);
    pass_on_requests();
}

void EXPORT(resume)(void) {
    app_resume(the_app);
}

bool EXPORT(is_unsaved)(void) {
    return pass_on_requests().is_unsaved;
}

bool EXPORT(can_go_back)(void) {
    return app_can_go_back(the_app);
}

bool EXPORT(is_flying)(void) {
    return app_is_flying(the_app);
}

bool EXPORT(is_muted)(void) {
    return app_volume(the_app) == 0;
}

const char *EXPORT(status)(void) {
    return app_status(the_app);
}

const char *EXPORT(take_speech)(void) {
    return app_take_speech(the_app);
}

void EXPORT(notify)(const char *message) {
    app_notify(the_app, message);
}

const char *EXPORT(watched_name)(void) {
    return app_watched_name(the_app);
}

bool EXPORT(is_key_bound)(int usage) {
    return app_is_key_bound(the_app, usage);
}

// Gives pairs of samples: up to a tenth of a second's worth.
const int16_t *EXPORT(mix_sound)(size_t frames) {
    static int16_t samples[2 * MAX_SOUND_FRAMES];
    app_mix(the_app, samples, frames < MAX_SOUND_FRAMES ? frames : MAX_SOUND_FRAMES);
    return samples;
}

// For a replay that came in a link.
bool EXPORT(open_replay)(const char *name, const char *text, size_t size) {
    lander_error error;
    if (app_open(the_app, name, text, size, &error))
        return true;
    page_refuse_file(name, error.line, error.message);
    return false;
}

// The world and the overlay, each for its own canvas. A page's pixels have red in the low byte, and
// their alpha is not premultiplied.

// Each is given a part, whose rows are `pitch` apart.
void IMPORT(page_put_world)(int left, int top, int width, int height, int pitch,
                            const uint32_t *pixels);
void IMPORT(page_put_overlay)(int left, int top, int width, int height, int pitch,
                              const uint32_t *pixels);
bool IMPORT(page_is_this_thread)(void); // a worker's imports give nothing

static lander_canvas world;
static int columns_shown;

static void show_columns(int end) {
    if (end > columns_shown)
        page_put_world(columns_shown, 0, end - columns_shown, world.height, world.pitch,
                       world.pixels + columns_shown);
    columns_shown = end;
}

// Only the page's thread may copy to the canvas, so it does most of that while the workers still
// have bands to draw. It copies few parts, since each costs a call for every row.
static void show_progress(int columns) {
    if (!page_is_this_thread())
        return;
    int left = world.width - columns_shown;
    if (2 * (columns - columns_shown) >= left && 5 * left > world.width)
        show_columns(columns);
}

// False if that size cannot be drawn.
bool EXPORT(draw_world)(int width, int height) {
    static uint32_t *pixels;
    static int capacity;
    if (width * height > capacity) {
        free(pixels);
        pixels = malloc((size_t)(width * height) * sizeof *pixels);
        capacity = pixels ? width * height : 0;
    }
    if (!pixels || !lander_horizon_fits(width, height))
        return false;
    world = (lander_canvas){pixels, width, height, width};
    columns_shown = 0;
    app_draw_world(the_app, world, true, workers_threads().count > 1 ? show_progress : NULL);
    show_columns(width);
    return true;
}

static uint32_t for_page(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 0xFF)
        return (pixel & 0xFF00FF00) | (pixel & 0xFF) << 16 | (pixel >> 16 & 0xFF);
    uint32_t straight = alpha;
    for (int shift = 0; shift < 24; shift += 8)
        straight = straight << 8 | ((pixel >> shift & 0xFF) * 0xFF + alpha / 2) / alpha;
    return straight;
}

// Nearly every pixel is the same as the one before, so a run is converted once and filled by fours.
static void show_part(int left, int top, lander_canvas part) {
    enum { FOUR = 4 };
    uint32_t *pixel = part.pixels;
    for (const uint32_t *end = pixel + (ptrdiff_t)part.width * part.height; pixel < end;) {
        uint32_t own = *pixel;
        uint32_t converted = for_page(own);
        v128_t four_own = wasm_u32x4_splat(own), four_converted = wasm_u32x4_splat(converted);
        for (; end - pixel >= FOUR && !wasm_v128_any_true(wasm_v128_load(pixel) ^ four_own);
             pixel += FOUR)
            wasm_v128_store(pixel, four_converted);
        for (; pixel < end && *pixel == own; pixel++)
            *pixel = converted;
    }
    page_put_overlay(left, top, part.width, part.height, part.pitch, part.pixels);
}

bool EXPORT(draw_overlay)(int width, int height, float density, bool is_blank) {
    app_set_density(the_app, density);
    return app_draw_overlay(the_app, width, height, is_blank, show_part);
}

bool EXPORT(is_overlay_clear)(int left, int top, int width, int height) {
    return app_overlay_is_clear(the_app, left, top, width, height);
}

// The app as a WebAssembly module. Events come in by name, and requests go out by name, so that
// the page holds no copy of the app's constants.
#include <stdlib.h>

#include "page.h"

enum { MAX_SOUND_FRAMES = 4800, MAX_WAITING_EVENTS = 64 };

app *the_app;

void *EXPORT(allocate)(size_t size) {
    return malloc(size);
}

void EXPORT(deallocate)(void *memory) {
    free(memory);
}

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

bool EXPORT(start)(uint64_t entropy, bool can_fullscreen) {
    the_app = app_create(&(app_host){
        .store = page_storage(),
        .abilities = APP_CAN_OPEN | APP_CAN_SAVE | APP_CAN_LINK | APP_CAN_SCREENSHOT |
                     APP_CAN_BACK_UP | (can_fullscreen ? APP_CAN_FULLSCREEN : 0),
        .now = now,
        .key_name = name_key,
        .entropy = entropy,
        .log = log_problem,
    });
    return the_app != NULL;
}

static void offer_replay(void (*offer)(const char *text)) {
    buffer text = {0};
    if (app_replay_text(the_app, &text) && !text.failed)
        offer(text.bytes);
    buffer_free(&text);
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
    page_rumble(wanted.rumble_device, wanted.rumble);
    if (wanted.asks & APP_ASK_FULLSCREEN)
        page_toggle_fullscreen();
    if (wanted.asks & APP_ASK_SCREENSHOT)
        page_save_screenshot();
    if (wanted.asks & APP_ASK_OPEN)
        page_choose_files();
    if (wanted.asks & APP_ASK_SAVE)
        offer_replay(page_save_replay);
    if (wanted.asks & APP_ASK_LINK)
        offer_replay(link_with_caption);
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

// A hat at rest is reported as an axis that is past its end.
void EXPORT(on_raw_axis)(int pad, int axis, float value) {
    if (axis < RAW_AXIS_COUNT)
        handle((app_event){
            .kind = APP_RAW_AXIS, .device = pad, .code = axis, .x = value > 1.01F ? 0 : value});
}

void EXPORT(on_pad_removed)(int pad) {
    handle((app_event){.kind = APP_PAD_REMOVED, .device = pad});
}

void EXPORT(on_focus_lost)(void) {
    handle((app_event){.kind = APP_FOCUS_LOST});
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

const char *EXPORT(status)(void) {
    return app_status(the_app);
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

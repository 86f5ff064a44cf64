// The whole game as a player meets it: screens, controls, gauges, sound and what is stored.
//
// A platform hands it events, time and storage, and takes pixels, samples and requests:
//
//     for each event:  app_handle(app, event);
//     app_advance(app, microseconds);
//     app_draw(app, canvas);
//     app_mix(app, samples, frames);
//     app_requests asked = app_poll(app);
#ifndef LANDER_APP_APP_H
#define LANDER_APP_APP_H

#include "app/storage.h"
#include "render/picture.h"
#include "replay/tape.h"

typedef struct app app;

// What the platform can do. Menu items for the rest are left out.
enum {
    APP_CAN_QUIT = 1,
    APP_CAN_FULLSCREEN = 2,
    APP_CAN_SHARE = 4, // open a replay or shapes, save a replay, and make a link to one
    APP_CAN_SCREENSHOT = 8,
    APP_CAN_NAME_SHAPES = 16, // honours the setting `shapes`
};

typedef struct {
    storage store;
    lander_threads threads;
    unsigned abilities;
    int64_t date;     // seconds since 1970, to name replays by
    uint64_t entropy; // to seed games from
    // Optional. Is given each problem that the app shows, as one line.
    void (*log)(void *user, const char *message);
    // Optional. Is given the replay of the game in play as it grows: the text from `offset` on is
    // new, and replaces whatever stood there. `game` counts the games played, from 1.
    void (*recorded)(void *user, int game, const char *text, size_t size, size_t offset);
    void *user;
} app_host;

// Buttons of a pad laid out like an Xbox one, in SDL's order.
typedef enum {
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT
} pad_button;

typedef enum {
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_AXIS_COUNT
} pad_axis;

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BACK, MOUSE_FORWARD } mouse_button;

// Positions are in pixels of the last canvas drawn.
typedef enum {
    APP_KEY,          // code: a USB keyboard usage, which is a position and SDL's scancode; down
    APP_MOUSE_BUTTON, // code: a mouse_button; down
    APP_MOUSE_MOTION, // x, y: counts moved right and down, while captured
    APP_POINTER,      // x, y: the position, while not captured
    APP_WHEEL,        // y: notches, positive towards the end of a list
    APP_TOUCH,        // code: any number for the finger; x, y; down, until it lifts
    APP_PAD_BUTTON,   // device: any number for the pad; code: a pad_button; down
    APP_PAD_AXIS,     // device; code: a pad_axis; x: -1 to 1 (right, down), or 0 to 1 if a trigger
    APP_PAD_REMOVED,  // device. A pad needs no event to arrive.
    APP_FOCUS_LOST,   // also when the platform loses the mouse that it had captured
} app_event_kind;

typedef struct {
    app_event_kind kind;
    int device, code;
    bool down;
    float x, y;
} app_event;

// Things to do once.
enum {
    APP_ASK_QUIT = 1,
    APP_ASK_SCREENSHOT = 2,
    APP_ASK_FULLSCREEN = 4, // enter it, or leave it
    APP_ASK_OPEN = 8,       // let the player choose a replay or shapes
    APP_ASK_SAVE = 16,      // offer app_replay_text as a file
    APP_ASK_LINK = 32,      // offer it as a link
};

typedef struct {
    unsigned asks;
    bool capture_mouse; // for as long as this is true
    float rumble;       // 0 to 1, likewise
    int rumble_device;
} app_requests;

// Opens at the title. NULL if memory has run out.
app *app_create(const app_host *host);

// Stores what is not yet stored, and frees the app.
void app_destroy(app *self);

// Overrides a setting for this run, without storing it. Keys and values are those of the settings
// file, such as "view" and "classic". False if either is unknown.
bool app_override(app *self, const char *key, const char *value);

// Flies at once, past the title.
void app_new_game(app *self);

// Watches a replay. On bad input, fills in `error` and changes nothing. `name` is only shown.
bool app_watch(app *self, const char *name, const char *text, size_t size, lander_error *error);

// The same for a replay that has been read already. The app takes the tape over.
void app_watch_tape(app *self, const char *name, tape from);

// Whether a file that the player hands over is meant as a replay, sound or not, and not as shapes.
// Its first few kilobytes are enough.
bool app_is_replay(const char *name, const char *text, size_t size);

// `shapes` must last until they are replaced, and NULL brings back the built-in ones. A `path`
// that is not NULL is stored as the setting `shapes`, which app_shapes_path gives ("" for none).
void app_use_shapes(app *self, const lander_shapes *shapes, const char *path);
const char *app_shapes_path(const app *self);

// Shows a line of text for some seconds.
void app_notify(app *self, const char *message);

void app_handle(app *self, app_event event);
void app_advance(app *self, uint32_t microseconds);

// The canvas must be of a size that lander_horizon_fits.
void app_draw(app *self, lander_canvas canvas);

// Writes `frames` pairs of left and right samples, at 48 kHz.
void app_mix(app *self, int16_t *samples, size_t frames);

app_requests app_poll(app *self);

// One line that says where the player is, for a window's title or a screen reader: "flying",
// "lesson 2", "watching", "watching 120/900" when paused, or a menu and its chosen item, as in
// "Title: Play". Valid until the next call.
const char *app_status(app *self);

// Adds to `out` the replay being watched or, failing that, played. False if there is none.
bool app_replay_text(app *self, buffer *out);

// The game on show.
const lander_game *app_game(const app *self);

// A snapshot has a fixed size, and is the same on every platform. Loading one cuts the recording
// back. `is_rerun` says that the frames undone were never shown, so the game is not marked as
// rewound. A damaged snapshot fills in `error` and changes nothing.
size_t app_snapshot_size(void);
void app_snapshot_save(app *self, uint8_t *bytes);
bool app_snapshot_load(app *self, const uint8_t *bytes, size_t size, bool is_rerun,
                       lander_error *error);

#endif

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

#include "app/film.h"
#include "formats/imported.h"
#include "host/host.h"
#include "host/input_event.h"
#include "replay/replay.h"

typedef struct app app;

// Opens at the title. NULL if memory has run out.
app *app_create(const app_host *host);

// Stores what is not yet stored, and frees the app.
void app_destroy(app *self);

// For a platform on which one copy has the storage at a time. The first pauses and stores
// everything, and no event or time must follow until the second, which takes in what has been
// stored meanwhile. The second is also for storage that opens late.
void app_suspend(app *self);
void app_resume(app *self);

// Leads to APP_ASK_QUIT, after a question if anything is unsaved.
void app_ask_to_quit(app *self);

// Hands over what APP_ASK_BACKUP is about.
buffer app_take_backup(app *self);

// Begins to restore a backup. One that cannot be read fills in `error`, and changes nothing.
bool app_restore(app *self, const char *text, size_t size, lander_error *error);

// With no player, and with storage that never has to fetch: the first makes a backup for
// app_take_backup, and the second finishes restoring one that has been begun. Each gives a
// line that says how it went.
bool app_back_up_now(app *self, const char **outcome);
bool app_finish_backup(app *self, const char **outcome);

// Overrides a setting for this run, without storing it. Keys and values are those of the settings
// file, such as "view" and "classic". A NULL value takes the override off. False if either is
// unknown.
bool app_override(app *self, const char *key, const char *value);

// Each flies at once, past the title.
void app_new_game(app *self);
void app_new_invasion(app *self);

// Flies a challenge at once.
void app_play_challenge(app *self, const challenge *course);

// Flies the text if it is a challenge, restores it if it is a backup, and otherwise does as
// app_watch.
bool app_open(app *self, const char *name, const char *text, size_t size, lander_error *error);

// Watches a replay. On bad input, fills in `error` and changes nothing. `name` is only shown.
bool app_watch(app *self, const char *name, const char *text, size_t size, lander_error *error);

// The same for a replay that has been read already. The app takes the replay over.
void app_watch_replay(app *self, const char *name, game_replay replay);

// The app takes `shapes` over, and NULL brings back the built-in ones. A `path` that is not NULL is
// stored as the setting `shapes`, which app_shapes_path gives ("" for none). False if memory has
// run out.
bool app_use_shapes(app *self, imported_shapes *shapes, const char *path);
const char *app_shapes_path(const app *self);

// If those are a single model, shows it for the player to turn. It is new until it has been shown.
void app_show_model(app *self, bool only_if_new);

// For a build that has only the commonest letters: takes the file with them all, which must outlast
// the app. False if it is not that file.
bool app_use_letters(app *self, const uint8_t *bytes, size_t size);

// Shows a message for some seconds, or until the player dismisses it or moves on.
void app_notify(app *self, const char *message);

void app_handle(app *self, app_event event);
void app_advance(app *self, uint32_t microseconds);

// How many pixels of the canvas make a point, which is 1/96 inch on a desk and less in the hand.
// It sets the least size of what a finger must hit. 1 unless it is set.
void app_set_density(app *self, float pixels_per_point);

// The canvas must be of a size that lander_horizon_fits.
void app_draw(app *self, lander_canvas canvas);

// In place of app_draw, for a platform that stacks two layers: the world, at any such size, and
// over it the menus and gauges, at the display's. Positions and density are then the overlay's.
// Pixels that are `red_first` are 0xFFBBGGRR. Any thread that draws may tell `progress`, unless it
// is NULL, how many columns from the left are finished.
void app_draw_world(app *self, lander_canvas canvas, bool red_first, void (*progress)(int columns));

// Calls `show` for each part that has changed since the last call, with pixels as ui/primitive.h
// says. At a new size, or if it `is_blank`, the platform's layer must be clear. False if memory has
// run out.
bool app_draw_overlay(app *self, int width, int height, bool is_blank,
                      void (*show)(int left, int top, lander_canvas part));

// Whether a part that lies within that overlay is clear, so that the platform need not stack it.
bool app_overlay_is_clear(const app *self, int left, int top, int width, int height);

enum { APP_SAMPLE_RATE = 48000 };

// 0 while the player wants no sound.
int32_t app_volume(const app *self);

// Writes `frames` pairs of left and right samples.
void app_mix(app *self, int16_t *samples, size_t frames);

app_requests app_poll(app *self);

// One line that says where the player is, for a window's title or a screen reader: "flying",
// "lesson 2", "watching", "watching 120/900" when paused, or a menu and its chosen item, as in
// "Title: Invasion". Valid until the next call.
const char *app_status(app *self);

// The rest that a screen reader should hear: the prompts, news, notices, values and hints that have
// been newly drawn since the last call, one to a line. Valid until the next call or picture.
const char *app_take_speech(app *self);

// Whether the player has a ship in hand, with no menu over it.
bool app_is_flying(app *self);

// Whether APP_BACK would do anything. At the title, going back is left to the system.
bool app_can_go_back(const app *self);

// The name of the replay that is being watched, or "".
const char *app_watched_name(const app *self);

// Whether a key has an action. With one that has, such as Ctrl, other keys make no shortcuts.
bool app_is_key_bound(const app *self, int usage);

// Adds to `out` the replay that APP_ASK_SAVE or APP_ASK_LINK is about, or the challenge.
// False if there is none.
bool app_replay_text(app *self, buffer *out);

// Adds what the name of that file should say of it, as safe text with a hyphen after each word.
// Only a course that is shared from the editor has any.
void app_file_label(const app *self, buffer *out);

// How far the game that is being played or watched has come.
uint32_t app_tick(const app *self);

// Adds a line that tells of the result on show, if there is one to boast of.
void app_caption(const app *self, buffer *out);

// Gives a zeroed film the stretch and the view that APP_ASK_CLIP is about. It then shares nothing
// with the app, and may go to another thread. False if there is none, or no memory.
bool app_clip(app *self, film *reel);

// A snapshot has a fixed size, and is the same on every platform. Loading one takes the game
// back. `is_rerun` says that the frames undone were never shown, so the game is not marked as
// rewound. A damaged snapshot fills in `error` and changes nothing.
//
// Unless it is a rerun, a long game's takes effect only some frames later, and until then it is
// what is saved.
size_t app_snapshot_size(void);
void app_snapshot_save(app *self, uint8_t *bytes);
bool app_snapshot_load(app *self, const uint8_t *bytes, size_t size, bool is_rerun,
                       lander_error *error);

// Does at once what is left of loading a long game. Frames that will be rerun need that first,
// since no snapshot holds how far loading has come.
void app_finish_loading(app *self);

#endif

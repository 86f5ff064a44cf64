// What a platform gives the app, and what the app asks of it.
#ifndef LANDER_HOST_HOST_H
#define LANDER_HOST_HOST_H

#include <lander/horizon.h>

#include "base/slice.h"
#include "host/storage.h"

// What the platform can do. Menu items for the rest are left out.
enum {
    APP_CAN_QUIT = 1,
    APP_CAN_FULLSCREEN = 2,
    APP_CAN_OPEN = 4,
    APP_CAN_SAVE = 8,
    APP_CAN_LINK = 16,
    APP_CAN_SCREENSHOT = 32,
    APP_CAN_NAME_SHAPES = 64, // honours the setting `shapes`
    APP_CAN_COPY = 128,
    APP_CAN_CLIP = 256,
    APP_HAS_RETROPAD = 512, // prompts use its names, and name no keys
    APP_CAN_BACK_UP = 1024,
    APP_CAN_FIND_BACKUP = 2048, // for a platform that has no way to choose a file
    APP_CAN_INSPECT = 4096,
    APP_CAN_EDIT = 8192,        // courses. It sends APP_TEXT, and never runs a frame twice
    APP_SHOWS_KEYBOARD = 16384, // on a touch screen, whenever text is wanted
};

typedef struct {
    int64_t seconds; // since 1970, in UTC
    int32_t offset;  // the seconds by which the player's own clock is ahead of that
} app_time;

// A line of sound UTF-8, to be set in the platform's own sans-serif fonts. Lengths are in pixels.
typedef struct {
    slice text;
    int em, baseline;
    int width, height;
    uint8_t *covers; // how much of each pixel is inked, out of 255, row by row; all 0 to begin with
} host_text;

// Gives the line's width. If there are `covers`, it also draws the line from their left edge.
typedef int host_font(const host_text *line);

enum { APP_KEY_NAME_SIZE = 24 };

typedef struct {
    storage store;
    lander_threads threads;
    unsigned abilities;
    uint64_t entropy; // to seed games from
    app_time (*now)(void *user);
    // Optional. Names the character that the key at a position types on the player's keyboard, in
    // ASCII. After false, the name is that of a US keyboard.
    bool (*key_name)(void *user, int usage, char name[APP_KEY_NAME_SIZE]);
    // Optional. Is given each problem that the app shows, as one line.
    void (*log)(void *user, const char *message);
    // Optional. Is given the replay of the game in play as it grows: `text` is either all of it,
    // or what has been added since the last call. `game` counts the games played, from 1.
    void (*recorded)(void *user, int game, const char *text, size_t size, bool is_whole);
    // Optional. Draws the letters that the app's own font lacks, which are otherwise boxes.
    host_font *font;
    // Two copies of the app are kept in step by their snapshots and by the events of pads 0 and 1.
    // It then offers only games for two, and nothing else may reach its state: give it no storage.
    bool is_shared;
    void *user;
} app_host;

// Things to do once.
enum {
    APP_ASK_QUIT = 1,
    APP_ASK_SCREENSHOT = 2,
    APP_ASK_FULLSCREEN = 4,         // enter it, or leave it
    APP_ASK_OPEN = 8,               // let the player choose a replay, shapes or a backup
    APP_ASK_SAVE = 16,              // offer app_replay_text as a file
    APP_ASK_LINK = 32,              // offer it as a link, after app_caption
    APP_ASK_COPY = 64,              // put app_caption on the clipboard
    APP_ASK_CLIP = 128,             // make a video of app_clip
    APP_ASK_BACKUP = 256,           // offer app_take_backup as a file
    APP_ASK_LATEST_BACKUP = 512,    // open the newest backup among the downloads
    APP_ASK_INSPECT = 1024,         // open the inspector on app_replay_text, at app_tick
    APP_ASK_FORGET_SHAPES = 2048,   // the player has gone back to the built-in ones
    APP_ASK_QR = 4096,              // show the link of APP_ASK_LINK as a QR code
    APP_ASK_INSPECT_EXAMPLE = 8192, // open the inspector on its own example
};

enum { APP_SEATS = 2 };

typedef struct {
    unsigned asks;
    bool capture_mouse; // for as long as this is true
    bool keep_awake;    // likewise: a game or a replay is running, so no screen saver should start
    bool is_unsaved;    // likewise: something would be lost if the program ended now
    struct app_rumble {
        float strength; // 0 to 1
        int device;
    } rumbles[APP_SEATS]; // likewise
    const char *typed;    // the text so far, for as long as APP_TEXT is wanted; otherwise NULL
} app_requests;

#endif

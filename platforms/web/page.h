// What the page does for the program. site/program.js gives each of these its type in JavaScript.
#ifndef LANDER_WEB_PAGE_H
#define LANDER_WEB_PAGE_H

#include "app/app.h"

// Each goes by the same name on both sides.
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name

void IMPORT(page_log)(const char *message);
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
void IMPORT(page_save_replay)(const char *text);
void IMPORT(page_save_backup)(const char *bytes, size_t size);
bool IMPORT(page_has_turn)(void); // whether this tab may use the storage
void IMPORT(page_take_turn)(void);
void IMPORT(page_link_replay)(const char *text, const char *caption);

// The browser's own storage.
storage page_storage(void);

// The one app that a page runs.
extern app *the_app;

#endif

// What the parts of the WebAssembly modules share.
#ifndef LANDER_WEB_SHELL_H
#define LANDER_WEB_SHELL_H

#include "app/app.h"

// Each goes by the same name on both sides.
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name

void IMPORT(page_log)(const char *message);

extern app *the_app;

// The workers that have been given a stack, and the page's own thread.
lander_threads workers_threads(void);

#endif

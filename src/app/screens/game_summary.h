// A stored game, in words.
#ifndef LANDER_APP_SCREENS_GAME_SUMMARY_H
#define LANDER_APP_SCREENS_GAME_SUMMARY_H

#include "app/store/catalogue.h"
#include "app/ui/menu.h"

typedef struct {
    char title[MENU_LABEL_SIZE];   // its date, and what is special about it
    char figures[MENU_LABEL_SIZE]; // its score and length
    char details[MENU_TEXT_SIZE];
} game_summary;

game_summary summarise_game(const catalogue *games, const game_entry *entry);

// The catalogue's selected game, or NULL if it has gone.
const game_entry *selected_game(const catalogue *games);

// As "12:34", or "1:02:34".
void write_duration(int32_t seconds, char *out, size_t capacity);

#endif

#include "app/screens.h"

#include <stdio.h>

#include "app/controls/wording.h"
#include "maths/fixed.h"

enum {
    DO_SCREEN,
    DO_BACK,
    DO_TITLE,
    DO_PLAY,
    DO_CONTINUE,
    DO_LESSON,
    DO_WATCH_SCORE,
    DO_WATCH_OWN,
    DO_TAKE_OVER,
    DO_SETTING,
    DO_VIEW,
    DO_TABLE,
    DO_REBIND,
    DO_RESET_CONTROLS,
    DO_OWN_SHAPES,
    DO_ASK
};

static menu_item *add(menu *list, const char *label, const char *hint, int command, int argument) {
    menu_item *item = &list->items[list->count++];
    *item = (menu_item){.hint = hint, .command = command, .argument = argument};
    snprintf(item->label, sizeof item->label, "%s", label);
    return item;
}

static void begin(menu *list, menu_style style, const char *heading) {
    list->style = style;
    snprintf(list->heading, sizeof list->heading, "%s", heading);
}

static void add_back(menu *list) {
    list->has_close_button = true;
    add(list, "Back", "", DO_BACK, 0);
}

static void add_settings_and_help(menu *list) {
    add(list, "Settings", "Assist, speed, sound and controls.", DO_SCREEN, SCREEN_SETTINGS);
    add(list, "Help", "The goal, and the controls.", DO_SCREEN, SCREEN_HELP);
}

static void add_sharing(const app *self, menu *list) {
    if (!(self->host.abilities & APP_CAN_OPEN))
        return;
    add(list, "Save replay", "Download this flight as a file.", DO_ASK, APP_ASK_SAVE);
    add(list, "Share a link", "A link that carries this whole flight.", DO_ASK, APP_ASK_LINK);
}

static void title_menu(const app *self, menu *list) {
    begin(list, MENU_TITLE, "Title");
    if (self->can_continue)
        add(list, "Continue", "Go on from where you stopped.", DO_CONTINUE, 0);
    if (self->is_newcomer)
        add(list, "Learn to fly", "New here? A few short lessons.", DO_LESSON, 0);
    add(list, "Play", "Shoot the scenery, and land to refuel.", DO_PLAY, GAME_ORDINARY);
    add(list, "1987", "The original: mouse, no help, and hard.", DO_PLAY, GAME_1987);
    if (!self->is_newcomer)
        add(list, "Flight school", "Short lessons, from easy to hard.", DO_SCREEN, SCREEN_SCHOOL);
    add(list, "High scores", "Each one has its replay to watch.", DO_SCREEN, SCREEN_SCORES);
    add_settings_and_help(list);
    if (self->host.abilities & APP_CAN_OPEN)
        add(list, "Open a file", "A replay, or shapes to fly with.", DO_ASK, APP_ASK_OPEN);
    if (self->host.abilities & APP_CAN_QUIT)
        add(list, "Quit", "", DO_ASK, APP_ASK_QUIT);
}

static void add_view(const app *self, menu *list) {
    menu_item *item = add(list, "View", SETTING_RULES[SETTING_VIEW].hint, DO_VIEW, 0);
    snprintf(item->value, sizeof item->value, "%s",
             SETTING_RULES[SETTING_VIEW].choices[current_view(self)]);
    item->is_adjustable = true;
}

static void pause_menu(const app *self, menu *list) {
    int number = self->live.lesson.number;
    begin(list, MENU_NARROW, "Paused");
    add(list, "Resume", "Escape resumes too.", DO_BACK, 0);
    if (number != NO_LESSON) {
        add(list, "Start the lesson again", "From the pad.", DO_LESSON, number);
        add(list, "Other lessons", "Take them in any order.", DO_SCREEN, SCREEN_SCHOOL);
    } else {
        add_view(self, list);
    }
    add_settings_and_help(list);
    if (self->game.is_recorded)
        add_sharing(self, list);
    bool is_saved = self->game.is_recorded && self->game.is_kept && !self->archive.told_of_failure;
    add(list, "Title", is_saved ? "The game is saved, and Continue brings it back." : "", DO_TITLE,
        0);
}

static void over_menu(const app *self, menu *list) {
    const session *game = &self->game;
    char verdict[64] = "";
    if (game->place == 1)
        snprintf(verdict, sizeof verdict, " That is the best yet!");
    else if (game->place > 0)
        snprintf(verdict, sizeof verdict, " That is number %d in the high scores.", game->place);
    begin(list, MENU_NARROW, "Game over");
    snprintf(list->body, sizeof list->body, "You scored %d.%s", (int)game->line.now.game.score,
             verdict);
    add(list, "Play again", "Any key or click starts again.", DO_PLAY,
        plays_as_in_1987(self) ? GAME_1987 : GAME_ORDINARY);
    if (game->is_recorded) {
        add(list, "Watch the replay", "Step through it, or take over.", DO_WATCH_OWN, 0);
        add_sharing(self, list);
    }
    add(list, "High scores", "", DO_SCREEN, SCREEN_SCORES);
    add(list, "Title", "", DO_TITLE, 0);
}

static void passed_menu(const app *self, menu *list) {
    int next = self->live.lesson.number + 1;
    bool knows_enough = next == LESSON_COUNT || LESSONS[next].assist != LANDER_ASSIST_FULL;
    begin(list, MENU_NARROW, "Lesson passed");
    if (knows_enough)
        snprintf(list->body, sizeof list->body, "You know all that you need to play.%s",
                 next < LESSON_COUNT ? " The next lesson takes some help away." : "");
    if (next < LESSON_COUNT) {
        menu_item *item = add(list, "", LESSONS[next].summary, DO_LESSON, next);
        snprintf(item->label, sizeof item->label, "Next: %s", LESSONS[next].name);
    }
    add(list, "Play", "Shoot the scenery, and land to refuel.", DO_PLAY, GAME_ORDINARY);
    add(list, "Title", "", DO_TITLE, 0);
}

static void replay_menu(const app *self, menu *list) {
    begin(list, MENU_MEDIUM, "Replay");
    bool on_pad = self->live.hands.last_device == DEVICE_PAD;
    snprintf(list->body, sizeof list->body, "%s",
             on_pad ? "A pauses. Left and right step a tick, up and down change the speed, LB and "
                      "RB skip ten "
                      "seconds, and X takes over."
                    : "Space pauses. Left and Right step a tick, Up and Down change the speed, "
                      "Page up and Page "
                      "down skip ten seconds, and T takes over.");
    add(list, "Go on watching", "Escape goes back too.", DO_BACK, 0);
    add(list, "Take over from here", "Fly on yourself. The score is not entered.", DO_TAKE_OVER, 0);
    add_view(self, list);
    add_sharing(self, list);
    add(list, "High scores", "", DO_SCREEN, SCREEN_SCORES);
    add(list, "Title", "", DO_TITLE, 0);
}

static void school_menu(const app *self, menu *list) {
    begin(list, MENU_MEDIUM, "Flight school");
    for (int i = 0; i < LESSON_COUNT; i++) {
        menu_item *item = add(list, "", LESSONS[i].summary, DO_LESSON, i);
        snprintf(item->label, sizeof item->label, "%d.  %s", i + 1, LESSONS[i].name);
        if (self->chosen.value[SETTING_LESSONS_PASSED] >> i & 1)
            snprintf(item->value, sizeof item->value, "passed");
    }
    add_back(list);
}

// Gives the length of the table on show, and where it starts.
static int shown_table(const app *self, int *first) {
    const score_list *scores = &self->archive.scores;
    const score_entry *member =
        &scores->entries[clamp32(self->live.table, 0, max32(scores->count - 1, 0))];
    return scores_table(scores, member->assist, member->speed, first);
}

static void scores_menu(const app *self, menu *list) {
    begin(list, MENU_MEDIUM, "High scores");
    int first;
    int length = shown_table(self, &first);
    const score_entry *table = &self->archive.scores.entries[first];
    if (length == 0) {
        snprintf(list->body, sizeof list->body,
                 "None yet. Play a game to its end, and it will be here.");
    } else {
        menu_item *item =
            add(list, "Assist and speed", "Each assist and speed has its own table.", DO_TABLE, 0);
        snprintf(item->value, sizeof item->value, "%s, %d", lander_assist_name(table->assist),
                 (int)table->speed);
        item->is_adjustable = true;
    }
    for (int i = 0; i < length; i++) {
        menu_item *item =
            add(list, "", "Choose a score to watch its replay.", DO_WATCH_SCORE, first + i);
        snprintf(item->label, sizeof item->label, "%d.  %d", i + 1, (int)table[i].score);
        snprintf(item->value, sizeof item->value, "%s%s", table[i].rewound ? "rewound    " : "",
                 table[i].date);
    }
    add_back(list);
}

static void settings_menu(const app *self, menu *list) {
    begin(list, MENU_MEDIUM, "Settings");
    for (setting which = 0; which < SETTING_LESSONS_PASSED; which++) {
        if (which == SETTING_VIEW) {
            add_view(self, list);
            continue;
        }
        if (which == SETTING_MOUSE_SENSITIVITY)
            add(list, "Keys and buttons...", "Change what any of them does.", DO_SCREEN,
                SCREEN_CONTROLS);
        bool waits = which <= SETTING_SPEED && self->live.stage == STAGE_PLAY;
        const char *hint = waits ? "A game keeps its assist and speed. This is for the next one."
                                 : SETTING_RULES[which].hint;
        menu_item *item = add(list, SETTING_RULES[which].label, hint, DO_SETTING, (int)which);
        settings_text(&self->chosen, which, item->value);
        item->is_adjustable = true;
    }
    if (self->host.abilities & APP_CAN_FULLSCREEN)
        add(list, "Full screen", ACTIONS[ACTION_FULLSCREEN].hint, DO_ASK, APP_ASK_FULLSCREEN);
    if (self->shapes)
        add(list, "Use the built-in shapes", "Other shapes are loaded now.", DO_OWN_SHAPES, 0);
    add_back(list);
}

static void add_bindings(const app *self, menu *list) {
    for (action what = 0; what < ACTION_COUNT; what++) {
        if ((what == ACTION_SCREENSHOT && !(self->host.abilities & APP_CAN_SCREENSHOT)) ||
            (what == ACTION_FULLSCREEN && !(self->host.abilities & APP_CAN_FULLSCREEN)))
            continue;
        menu_item *item = add(list, ACTIONS[what].label, ACTIONS[what].hint, DO_REBIND, (int)what);
        binding_write(&self->chosen.bound[what], item->value);
        if (self->live.rebinding == (int32_t)what) {
            snprintf(item->value, sizeof item->value, "Press a key or a button...");
            item->hint = "Press Escape, or wait, to leave it as it is.";
        }
    }
}

static void controls_menu(const app *self, menu *list) {
    begin(list, MENU_WIDE, "Keys and buttons");
    snprintf(list->body, sizeof list->body, "Choose an action, then press what should do it.");
    add_bindings(self, list);
    add(list, "Restore the defaults", "For every key and button.", DO_RESET_CONTROLS, 0);
    add_back(list);
}

static void help_menu(const app *self, menu *list) {
    begin(list, MENU_WIDE, "Help");
    wording_fill(list->body, sizeof list->body,
                 "Shoot trees and buildings for points. Steer with {steer}. Land on the grey pad "
                 "to refuel: all "
                 "other ground is fatal. From 800 points rocks fall, and later gravity grows.",
                 &self->live.hands, &self->chosen, current_assist(self));
    add_bindings(self, list);
    add_back(list);
}

void screen_menu(const app *self, menu *list) {
    static void (*const BUILDERS[SCREEN_COUNT])(const app *, menu *) = {
        [SCREEN_TITLE] = title_menu,       [SCREEN_PAUSE] = pause_menu,
        [SCREEN_OVER] = over_menu,         [SCREEN_PASSED] = passed_menu,
        [SCREEN_REPLAY] = replay_menu,     [SCREEN_SCHOOL] = school_menu,
        [SCREEN_SCORES] = scores_menu,     [SCREEN_SETTINGS] = settings_menu,
        [SCREEN_CONTROLS] = controls_menu, [SCREEN_HELP] = help_menu,
    };
    *list = (menu){0};
    BUILDERS[self->live.screen](self, list);
}

// The scores open at the table of the game in hand, or of the next one.
static void open_screen(app *self, screen_kind screen) {
    self->live.cursors[screen] = 0;
    if (screen == SCREEN_SCORES) {
        int speed = self->live.stage == STAGE_PLAY ? self->game.line.tape.info.speed
                                                   : self->chosen.value[SETTING_SPEED];
        int first;
        archive_load_scores(&self->archive);
        scores_table(&self->archive.scores, current_assist(self), speed, &first);
        self->live.table = first;
    }
    go_to_screen(self, screen);
}

static void turn_table(app *self, int direction) {
    int first;
    int length = shown_table(self, &first);
    int count = self->archive.scores.count;
    self->live.table = (direction > 0 ? first + length : first + count - 1) % count;
}

static void reset_controls(app *self) {
    for (action what = 0; what < ACTION_COUNT; what++)
        self->chosen.bound[what] = DEFAULT_BINDINGS[what];
    archive_save_settings(&self->archive, &self->chosen, SETTING_BINDINGS, SETTING_COUNT - 1);
}

void screen_choose(app *self, const menu_item *item, int direction) {
    int argument = item->argument;
    mixer_play(&self->live.sound, item->is_adjustable ? CUE_MOVE : CUE_CHOOSE);
    switch (item->command) {
    case DO_SCREEN: open_screen(self, (screen_kind)argument); break;
    case DO_BACK: go_back(self); break;
    case DO_TITLE: go_to_title(self); break;
    case DO_PLAY: start_game(self, (game_kind)argument); break;
    case DO_CONTINUE: continue_game(self); break;
    case DO_LESSON: start_lesson(self, argument); break;
    case DO_WATCH_SCORE: watch_stored(self, self->archive.scores.entries[argument].replay); break;
    case DO_WATCH_OWN: watch_own_game(self); break;
    case DO_TAKE_OVER: take_over(self); break;
    case DO_SETTING: change_setting(self, (setting)argument, direction); break;
    case DO_VIEW: switch_view(self); break;
    case DO_TABLE: turn_table(self, direction); break;
    case DO_RESET_CONTROLS: reset_controls(self); break;
    case DO_OWN_SHAPES: app_use_shapes(self, NULL, ""); break;
    case DO_ASK: self->asks |= (unsigned)argument; break;
    case DO_REBIND:
        self->live.rebinding = argument;
        self->live.age = 0;
        break;
    default: break;
    }
}

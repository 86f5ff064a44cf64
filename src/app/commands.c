// Hands each command to the part that carries it out.
#include "app/parts.h"

static void obey_in_editor(app *self, app_command command) {
    switch (editor_obey(&self->editor, command, &self->request.text)) {
    case EDITOR_STAYS: break;
    case EDITOR_GOES_BACK: go_back(self); break;
    case EDITOR_EDITS: show_over_activity(self, SCREEN_EDITING); break;
    case EDITOR_FLIES: show_activity(self); break;
    case EDITOR_SHOWS_COURSE: open_screen(self, SCREEN_COURSE); break;
    case EDITOR_LISTS: show_over_activity(self, SCREEN_COURSES); break;
    case EDITOR_ASKS_NAME: open_screen(self, SCREEN_NAMING); break;
    case EDITOR_OFFERS_LINK: self->asks |= APP_ASK_LINK; break;
    case EDITOR_OFFERS_QR: self->asks |= APP_ASK_QR; break;
    case EDITOR_OFFERS_FILE: self->asks |= APP_ASK_SAVE; break;
    }
}

static void bind(app *self, control which) {
    action what = (action)clamp32(stack_top(&self->screens)->argument, 0, ACTION_COUNT - 1);
    rebinding effect = settings_store_bind(&self->store.settings, what, which);
    screen_context context = context_of(self);
    char text[NOTICE_SIZE];
    if (wording_rebinding(&context.words, which, effect, text, sizeof text))
        notices_remark(&self->notices, "%s", text);
    go_back(self);
}

static bool obey_for_settings(app *self, app_command command) {
    switch (command.kind) {
    case DO_BIND: bind(self, command.argument); return true;
    case DO_BUILTIN_SHAPES:
        app_use_shapes(self, NULL, "");
        self->asks |= APP_ASK_FORGET_SHAPES;
        return true;
    case DO_TURN_MODEL:
        shape_store_turn(&self->store.shapes, (quarter_turn)command.argument);
        return true;
    default: return settings_store_obey(&self->store.settings, command);
    }
}

// Each of these passes over a command that is not its own.
static void pass_on(app *self, app_command command) {
    if (editor_takes(&self->editor, command)) {
        obey_in_editor(self, command);
        return;
    }
    if (obey_for_settings(self, command))
        activities_heed_settings(&self->activities, command);
    heed_request(self, request_obey(&self->request, &self->activities, command));
    change_screen_for(self, activities_obey(&self->activities, command));
}

// A game that is over keeps its results on show.
void pause_and_save(app *self) {
    if (app_is_flying(self))
        pause_activity(self);
    if (self->activities.current == ACTIVITY_PLAY)
        session_save(&self->activities.play.session);
    editor_save(&self->editor);
    store_retry(&self->store);
}

void app_ask_to_quit(app *self) {
    pause_and_save(self);
    if (!store_is_unsaved(&self->store))
        self->asks |= APP_ASK_QUIT;
    else if (!shows(self, SCREEN_QUITTING))
        open_screen(self, SCREEN_QUITTING);
}

void run_command(app *self, app_command command) {
    control_state *controls = &self->seat.input.controls;
    if (command.kind == DO_NOTHING)
        return;
    // One of two cannot throw the other's run away with a single press.
    if (command.kind == DO_RETRY && app_is_flying(self) && has_two_seats(self))
        command.kind = DO_PAUSE;
    if (!shows(self, SCREEN_LOADING))
        request_drop(&self->request);
    if (top_screen(self)->build || command.kind == DO_PAUSE)
        notices_withdraw_remarks(&self->notices);
    switch (command.kind) {
    case DO_OPEN: open_screen(self, (screen_id)command.argument); break;
    case DO_BACK: go_back(self); break;
    case DO_PAUSE: pause_activity(self); break;
    case DO_ASK: self->asks |= (unsigned)command.argument; break;
    case DO_SHOW_TABLE: stack_top(&self->screens)->argument = command.argument; break;
    case DO_TAP: controls_tap(controls, (action)command.argument); break;
    case DO_CENTRE_MOUSE: controls_centre_mouse(controls); break;
    case DO_ASK_FOR_CONTROL:
        open_screen(self, SCREEN_BINDING);
        stack_top(&self->screens)->argument = command.argument;
        break;
    case DO_SHOW_TRIES:
        open_screen(self, SCREEN_TRIES);
        stack_top(&self->screens)->argument = command.argument;
        break;
    case DO_SELECT_GAME:
        catalogue_select(&self->store.games, command.argument);
        open_screen(self, SCREEN_GAME);
        break;
    case DO_DELETE_GAME:
        catalogue_delete_selected(&self->store.games);
        store_retry(&self->store);
        go_back(self); // from the question,
        go_back(self); // and from the game that is gone
        break;
    case DO_BACK_UP: backup_begin_making(&self->backup, &self->store); break;
    case DO_QUIT: app_ask_to_quit(self); break;
    default: pass_on(self, command); break;
    }
}

#include "keyboard.h"

// Keys go by position, so that W A S D keep their shape in every layout. The menus' own go by
// meaning, since people move them on purpose, above all to Caps Lock.
static SDL_Scancode usage_of(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    case SDLK_RETURN: return SDL_SCANCODE_RETURN;
    case SDLK_TAB: return SDL_SCANCODE_TAB;
    default: return key.scancode;
    }
}

void keyboard_forward(app *lander, window *shown, const SDL_KeyboardEvent *key) {
    static bool is_enter_taken; // it goes on repeating if Alt is let go first
    SDL_Scancode usage = usage_of(key->keysym);
    bool is_enter = usage == SDL_SCANCODE_RETURN || usage == SDL_SCANCODE_KP_ENTER;
    if (is_enter && key->state && !key->repeat) {
        is_enter_taken = key->keysym.mod & KMOD_ALT;
        if (is_enter_taken)
            window_switch_fullscreen(shown);
    }
    if (!(is_enter && is_enter_taken))
        app_handle(lander, (app_event){APP_KEY, .code = (int)usage, .down = key->state});
}

// These marks would be lost in a sentence or a list.
static const char *word_for(SDL_Keycode typed) {
    switch (typed) {
    case ',': return "Comma";
    case '.': return "Period";
    case ';': return "Semicolon";
    case '\'': return "Apostrophe";
    default: return NULL;
    }
}

// The code of a key that types a character is that character.
bool keyboard_key_name(void *unused, int usage, char name[APP_KEY_NAME_SIZE]) {
    (void)unused;
    SDL_Keycode typed = SDL_GetKeyFromScancode((SDL_Scancode)usage);
    if (typed <= ' ' || typed > '~')
        return false;
    const char *word = word_for(typed);
    SDL_strlcpy(name, word ? word : SDL_GetKeyName(typed), APP_KEY_NAME_SIZE);
    return true;
}

// The part of system.h that finds the user's folders, by the XDG conventions.
#include <stdlib.h>

#include "base/slice.h"
#include "common/system.h"

enum { LONGEST_USER_DIRS = 1 << 16 };

bool system_user_folder(user_folder which, buffer *out) {
    const char *chosen = getenv(which == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    if (chosen && chosen[0] == '/') { // XDG has a relative path ignored
        buffer_print(out, "%s", chosen);
        return true;
    }
    const char *home = getenv("HOME");
    if (!home || !*home)
        return false;
#ifdef __APPLE__
    buffer_print(out, "%s/Library/Application Support", home);
#else
    buffer_print(out, "%s/%s", home, which == FOLDER_CONFIG ? ".config" : ".local/share");
#endif
    return true;
}

// The desktop names the folder in the user's language, by a line of user-dirs.dirs such as
// XDG_DOWNLOAD_DIR="$HOME/Hämtningar".
static slice named_downloads_folder(buffer *text) {
    buffer path = {0};
    if (system_user_folder(FOLDER_CONFIG, &path))
        buffer_print(&path, "/user-dirs.dirs");
    if (path.size > 0)
        file_read(path.bytes, LONGEST_USER_DIRS, text);
    buffer_free(&path);
    slice found = slice_of("$HOME/Downloads");
    for (slice rest = slice_of_file(text->bytes, text->size); rest.size > 0;) {
        slice line = slice_take_line(&rest);
        if (slice_match(slice_take(&line, '"'), "XDG_DOWNLOAD_DIR="))
            found = slice_take(&line, '"');
    }
    return found;
}

bool system_downloads_folder(buffer *out) {
    const char *home = getenv("HOME");
    if (!home || !*home)
        return false;
    buffer text = {0};
    slice named = named_downloads_folder(&text);
    bool is_in_home = slice_match(slice_take(&named, '/'), "$HOME");
    buffer_print(out, "%s/%.*s", is_in_home ? home : "", (int)named.size, named.start);
    buffer_free(&text);
    if (!out->failed && !system_is_folder(out->bytes)) {
        buffer_cut(out, 0);
        buffer_print(out, "%s", home);
    }
    return !out->failed;
}

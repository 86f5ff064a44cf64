// lander.exe is marked as a program with windows, so that a double click opens no console.
// lander.com is the same program marked for the console, which a shell prefers and waits for.
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

#include "streams.h"

// Windows's shells leave `*` and `?` to the program, and this has the C library expand them.
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static bool is_unseen; // standard error leads nowhere

static bool leads_nowhere(DWORD which) {
    return GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN;
}

void streams_connect(void) {
    bool lacks_output = leads_nowhere(STD_OUTPUT_HANDLE);
    bool lacks_errors = leads_nowhere(STD_ERROR_HANDLE);
    bool has_console = (lacks_output || lacks_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (lacks_output && has_console)
        freopen("CONOUT$", "w", stdout);
    if (lacks_errors && has_console)
        freopen("CONOUT$", "w", stderr);
    is_unseen = lacks_errors && !has_console;
    setvbuf(stderr, NULL, _IONBF, 0);
    _setmode(_fileno(stdout), _O_BINARY); // a trace's line ends are the same everywhere
}

// The manifest makes UTF-8 the program's code page.
void streams_show_if_unseen(const char *error) {
    if (is_unseen && *error)
        MessageBoxA(NULL, error, "Lander", MB_ICONERROR);
}

// lander.exe is marked as a program with windows, so that a double click opens no console.
// lander.com is the same program marked for the console, which a shell prefers and waits for.
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "streams.h"

// Windows's shells leave `*` and `?` to the program, and this has the C library expand them.
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

enum { LONGEST_MESSAGE = 2048 };

static bool is_unseen; // standard error goes to a temporary file, for want of any other place

static bool leads_nowhere(DWORD which) {
    return GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN;
}

static bool divert_errors(void) {
    wchar_t *path = _wtempnam(NULL, L"lander-");
    bool is_diverted = path && _wfreopen(path, L"w+bD", stderr); // D deletes it at the end
    free(path);
    return is_diverted;
}

void streams_connect(void) {
    bool lacks_output = leads_nowhere(STD_OUTPUT_HANDLE);
    bool lacks_errors = leads_nowhere(STD_ERROR_HANDLE);
    bool has_console = (lacks_output || lacks_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (lacks_output && has_console)
        freopen("CONOUT$", "w", stdout);
    if (lacks_errors && has_console)
        freopen("CONOUT$", "w", stderr);
    is_unseen = lacks_errors && !has_console && divert_errors();
    setvbuf(stderr, NULL, _IONBF, 0);
    _setmode(_fileno(stdout), _O_BINARY); // a trace's line ends are the same everywhere
}

void streams_show_unseen(void) {
    char text[LONGEST_MESSAGE] = "";
    wchar_t wide[LONGEST_MESSAGE];
    if (is_unseen && fseek(stderr, 0, SEEK_SET) == 0 &&
        fread(text, 1, sizeof text - 1, stderr) > 0 &&
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, LONGEST_MESSAGE))
        MessageBoxW(NULL, wide, L"Lander", MB_ICONERROR);
}

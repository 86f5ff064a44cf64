#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "base/buffer.h"

enum { PIPE_SIZE = 1 << 16 };

// Plain quotes are enough: no file's name holds one on Windows, or ends in a backslash.
int child_start(child *started, const char *const *arguments) {
    buffer line = {0};
    for (; *arguments; arguments++)
        buffer_print(&line, "\"%s\" ", *arguments);
    int ends[2];
    if (line.failed || _pipe(ends, PIPE_SIZE, _O_BINARY | _O_NOINHERIT) != 0) {
        buffer_free(&line);
        return ENOMEM;
    }
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = (HANDLE)_get_osfhandle(ends[0]),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    DWORD flags = GetConsoleCP() ? 0 : CREATE_NO_WINDOW; // with no console, it must open none
    bool has_started =
        CreateProcessA(NULL, line.bytes, NULL, NULL, TRUE, flags, NULL, NULL, &start, &process);
    buffer_free(&line);
    _close(ends[0]);
    if (!has_started) {
        _close(ends[1]);
        return ENOENT;
    }
    CloseHandle(process.hThread);
    *started = (child){_fdopen(ends[1], "wb"), (intptr_t)process.hProcess};
    if (started->input)
        return 0;
    _close(ends[1]);
    TerminateProcess(process.hProcess, 1);
    CloseHandle(process.hProcess);
    return ENOMEM;
}

bool child_end(child *started, bool at_once) {
    HANDLE process = (HANDLE)started->id;
    if (at_once)
        TerminateProcess(process, 1);
    bool fed = fclose(started->input) == 0;
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return fed && status == 0;
}

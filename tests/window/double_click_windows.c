// Runs a command line as Explorer would: with no console, and no standard streams.
#include <windows.h>

int main(int argc, char **argv) {
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION process;
    FreeConsole();
    return argc != 2 || !CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, DETACHED_PROCESS, NULL,
                                        NULL, &start, &process);
}

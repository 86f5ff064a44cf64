// Stands in for ffmpeg under Wine. It writes how many bytes it was fed to the file that it is given
// last.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    static char piece[1 << 16];
    const char *url = argv[argc - 1];
    unsigned long fed = 0;
    _setmode(_fileno(stdin), _O_BINARY);
    for (size_t size; (size = fread(piece, 1, sizeof piece, stdin)) > 0;)
        fed += size;
    if (strncmp(url, "file:", strlen("file:")) != 0)
        return 0;
    FILE *file = fopen(url + strlen("file:"), "wb");
    return !file || fprintf(file, "%lu", fed) < 0 || fclose(file) != 0;
}

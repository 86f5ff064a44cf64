// Flies for three seconds, and writes the view to the horizon as a PPM picture.
//
//     cc picture.c $(pkg-config --cflags --libs lander) -o picture
//     ./picture lander.ppm
#include <stdio.h>
#include <stdlib.h>

#include <lander/lander.h>

enum { WIDTH = 1280, HEIGHT = 720 };

static lander_game game;
static lander_scene scene;
static uint32_t pixels[WIDTH * HEIGHT];

static void fly(void) {
    lander_game_start(&game, &scene, lander_original_start());
    for (int tick = 0; tick < 3 * LANDER_TICKS_PER_SECOND; tick++) {
        lander_input input = {LANDER_STICK_CENTRE, LANDER_STICK_CENTRE, LANDER_THRUST};
        if (tick >= 5)
            input = (lander_input){560, (uint16_t)(520 + tick), LANDER_HOVER | LANDER_FIRE};
        lander_game_tick(&game, &scene, input);
    }
}

static bool draw(void) {
    void *memory = malloc(lander_horizon_size(1));
    lander_canvas canvas = {.pixels = pixels, .width = WIDTH, .height = HEIGHT, .pitch = WIDTH};
    lander_moment moment = lander_moment_between(&game, &scene, NULL, 0);
    bool drawn =
        memory && lander_horizon_draw(lander_horizon_init(memory, 1), canvas, &moment, NULL);
    free(memory);
    return drawn;
}

static bool write_ppm(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    fprintf(file, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        for (int shift = 16; shift >= 0; shift -= 8)
            fputc((uint8_t)(pixels[i] >> shift), file);
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "lander.ppm";
    fly();
    if (!draw() || !write_ppm(path)) {
        perror(path);
        return EXIT_FAILURE;
    }
    printf("Wrote %s\n", path);
    return EXIT_SUCCESS;
}

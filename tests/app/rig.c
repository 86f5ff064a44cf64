#include "rig.h"

#include <stdio.h>
#include <string.h>

static struct stored_file *find(disk *on, const char *name) {
    for (int i = 0; i < MAX_FILES; i++)
        if (strcmp(on->files[i].name, name) == 0)
            return &on->files[i];
    return NULL;
}

buffer *disk_file(disk *on, const char *name) {
    struct stored_file *file = find(on, name);
    return file ? &file->bytes : NULL;
}

static storage_status read_file(void *self, const char *name, size_t limit, buffer *out) {
    const buffer *file = disk_file(self, name);
    if (!file || file->size > limit)
        return file ? STORAGE_TOO_LARGE : STORAGE_MISSING;
    buffer_add(out, file->bytes, file->size);
    return STORAGE_OK;
}

static bool append_file(void *self, const char *name, const char *bytes, size_t size) {
    buffer *file = disk_file(self, name);
    if (!file || ((disk *)self)->is_full)
        return false;
    buffer_add(file, bytes, size);
    return true;
}

static bool replace_file(void *self, const char *name, const char *bytes, size_t size) {
    if (((disk *)self)->is_full)
        return false;
    struct stored_file *file = find(self, disk_file(self, name) ? name : "");
    snprintf(file->name, sizeof file->name, "%s", name);
    buffer_cut(&file->bytes, 0);
    return append_file(self, name, bytes, size);
}

static bool rename_file(void *self, const char *name, const char *new_name) {
    struct stored_file *file = find(self, name);
    if (!file || find(self, new_name) || ((disk *)self)->is_full)
        return false;
    snprintf(file->name, sizeof file->name, "%s", new_name);
    return true;
}

static bool remove_file(void *self, const char *name) {
    struct stored_file *file = find(self, name);
    buffer_free(&file->bytes);
    file->name[0] = '\0';
    return true;
}

static void list_replays(void *self, void (*visit)(void *, const char *), void *user) {
    disk *on = self;
    for (int i = 0; i < MAX_FILES; i++)
        if (strncmp(on->files[i].name, STORAGE_REPLAYS, strlen(STORAGE_REPLAYS)) == 0)
            visit(user, on->files[i].name);
}

static char *find_claim(disk *on, const char *name) {
    for (size_t i = 0; i < sizeof on->claims / sizeof *on->claims; i++)
        if (strcmp(on->claims[i], name) == 0)
            return on->claims[i];
    return NULL;
}

static bool claim(void *self, const char *name, bool wait) {
    (void)wait;
    return !find_claim(self, name) &&
           snprintf(find_claim(self, ""), sizeof *((disk *)self)->claims, "%s", name);
}

static void release(void *self, const char *name) {
    char *held = find_claim(self, name);
    assert_non_null(held);
    held[0] = '\0';
}

void disk_put(disk *on, const char *name, const char *text) {
    assert_true(replace_file(on, name, text, strlen(text)));
}

static void count(void *user, const char *name) {
    (void)name;
    ++*(int *)user;
}

int disk_count_replays(disk *on) {
    int total = 0;
    list_replays(on, count, &total);
    return total;
}

void disk_free(disk *on) {
    for (int i = 0; i < MAX_FILES; i++)
        buffer_free(&on->files[i].bytes);
}

void disk_copy(disk *to, const disk *from) {
    for (const struct stored_file *file = from->files; file < from->files + MAX_FILES; file++)
        if (file->name[0])
            replace_file(to, file->name, file->bytes.bytes, file->bytes.size);
}

static void log_problem(void *user, const char *message) {
    disk *on = user;
    on->problems++;
    snprintf(on->last_problem, sizeof on->last_problem, "%s", message);
}

static app_time now(void *user) {
    (void)user;
    return (app_time){1000000000, 0};
}

app *rig_open(disk *on, uint64_t entropy) {
    app *game = app_create(&(app_host){
        .store = {on, read_file, NULL, replace_file, append_file, rename_file, remove_file,
                  list_replays, claim, release, NULL},
        .abilities = ~(unsigned)APP_HAS_RETROPAD,
        .now = now,
        .entropy = entropy,
        .log = log_problem,
        .user = on,
    });
    assert_non_null(game);
    return game;
}

void key(app *game, control which, bool down) {
    if (which >= CONTROL_PAD)
        app_handle(game, (app_event){APP_PAD_BUTTON, PAD, which - CONTROL_PAD, .down = down});
    else if (which >= CONTROL_MOUSE)
        app_handle(game,
                   (app_event){APP_MOUSE_BUTTON, .code = which - CONTROL_MOUSE, .down = down});
    else
        app_handle(game, (app_event){APP_KEY, .code = which, .down = down});
}

void tap(app *game, control which) {
    key(game, which, true);
    key(game, which, false);
}

void click(app *game, place at) {
    float unit = current_sheet(game).unit;
    app_handle(game, (app_event){APP_POINTER, .x = at.x * unit, .y = at.y * unit});
    tap(game, CONTROL_MOUSE + MOUSE_LEFT);
}

void pad_axis_to(app *game, pad_axis axis, float value) {
    app_handle(game, (app_event){APP_PAD_AXIS, PAD, (int)axis, .x = value});
}

void run_seconds(app *game, float seconds) {
    for (int frames = (int)(seconds * 20); frames > 0; frames--)
        app_advance(game, SECOND / 20);
}

void run_ticks(app *game, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        int32_t rate = 4 * (game->live.stage == STAGE_PLAY ? game->game.line.tape.info.speed : 15);
        app_advance(game, (uint32_t)((WHOLE_TICK - game->live.time.progress + rate - 1) / rate));
    }
}

void move_to(app *game, const char *label) {
    assert_true(game->live.screen > SCREEN_WATCHING);
    for (int i = 0; i < MAX_MENU_ITEMS; i++, tap(game, KEY_DOWN)) {
        menu list;
        menu_prepare(game, &list);
        if (strncmp(list.items[game->live.cursors[game->live.screen]].label, label,
                    strlen(label)) == 0)
            return;
    }
    fail_msg("no \"%s\" in %s", label, app_status(game));
}

void choose(app *game, const char *label) {
    move_to(game, label);
    tap(game, KEY_ENTER);
}

void lose_all_lives(app *game) {
    for (int i = 0; i < 1000 && game->live.screen == SCREEN_FLYING; i++) {
        app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
        run_ticks(game, 1);
    }
    assert_int_equal(game->live.screen, SCREEN_OVER);
    run_seconds(game, 1);
}

static void run_input(void *user, lander_input input, uint32_t ticks) {
    world *now = user;
    while (ticks-- > 0)
        lander_game_tick(&now->game, &now->scene, input);
}

static void assert_check(void *user, lander_check check) {
    const world *now = user;
    assert_int_equal(check.checksum, lander_game_checksum(&now->game));
    if (check.is_result)
        assert_int_equal(check.score, now->game.score);
}

void replay_run(const buffer *text, tape *read, world *end) {
    lander_error error;
    lander_replay_reader reader;
    assert_non_null(text);
    *read = (tape){0};
    if (!tape_read(read, text->bytes, text->size, &error))
        fail_msg("line %u: %s", (unsigned)error.line, error.message);
    lander_game_start(&end->game, &end->scene, read->info.start);
    lander_replay_begin(&reader, (lander_replay_sink){run_input, assert_check, end});
    assert_true(lander_replay_feed(&reader, text->bytes, text->size, &error));
    assert_true(lander_replay_end(&reader, &error));
    buffer_free(&read->inputs);
}

buffer *stored_replay(app *game, disk *on) {
    char name[96];
    snprintf(name, sizeof name, STORAGE_REPLAYS "%s", game->game.name);
    return disk_file(on, name);
}

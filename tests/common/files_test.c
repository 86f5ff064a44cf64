#include "scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/files.h"

static int put(const char *path, const char *text) {
    return file_replace(path, text, strlen(text));
}

static struct stat status_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static void reading_stops_at_the_limit(void **state) {
    (void)state;
    buffer out = {0};
    assert_int_equal(put("flüg ✈.txt", "12345"), 0);
    assert_int_equal(file_read("flüg ✈.txt", 5, &out), 0);
    assert_int_equal(file_read("flüg ✈.txt", 4, &out), EFBIG);
    assert_int_equal(file_read("/dev/zero", 100000, &out), EFBIG);
    assert_int_equal(file_read("missing", 5, &out), ENOENT);
    assert_int_equal(file_read(".", 5, &out), EISDIR);
    assert_string_equal(out.bytes, "12345");
    buffer_free(&out);
}

static void folders_are_made_to_any_depth(void **state) {
    (void)state;
    assert_int_equal(folder_make("a//b/c/"), 0);
    assert_int_equal(folder_make("a/b/c"), 0);
    assert_int_equal(put("a/b/c/file", ""), 0);
    assert_int_equal(folder_make("a/b/c/file"), EEXIST);
    assert_int_equal(folder_make("a/b/c/file/d"), ENOTDIR);
    assert_int_equal(put("a/b", "text"), EISDIR);
    assert_int_equal(put("missing/file", "text"), ENOENT);
}

static void replacing_keeps_permissions_and_links(void **state) {
    (void)state;
    assert_int_equal(folder_make("inner"), 0);
    assert_int_equal(symlink("real", "inner/link"), 0);
    assert_int_equal(put("inner/link", "first"), 0);
    assert_int_equal(chmod("inner/real", 0640), 0);
    assert_int_equal(put("inner/link", "second"), 0);
    assert_file_holds("inner/real", "second");
    assert_true(S_ISLNK(status_of("inner/link").st_mode));
    assert_int_equal(status_of("inner/real").st_mode & 0777, 0640);
    assert_int_equal(count_entries("inner"), 2);

    assert_int_equal(symlink("loop", "loop"), 0);
    assert_int_equal(put("loop", "text"), ELOOP);
}

static void a_pipe_is_written_and_not_replaced(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_int_equal(put("pipe", "text"), 0);
    char received[8];
    assert_int_equal(read(reader, received, sizeof received), 4);
    assert_true(S_ISFIFO(status_of("pipe").st_mode));
    close(reader);
}

static void an_open_descriptor_is_written_in_place(void **state) {
    (void)state;
    int file = open("redirected", O_WRONLY | O_CREAT, 0600);
    ino_t before = status_of("redirected").st_ino;
    char name[32];
    snprintf(name, sizeof name, "/dev/fd/%d", file);
    assert_int_equal(put(name, "text"), 0);
    close(file);
    assert_int_equal(status_of("redirected").st_ino, before);
    assert_file_holds("redirected", "text");
}

static void drafts_keep_apart_and_leave_nothing(void **state) {
    (void)state;
    file_draft kept, dropped;
    assert_int_equal(put("film.mp4", "earlier"), 0);
    assert_int_equal(draft_begin(&kept, "film.mp4"), 0);
    assert_int_equal(draft_begin(&dropped, "film.mp4"), 0);
    assert_int_equal(file_append(kept.path.bytes, "kept", 4), 0);
    assert_int_equal(file_append(dropped.path.bytes, "dropped", 7), 0);
    draft_abandon(&dropped);
    assert_file_holds("film.mp4", "earlier");
    assert_int_equal(draft_end(&kept, 0), 0);
    assert_file_holds("film.mp4", "kept");
    assert_int_equal(count_entries("."), 1);
}

// A child that ends in the middle of a draft leaves what a killed program does.
static void only_abandoned_drafts_are_cleared(void **state) {
    (void)state;
    file_draft draft;
    if (fork() == 0)
        _exit(draft_begin(&draft, "dead.png"));
    wait(NULL);
    assert_int_equal(put(".lander-draft-notes", "the user's"), 0);
    assert_int_equal(draft_begin(&draft, "live.png"), 0);
    assert_int_equal(file_append(draft.path.bytes, "live", 4), 0);
    assert_int_equal(count_entries("."), 3);
    drafts_clear_beside("other.png");
    assert_int_equal(count_entries("."), 2);
    assert_int_equal(draft_end(&draft, 0), 0);
    assert_file_holds("live.png", "live");
    assert_file_holds(".lander-draft-notes", "the user's");
}

// Each of several programs writes new files under one name, and replaces one of its own, while all
// of them clear drafts.
static void programs_at_once_lose_nothing(void **state) {
    (void)state;
    enum { PROGRAMS = 4, ROUNDS = 25 };
    for (int program = 0; program < PROGRAMS; program++) {
        if (fork() != 0)
            continue;
        const char own[] = {(char)('a' + program), '\0'};
        buffer name = {0};
        for (int round = 0; round < ROUNDS; round++) {
            drafts_clear(".");
            if (file_write_new("run.replay", own, 1, &name) || put(own, own))
                _exit(1);
        }
        _exit(0);
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    assert_int_equal(count_entries("."), PROGRAMS * ROUNDS + PROGRAMS);
}

static void a_new_file_takes_the_first_free_name(void **state) {
    (void)state;
    buffer name = {0};
    assert_int_equal(put("a.b.txt", "first"), 0);
    assert_int_equal(chmod("a.b.txt", 0400), 0);
    assert_int_equal(folder_make("a.b-2.txt"), 0);
    assert_int_equal(put("a.b-3.txt", ""), 0);
    assert_int_equal(file_write_new("a.b.txt", "third", 5, &name), 0);
    assert_string_equal(name.bytes, "a.b-3.txt");
    assert_file_holds("a.b.txt", "first");
    assert_file_holds("a.b-3.txt", "third");
    assert_int_equal(file_write_new("missing/a", "text", 4, &name), ENOENT);
    buffer_free(&name);
}

static void a_write_that_runs_out_of_room_changes_nothing(void **state) {
    (void)state;
    assert_int_equal(put("file", "one\n"), 0);
    limit_file_size(6);
    int appended = file_append("file", "two\n", 4);
    int replaced = put("file", "a longer text");
    buffer name = {0};
    int created = file_write_new("file", "a longer text", 13, &name);
    buffer_free(&name);
    lift_file_size_limit();
    assert_int_equal(created, EFBIG);
    assert_int_equal(appended, EFBIG);
    assert_int_equal(replaced, EFBIG);
    assert_file_holds("file", "one\n");
    assert_int_equal(count_entries("."), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reading_stops_at_the_limit),
        scratch_test(folders_are_made_to_any_depth),
        scratch_test(replacing_keeps_permissions_and_links),
        scratch_test(a_pipe_is_written_and_not_replaced),
        scratch_test(an_open_descriptor_is_written_in_place),
        scratch_test(drafts_keep_apart_and_leave_nothing),
        scratch_test(only_abandoned_drafts_are_cleared),
        scratch_test(programs_at_once_lose_nothing),
        scratch_test(a_new_file_takes_the_first_free_name),
        scratch_test(a_write_that_runs_out_of_room_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

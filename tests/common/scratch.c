#include "scratch.h"

#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/files.h"

int scratch_enter(void **state) {
    char *folder = strdup("/tmp/lander-test-XXXXXX");
    *state = folder;
    return folder && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    int result = chdir("/") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

void assert_file_holds(const char *path, const char *text) {
    buffer read = {0};
    assert_int_equal(file_read(path, SIZE_MAX, &read), 0);
    assert_string_equal(read.bytes ? read.bytes : "", text);
    buffer_free(&read);
}

static void count_one(void *count, const char *name) {
    (void)name;
    ++*(int *)count;
}

int count_entries(const char *folder) {
    int count = 0;
    assert_int_equal(folder_list(folder, count_one, &count), 0);
    return count;
}

static void set_file_size_limit(rlim_t size) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

void limit_file_size(size_t size) {
    signal(SIGXFSZ, SIG_IGN);
    set_file_size_limit(size);
}

void lift_file_size_limit(void) {
    set_file_size_limit(RLIM_INFINITY);
}

#define _GNU_SOURCE // for F_OFD_SETLK
#include "common/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LINKS = 40, PERMISSIONS = 0777, NEW_FILE_PERMISSIONS = 0666, OWNER_WRITES = 0600 };

static int cause_of(int result) {
    return result == 0 ? 0 : errno;
}

bool system_is_separator(char letter) {
    return letter == '/';
}

bool system_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

int system_make_folder(const char *path) {
    return cause_of(mkdir(path, PERMISSIONS));
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

int file_inspect(const char *path, file_facts *facts) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno;
    facts->size = (uint64_t)status.st_size;
    facts->modified = (int64_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000;
    return S_ISREG(status.st_mode) ? 0 : EINVAL;
}

int file_backdate(const char *path, int64_t modified) {
    struct timespec then = {(time_t)(modified / 1000), (long)(modified % 1000) * 1000000};
    return cause_of(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0));
}

FILE *file_open(const char *path, const char *mode) {
    if (system_is_folder(path)) {
        errno = EISDIR;
        return NULL;
    }
    FILE *file = fopen(path, mode);
    if (file)
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return file;
}

// Not by `link`, which would close the gap between the two calls but fails on a FAT card.
int file_rename(const char *path, const char *new_path) {
    struct stat status;
    return lstat(new_path, &status) == 0 ? EEXIST : cause_of(rename(path, new_path));
}

int file_remove(const char *path) {
    return cause_of(unlink(path));
}

int folder_list(const char *path, void (*visit)(void *user, const char *name), void *user) {
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(user, entry->d_name);
    return cause_of(closedir(folder));
}

// /dev/stdout leads to one of these, and through it perhaps to a plain file that is already open.
static bool names_a_descriptor(const char *path) {
    return strstr(path, "/dev/fd/") == path || strstr(path, "/proc/self/fd/") == path;
}

// Unlike `realpath`, this also follows a link to a file that is yet to be made.
static bool follow_link(buffer *path) {
    char link[PATH_MAX];
    ssize_t length = readlink(path->bytes, link, sizeof link);
    if (length <= 0)
        return false;
    const char *slash = strrchr(path->bytes, '/');
    buffer_cut(path, link[0] != '/' && slash ? (size_t)(slash + 1 - path->bytes) : 0);
    buffer_add(path, link, (size_t)length);
    return true;
}

int system_find_target(const char *path, buffer *target) {
    struct stat status;
    if (stat(path, &status) == 0) {
        if (access(path, W_OK) != 0)
            return errno;
        if (!S_ISREG(status.st_mode))
            return 0;
    } else if (errno != ENOENT) {
        return errno;
    }
    buffer_print(target, "%s", path);
    for (int links = 0; links < MAX_LINKS && !target->failed; links++) {
        if (names_a_descriptor(target->bytes))
            buffer_cut(target, 0);
        if (!follow_link(target))
            return 0;
    }
    return target->failed ? ENOMEM : ELOOP;
}

// Linux can tie a lock to the open file, so that it also holds within one process.
static int set_lock(int file, short type, off_t offset) {
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1};
#ifdef __linux__
    return cause_of(fcntl(file, F_OFD_SETLK, &lock));
#else
    return cause_of(fcntl(file, F_SETLK, &lock));
#endif
}

static bool means_locked(int cause) {
    return cause == EAGAIN || cause == EACCES;
}

// A Windows share keeps writers off whatever is locked, so Linux locks a byte that no file reaches.
// Elsewhere such a lock would end as soon as the file's writer closed it, which `flock` does not.
static int take_hold(int file) {
#ifdef __linux__
    return set_lock(file, F_WRLCK, (off_t)1 << (sizeof(off_t) * CHAR_BIT - 2));
#else
    return cause_of(flock(file, LOCK_EX | LOCK_NB));
#endif
}

// Until it is held, a new file looks abandoned. If another program is clearing it away, the name
// counts as taken.
int system_create_held(const char *path, const char *model, intptr_t *hold) {
    struct stat status;
    mode_t mode = stat(model, &status) == 0 ? OWNER_WRITES : NEW_FILE_PERMISSIONS;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0)
        return errno;
    if (means_locked(take_hold(file)) || (lstat(path, &status) != 0 && errno == ENOENT)) {
        close(file);
        return EEXIST;
    }
    *hold = file;
    return 0;
}

void system_let_go(intptr_t hold) {
    close((int)hold);
}

// Where a file system has no locks, nothing is known to be abandoned.
void system_remove_unless_held(const char *path) {
    int file = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return;
    if (take_hold(file) == 0)
        unlink(path);
    close(file);
}

// Some file systems have no permissions, and only root may give a file away, so this may fall
// short without failing.
static void copy_permissions(int file, const char *model) {
    struct stat status;
    if (stat(model, &status) != 0)
        return;
    bool is_same_group = fchown(file, status.st_uid, status.st_gid) == 0 ||
                         fchown(file, (uid_t)-1, status.st_gid) == 0;
    fchmod(file, status.st_mode & (is_same_group ? PERMISSIONS : PERMISSIONS & ~S_IRWXG));
}

int system_move_over(const char *path, const char *target) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    copy_permissions(file, target);
    int cause = cause_of(fsync(file));
    close(file);
    return cause ? cause : cause_of(rename(path, target));
}

int system_truncate(FILE *file, long size) {
    return cause_of(ftruncate(fileno(file), size));
}

bool system_lock(FILE *file, uint32_t offset) {
    return !means_locked(set_lock(fileno(file), F_WRLCK, (off_t)offset));
}

void system_unlock(FILE *file, uint32_t offset) {
    set_lock(fileno(file), F_UNLCK, (off_t)offset);
}

void system_sleep(int milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

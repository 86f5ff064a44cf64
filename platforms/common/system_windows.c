#include "common/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

enum { LONGEST_PATH = 4096, UTF8_PER_UNIT = 3 };

// By value, so that a converted path lasts to the end of the call that uses it.
typedef struct {
    wchar_t text[LONGEST_PATH];
} wide_path;

// A path that does not fit comes out empty, and so names nothing.
static wide_path wide(const char *path) {
    wide_path result;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, result.text, LONGEST_PATH))
        result.text[0] = L'\0';
    return result;
}

static void add_narrow(buffer *out, const wchar_t *text) {
    char narrow[UTF8_PER_UNIT * LONGEST_PATH];
    if (WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, sizeof narrow, NULL, NULL))
        buffer_print(out, "%s", narrow);
}

static int cause_of(int result) {
    return result == 0 ? 0 : errno;
}

static HANDLE handle_of(int file) {
    return (HANDLE)_get_osfhandle(file);
}

bool system_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

bool system_is_folder(const char *path) {
    DWORD attributes = GetFileAttributesW(wide(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

int system_make_folder(const char *path) {
    return cause_of(_wmkdir(wide(path).text));
}

// A FILETIME counts tenths of a microsecond since 1601.
static const int64_t MILLISECONDS_UNTIL_1970 = 11644473600000, TENTHS_IN_MILLISECOND = 10000;

int file_inspect(const char *path, file_facts *facts) {
    WIN32_FILE_ATTRIBUTE_DATA status;
    if (!GetFileAttributesExW(wide(path).text, GetFileExInfoStandard, &status))
        return GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
    FILETIME written = status.ftLastWriteTime;
    int64_t tenths = (int64_t)written.dwHighDateTime << 32 | written.dwLowDateTime;
    facts->size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow;
    facts->modified = tenths / TENTHS_IN_MILLISECOND - MILLISECONDS_UNTIL_1970;
    return status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? EINVAL : 0;
}

int file_backdate(const char *path, int64_t modified) {
    int64_t tenths = (modified + MILLISECONDS_UNTIL_1970) * TENTHS_IN_MILLISECOND;
    FILETIME then = {(DWORD)tenths, (DWORD)(tenths >> 32)};
    int file = _wopen(wide(path).text, _O_WRONLY);
    if (file < 0)
        return errno;
    bool is_set = SetFileTime(handle_of(file), NULL, NULL, &then);
    _close(file);
    return is_set ? 0 : EACCES;
}

FILE *file_open(const char *path, const char *mode) {
    if (system_is_folder(path)) {
        errno = EISDIR;
        return NULL;
    }
    return _wfopen(wide(path).text, wide(mode).text);
}

int file_rename(const char *path, const char *new_path) {
    if (_waccess(wide(new_path).text, F_OK) == 0)
        return EEXIST;
    return cause_of(_wrename(wide(path).text, wide(new_path).text));
}

int file_remove(const char *path) {
    return cause_of(_wunlink(wide(path).text));
}

int folder_list(const char *path, void (*visit)(void *user, const char *name), void *user) {
    buffer name = {0};
    buffer_print(&name, "%s/*", path);
    struct _wfinddata_t entry;
    intptr_t search = name.failed ? -1 : _wfindfirst(wide(name.bytes).text, &entry);
    int cause = search == -1 ? errno : 0;
    for (bool found = !cause; found; found = _wfindnext(search, &entry) == 0) {
        buffer_cut(&name, 0);
        add_narrow(&name, entry.name);
        if (!name.failed && strcmp(name.bytes, ".") != 0 && strcmp(name.bytes, "..") != 0)
            visit(user, name.bytes);
    }
    if (!cause)
        _findclose(search);
    buffer_free(&name);
    return cause;
}

int system_find_target(const char *path, buffer *target) {
    int file = _wopen(wide(path).text, _O_WRONLY);
    if (file < 0) {
        int cause = errno;
        buffer_print(target, "%s", path);
        return cause == ENOENT ? 0 : cause;
    }
    HANDLE handle = handle_of(file);
    wide_path found;
    if (GetFileType(handle) == FILE_TYPE_DISK) {
        DWORD length = GetFinalPathNameByHandleW(handle, found.text, LONGEST_PATH, 0);
        add_narrow(target, length > 0 && length < LONGEST_PATH ? found.text : wide(path).text);
    }
    return cause_of(_close(file));
}

static int cause_of_failed_creation(void) {
    switch (GetLastError()) {
    case ERROR_FILE_EXISTS: return EEXIST;
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_DISK_FULL: return ENOSPC;
    default: return EACCES;
    }
}

// A new file takes its permissions from its folder. The hold is a handle that shares everything.
int system_create_held(const char *path, const char *model, intptr_t *hold) {
    (void)model;
    HANDLE file = CreateFileW(wide(path).text, GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    *hold = (intptr_t)file;
    return file == INVALID_HANDLE_VALUE ? cause_of_failed_creation() : 0;
}

void system_let_go(intptr_t hold) {
    CloseHandle((HANDLE)hold);
}

// An opening that shares nothing fails while any other handle is open.
void system_remove_unless_held(const char *path) {
    HANDLE file = CreateFileW(wide(path).text, GENERIC_READ | DELETE, 0, NULL, OPEN_EXISTING,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
}

// A file that is open cannot be replaced, and a virus scanner opens each new one for a moment.
enum { BUSY_TRIES = 10, BUSY_MILLISECONDS = 20 };

int system_move_over(const char *path, const char *target) {
    int file = _wopen(wide(path).text, _O_WRONLY);
    if (file < 0)
        return errno;
    int cause = cause_of(_commit(file));
    _close(file);
    if (cause)
        return cause;
    for (int tries = 1;; tries++, Sleep(BUSY_MILLISECONDS)) {
        if (MoveFileExW(wide(path).text, wide(target).text, MOVEFILE_REPLACE_EXISTING))
            return 0;
        if (tries == BUSY_TRIES)
            return EACCES;
    }
}

int system_truncate(FILE *file, long size) {
    return cause_of(_chsize(_fileno(file), size));
}

// Windows refuses a second lock even to the holder of the first.
bool system_lock(FILE *file, uint32_t offset) {
    system_unlock(file, offset);
    return LockFile(handle_of(_fileno(file)), offset, 0, 1, 0) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void system_unlock(FILE *file, uint32_t offset) {
    UnlockFile(handle_of(_fileno(file)), offset, 0, 1, 0);
}

void system_sleep(int milliseconds) {
    Sleep((DWORD)milliseconds);
}

bool system_user_folder(user_folder which, buffer *out) {
    (void)which;
    const wchar_t *folder = _wgetenv(L"APPDATA");
    if (folder)
        add_narrow(out, folder);
    return out->size > 0;
}

static bool add_known_folder(const KNOWNFOLDERID *which, buffer *out) {
    wchar_t *folder = NULL;
    if (SUCCEEDED(SHGetKnownFolderPath(which, 0, NULL, &folder)))
        add_narrow(out, folder);
    CoTaskMemFree(folder);
    return out->size > 0;
}

bool system_downloads_folder(buffer *out) {
    return add_known_folder(&FOLDERID_Downloads, out) || add_known_folder(&FOLDERID_Profile, out);
}

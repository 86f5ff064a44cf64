// Every screen. A new one is a row here, and a file that defines its screen_type.
#ifndef LANDER_APP_SCREENS_LIST_H
#define LANDER_APP_SCREENS_LIST_H

#define SCREEN_LIST(ROW)                                                                           \
    ROW(TITLE)                                                                                     \
    ROW(FLYING)                                                                                    \
    ROW(WATCHING)                                                                                  \
    ROW(PAUSE)                                                                                     \
    ROW(LOOKING)                                                                                   \
    ROW(OVER)                                                                                      \
    ROW(RESULT)                                                                                    \
    ROW(CHALLENGES)                                                                                \
    ROW(INVASION)                                                                                  \
    ROW(ENEMIES)                                                                                   \
    ROW(DAILY)                                                                                     \
    ROW(PASSED)                                                                                    \
    ROW(INVITATION)                                                                                \
    ROW(REPLAY)                                                                                    \
    ROW(SCHOOL)                                                                                    \
    ROW(SCORES)                                                                                    \
    ROW(GAMES)                                                                                     \
    ROW(GAME)                                                                                      \
    ROW(DELETION)                                                                                  \
    ROW(DAMAGE)                                                                                    \
    ROW(BACKUP)                                                                                    \
    ROW(QUITTING)                                                                                  \
    ROW(SETTINGS)                                                                                  \
    ROW(CONTROLS)                                                                                  \
    ROW(BINDING)                                                                                   \
    ROW(HELP)

#define SCREEN_ID(name) SCREEN_##name,
typedef enum { SCREEN_LIST(SCREEN_ID) SCREEN_COUNT } screen_id;

#endif

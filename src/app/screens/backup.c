// Making a backup or restoring one, and the question before unsaved things are lost.
#include "app/screens/items.h"

static void build_backup(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const backup_job *job = context->backup;
    begin_menu(list, MENU_MEDIUM, "Backup");
    if (job->stage != BACKUP_IDLE) {
        SET_TEXT(list->body, "%s game %zu of %zu...",
                 job->stage == BACKUP_MAKING ? "Copying" : "Restoring", job->done, job->total);
        add_item(list, "Stop", "", DO_BACK, 0);
        return;
    }
    SET_TEXT(list->body, "%s",
             job->outcome[0] ? job->outcome
                             : "One file holds all your games, scores, records, progress and "
                               "settings. It opens on the desktop and in any browser.");
    add_item(list, "Make a backup", "It goes among your downloads.", DO_BACK_UP, 0);
    add_request(context, list, "Restore a backup", "It adds to what is here, and replaces nothing.",
                APP_CAN_OPEN, APP_ASK_OPEN);
    add_request(context, list, "Restore the latest backup",
                "From your downloads. For any other, drop it on this window. Nothing is replaced.",
                APP_CAN_FIND_BACKUP, APP_ASK_LATEST_BACKUP);
    add_back(list);
}

const screen_type BACKUP_SCREEN = {.build = build_backup};

static void build_quitting(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    bool is_unsaved = store_is_unsaved(context->kept);
    begin_menu(list, MENU_MEDIUM, is_unsaved ? "Quit without saving?" : "Quit?");
    SET_TEXT(list->body, "%s",
             is_unsaved ? "Not all that you have done could be saved. If you quit now, the rest is "
                          "lost, unless it is in a backup."
                        : "Everything is saved now.");
    add_item(list, "Keep Lander open", "It tries to save every two seconds.", DO_BACK, 0);
    add_backup(context, list);
    add_item(list, is_unsaved ? "Quit and lose it" : "Quit", "", DO_ASK, APP_ASK_QUIT);
}

const screen_type QUITTING_SCREEN = {.build = build_quitting};

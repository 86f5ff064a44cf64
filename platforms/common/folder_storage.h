// The app's storage as files: settings in one folder, and all the rest in another.
#ifndef LANDER_COMMON_FOLDER_STORAGE_H
#define LANDER_COMMON_FOLDER_STORAGE_H

#include "app/app.h"

// NULL stands for the user's usual folder, and "" for none. A folder is made when it is first
// written to. If there is none, or memory has run out, nothing is found and every write fails.
// Drafts that a killed copy left in the folders are cleared.
storage folder_storage_open(const char *config_folder, const char *data_folder);

// Also releases every claim.
void folder_storage_close(storage store);

// "" if there is none. It may not have been made yet.
const char *folder_storage_data_folder(storage store);

#endif

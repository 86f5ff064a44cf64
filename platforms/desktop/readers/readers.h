// The libraries that read a player's models, pictures and zip files on the desktop.
#ifndef LANDER_DESKTOP_READERS_READERS_H
#define LANDER_DESKTOP_READERS_READERS_H

#include "formats/import.h"

extern const file_host DESKTOP_READERS;

// As import_shapes, but in a process of its own where the system can fork. A file that crashes a
// library, or takes it past its time or its memory, is then only refused.
imported_shapes *import_apart(const file_set *files, const char *name);

// Members of DESKTOP_READERS, each of which is built only if its library is found.
bool assimp_read_model(part_reader *reader, const char *name, file_kind kind, slice bytes,
                       lander_error *error);
bool libzip_list(zip_archive *zip, lander_error *error);
bool libzip_unzip(const zip_archive *zip, size_t index, size_t size, buffer *bytes,
                  lander_error *error);

#endif

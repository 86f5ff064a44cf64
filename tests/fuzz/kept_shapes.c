// The input is the table of turns, a form feed, and shapes as imported_write has them.
#include "app/rig.h"
#include "formats/pack.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    slice bytes = {(const char *)data, size};
    slice table = slice_take(&bytes, '\f');
    disk on = {0};
    app_host host = {.store = disk_storage(&(mount){.on = &on})};
    store_io io = {.host = &host};
    shape_store store = {.io = &io};
    shape_store_merge(&store, table);
    shape_store_use(&store, imported_read(bytes));
    shape_store_turn(&store, TIP_UP);
    for (uint32_t i = 0; store.pack && i < 3 * store.pack->face_count; i++)
        require(is_within_reach(store.pack->vertices[store.pack->faces[i / 3].corners[i % 3]]));
    if (store.pack)
        draw_with(&store.pack->shapes);
    shape_store_use(&store, NULL);
    io_free(&io);
    disk_free(&on);
    return 0;
}

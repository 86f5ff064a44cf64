// The shapes that the player has opened, and the way that they have turned each model.
#ifndef LANDER_STORE_SHAPE_STORE_H
#define LANDER_STORE_SHAPE_STORE_H

#include "formats/imported.h"
#include "render/mesh.h"
#include "store/io.h"

// With the built-in shapes, `opened` and `pack` are NULL.
typedef struct {
    store_io *io;
    imported_shapes *opened;
    lander_shape_pack *pack; // the same, as it is turned
    enemy_shape_set enemies; // of that
    model_turn turn;
    bool has_model; // it is a single shape, which can be turned
    bool is_known;  // its turn is stored
} shape_store;

// Takes `opened` over, and turns it as it was last turned. NULL brings back the built-in shapes.
// False, changing nothing, if memory has run out.
bool shape_store_use(shape_store *store, imported_shapes *opened);

// Each stores the model's turn, the second only if it has none yet.
void shape_store_turn(shape_store *store, quarter_turn way);
void shape_store_note(shape_store *store);

// Takes in a turn that another copy has stored.
void shape_store_reload(shape_store *store);

// Adds the text of the table of turns, which may be none. False if it cannot be read.
bool shape_store_write(shape_store *store, buffer *out);

// Takes from another table's text the models that have not been turned here.
void shape_store_merge(shape_store *store, slice text);

#endif

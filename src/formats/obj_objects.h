// Which shape each face of an OBJ file belongs to, by the `o` and `g` lines before it.
#ifndef LANDER_FORMATS_OBJ_OBJECTS_H
#define LANDER_FORMATS_OBJ_OBJECTS_H

#include "formats/obj_model.h"
#include "formats/statement.h"

enum { MAX_STRAYS_NAMED = 4 };

typedef struct {
    slice name;
    uint32_t line;
} obj_label;

typedef struct {
    obj_label object, group;
    lander_shape_id object_shape, shape; // named by the object, and by that or else the group
    lander_shape_id lone_shape;          // that the whole file is, or else LANDER_SHAPE_NONE
    bool has_faces;                      // since the last `o` or `g`
    obj_label strays[MAX_STRAYS_NAMED];  // the first objects that are no shape
    int stray_count;
    bool has_more_strays;
    uint32_t misspelt; // a bit for each shape whose misspelling has been told
} obj_objects;

// Looks ahead through the file, to see whether any object with faces is named for a shape.
obj_objects objects_begin(obj_model *model, statement source);

// Follows an `o` or a `g` line, and passes over any other.
void objects_follow(obj_objects *objects, const statement *source);

// The shape of the face on this line. LANDER_SHAPE_NONE if it is to be left out.
lander_shape_id objects_take_face(obj_objects *objects, obj_model *model, uint32_t line);

// Tells the player of the names that were no shape's.
void objects_end(const obj_objects *objects, obj_model *model);

#endif

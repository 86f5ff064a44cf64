// Wavefront OBJ and MTL files, as modelling programs save them. Statements that mean nothing here
// are skipped.
#ifndef LANDER_FORMATS_OBJ_H
#define LANDER_FORMATS_OBJ_H

#include "formats/model.h"

// The lines and numbers of OBJ and MTL files.

typedef struct {
    slice file; // what is left of it
    slice keyword, rest;
    slice whole; // `rest` as it was at first, and with any comment, which may be part of a name
    uint32_t line;
} statement;

// Refuses what is too large or is not text.
bool statement_begin(statement *source, slice text, lander_error *error);

// Moves to the next line that says anything. False at the end.
bool statement_next(statement *source);

// Moves to the next line with this keyword. False at the end.
bool statement_find(statement *source, const char *keyword);

// The rest of a line that ends with a file's name. A # that comes before the name's extension, as
// in "Map #3.png", starts no comment.
slice statement_file_name(const statement *source);

// MTL files. Of a material, only its name, its diffuse colour and its diffuse texture count.

// Adds to the model's materials. Its texture maps point into `text`.
bool mtl_read(shape_model *model, slice text, lander_error *error);

// How much room obj_read needs for a file, but for its materials.
model_counts obj_count(statement source);

// Reads the faces, once the model has its materials.
bool obj_read(shape_model *model, slice text, lander_error *error);

#endif

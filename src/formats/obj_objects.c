#include "formats/obj_objects.h"

#include <stdio.h>
#include <string.h>

#include "formats/shape_names.h"

// A `g` line may list several groups, and a name may have spaces.
static lander_shape_id shape_in_list(slice names, lander_shape_id (*find)(slice name)) {
    lander_shape_id id = LANDER_SHAPE_NONE;
    for (; names.size > 0 && id == LANDER_SHAPE_NONE; slice_take_field(&names)) {
        slice name = slice_trim(names);
        name.size = (size_t)quoted_size(name); // so that a long line is not read many times over
        id = find(name);
    }
    return id;
}

void objects_follow(obj_objects *objects, const statement *source) {
    obj_label label = {source->rest, source->line};
    if (slice_match(source->keyword, "o")) {
        objects->object = label;
        objects->group = (obj_label){0};
        objects->shape = objects->object_shape = shape_named(label.name);
        objects->has_faces = false;
    } else if (slice_match(source->keyword, "g") && objects->object_shape == LANDER_SHAPE_NONE) {
        objects->group = label;
        objects->shape = shape_in_list(label.name, shape_named);
        objects->has_faces = false;
    }
}

obj_objects objects_begin(obj_model *model, statement source) {
    obj_objects start = {.object_shape = LANDER_SHAPE_NONE,
                         .shape = LANDER_SHAPE_NONE,
                         .lone_shape = LANDER_SHAPE_NONE};
    for (obj_objects ahead = start; statement_next(&source); objects_follow(&ahead, &source))
        if (ahead.shape != LANDER_SHAPE_NONE && slice_match(source.keyword, "f"))
            return start;
    model->is_lone = true;
    start.lone_shape = shape_named(model->file_name);
    if (start.lone_shape == LANDER_SHAPE_NONE)
        start.lone_shape = LANDER_SHAPE_SHIP;
    return start;
}

static const char *fate_of_faces(const obj_objects *objects) {
    lander_shape_id id = objects->shape != LANDER_SHAPE_NONE ? objects->shape : objects->lone_shape;
    return id != LANDER_SHAPE_NONE ? shape_name(id) : NULL;
}

// Even a name that gives a shape may be a slip for another, as "house_riun" is.
static bool tell_of_slip(obj_objects *objects, obj_model *model, obj_label label,
                         lander_shape_id meant) {
    if (meant == LANDER_SHAPE_NONE)
        return false;
    // "rock_e" is as near to "rocket", but is more likely the fifth rock.
    if (objects->shape != LANDER_SHAPE_NONE &&
        strlen(shape_name(meant)) <= strlen(shape_name(objects->shape)) + 2)
        return false;
    if (objects->misspelt & 1U << meant)
        return true;
    objects->misspelt |= 1U << meant;
    const char *fate = fate_of_faces(objects);
    error_at(next_note(model), label.line, "\"%.*s\" is no shape's name (%s?), so it is %s%s",
             QUOTED(label.name), shape_name(meant), fate ? "taken as the " : "left out",
             fate ? fate : "");
    return true;
}

static void add_stray(obj_objects *objects, obj_label label) {
    for (int i = 0; i < objects->stray_count; i++)
        if (slice_equal(objects->strays[i].name, label.name))
            return;
    if (objects->stray_count < MAX_STRAYS_NAMED)
        objects->strays[objects->stray_count++] = label;
    else
        objects->has_more_strays = true;
}

// Only the start of a name is ever shown.
static obj_label shortened(obj_label label) {
    label.name.size = (size_t)quoted_size(label.name);
    return label;
}

static void check_names(obj_objects *objects, obj_model *model, uint32_t line) {
    obj_label object = shortened(objects->object);
    obj_label group = shortened(objects->group);
    if (tell_of_slip(objects, model, group, shape_in_list(group.name, shape_nearly_named)) ||
        tell_of_slip(objects, model, object, shape_nearly_named(object.name)) ||
        objects->shape != LANDER_SHAPE_NONE)
        return;
    obj_label label = object.name.size > 0 ? object : group;
    add_stray(objects, label.name.size > 0 ? label : (obj_label){slice_of(""), line});
}

lander_shape_id objects_take_face(obj_objects *objects, obj_model *model, uint32_t line) {
    if (!objects->has_faces)
        check_names(objects, model, line);
    objects->has_faces = true;
    return model->is_lone ? objects->lone_shape : objects->shape;
}

static void tell_of_strays(const obj_objects *objects, obj_model *model) {
    char names[MAX_STRAYS_NAMED * 40]; // each is shortened
    size_t size = 0;
    for (int i = 0; i < objects->stray_count; i++) {
        slice name = objects->strays[i].name;
        size += (size_t)snprintf(names + size, sizeof names - size,
                                 name.size > 0 ? "%s\"%.*s\"" : "%sfaces with no name",
                                 i > 0 ? ", " : "", QUOTED(name));
    }
    error_at(next_note(model), objects->strays[0].line, "not named for a shape, and so %s: %s%s",
             model->is_lone ? "taken as the ship" : "left out", names,
             objects->has_more_strays ? " and more" : "");
}

// Of a lone model, one word is enough, and none is needed if its file is named for its shape.
void objects_end(const obj_objects *objects, obj_model *model) {
    bool is_explained = objects->misspelt || shape_named(model->file_name) != LANDER_SHAPE_NONE;
    if (objects->stray_count > 0 && !(model->is_lone && is_explained))
        tell_of_strays(objects, model);
}

#include "render/describe/invasion/assembly.h"

const mesh *assembly_begin(assembly_line *line) {
    mesh *made = &line->meshes[line->mesh_count++];
    *made = mesh_empty(&line->vertices[line->vertex_count], &line->faces[line->face_count]);
    return made;
}

// A closed spindle has no more vertices than faces, so only the faces need be counted.
static void add(assembly_line *line, const mesh_level *source, model_piece span, pose fitting) {
    if (line->face_count + span.face_count > ASSEMBLY_FACES)
        return;
    mesh *made = &line->meshes[line->mesh_count - 1];
    float per_size = 1 / point_length(fitting.x);
    for (uint32_t i = 0; i < span.face_count; i++) {
        mesh_face face = source->faces[span.first_face + i];
        face.normal = point_times(pose_turn(&fitting, face.normal), per_size);
        for (int corner = 0; corner < 3; corner++)
            face.corners[corner] =
                (uint16_t)(face.corners[corner] - span.first_vertex + made->levels->vertex_count);
        line->faces[line->face_count++] = face;
    }
    made->levels->face_count += span.face_count;
    for (uint32_t i = 0; i < span.vertex_count; i++) {
        point vertex = pose_turn(&fitting, source->vertices[span.first_vertex + i]);
        line->vertices[line->vertex_count++] = point_along(fitting.origin, vertex, 1);
        mesh_take_vertex(made);
    }
}

void assembly_add(assembly_line *line, const turned_model *part, pose fitting) {
    const mesh_level *whole = part->whole.levels;
    add(line, whole,
        (model_piece){.vertex_count = whole->vertex_count, .face_count = whole->face_count},
        fitting);
}

void assembly_add_piece(assembly_line *line, const turned_model *model, int piece) {
    model_piece span = model->pieces[piece];
    add(line, model->whole.levels, span,
        (pose){point_times(span.middle, -1), {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
}

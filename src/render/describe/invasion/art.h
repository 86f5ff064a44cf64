// Everything that Invasion adds to a scene. It all follows from the ticks alone.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_ART_H
#define LANDER_RENDER_DESCRIBE_INVASION_ART_H

#include "render/describe/invasion/soil.h"

// The meshes and maps that such a scene points to. Zero it to begin with, and do not move it.
typedef struct {
    model_set own;
    mesh_set pack;
    soil_maps maps;
    assembly_line line;
} invasion_art;

// Call this after describe_subject. `enemies` are a pack's, by enemy_kind, or NULL.
void describe_invasion(render_scene *scene, invasion_art *art, const subject *shown,
                       const lander_shapes *enemies);

// Makes any scene into a portrait of one enemy against its sky. It keeps the land, so that the
// renderer need not make its tables again for the next picture of the game.
void describe_portrait(render_scene *scene, invasion_art *art, enemy_kind kind,
                       const lander_shapes *enemies, float ticks);

#endif

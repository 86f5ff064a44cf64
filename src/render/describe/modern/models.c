#include "render/describe/modern/models.h"

#include "render/colour.h"

typedef struct {
    point corners[3];
    uint32_t colour;
} facet;

enum { HULL = 0xF2F4F8, TRIM = 0xFF6A1E, GLASS = 0x2A6FE0, BELLY = 0x949EB4, NOZZLE = 0x23262E };

// One half of the ship, which is an arrowhead with a cabin and two fins. x is ahead and y down.
#define NOSE                                                                                       \
    { 1.15F, 0.08F, 0 }
#define BROW                                                                                       \
    { 0.4F, -0.16F, 0 }
#define CROWN                                                                                      \
    { -0.1F, -0.32F, 0 }
#define TAIL                                                                                       \
    { -0.8F, -0.1F, 0 }
#define KEEL                                                                                       \
    { 0, 0.33F, 0 }
#define HEEL                                                                                       \
    { -0.75F, 0.16F, 0 }
#define CHEEK                                                                                      \
    { 0.15F, -0.06F, 0.26F }
#define SHOULDER                                                                                   \
    { 0.1F, 0.08F, 0.45F }
#define HIP                                                                                        \
    { -0.7F, 0.02F, 0.36F }
#define TIP                                                                                        \
    { -0.85F, 0.14F, 0.95F }

static const facet HALF_SHIP[] = {
    {{NOSE, BROW, CHEEK}, TRIM},
    {{NOSE, CHEEK, SHOULDER}, HULL},
    {{BROW, CROWN, CHEEK}, GLASS},
    {{CROWN, HIP, CHEEK}, HULL},
    {{CROWN, TAIL, HIP}, HULL},
    {{CHEEK, HIP, SHOULDER}, HULL},
    {{SHOULDER, HIP, TIP}, TRIM},
    {{TAIL, HEEL, HIP}, NOZZLE},
    {{NOSE, SHOULDER, KEEL}, BELLY},
    {{KEEL, SHOULDER, HEEL}, BELLY},
    {{SHOULDER, TIP, HEEL}, BELLY},
    {{HEEL, TIP, HIP}, BELLY},
    {{{-0.25F, -0.05F, 0.3F}, HIP, {-0.95F, -0.45F, 0.5F}}, GLASS},
};

// Half of a box, likewise.
static const facet HALF_CRATE[] = {
    {{{-0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, 0.5F}, {0.5F, 0.5F, 0.5F}}, 0xF0B850},
    {{{-0.5F, -0.5F, 0.5F}, {0.5F, 0.5F, 0.5F}, {-0.5F, 0.5F, 0.5F}}, 0xC88A30},
    {{{0.5F, -0.5F, 0.5F}, {0.5F, 0.5F, 0.5F}, {0.5F, 0, 0}}, 0xF0B850},
    {{{-0.5F, -0.5F, 0.5F}, {-0.5F, 0.5F, 0.5F}, {-0.5F, 0, 0}}, 0xF0B850},
    {{{0.5F, -0.5F, 0.5F}, {0.5F, 0, 0}, {0.5F, -0.5F, 0}}, 0xC88A30},
    {{{0.5F, 0.5F, 0.5F}, {0.5F, 0, 0}, {0.5F, 0.5F, 0}}, 0xC88A30},
    {{{-0.5F, -0.5F, 0.5F}, {-0.5F, 0, 0}, {-0.5F, -0.5F, 0}}, 0xC88A30},
    {{{-0.5F, 0.5F, 0.5F}, {-0.5F, 0, 0}, {-0.5F, 0.5F, 0}}, 0xC88A30},
    {{{-0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, 0}}, 0xF0B850},
    {{{-0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, 0}, {-0.5F, -0.5F, 0}}, 0xF0B850},
    {{{-0.5F, 0.5F, 0.5F}, {0.5F, 0.5F, 0.5F}, {0.5F, 0.5F, 0}}, 0xC88A30},
    {{{-0.5F, 0.5F, 0.5F}, {0.5F, 0.5F, 0}, {-0.5F, 0.5F, 0}}, 0xC88A30},
};

// Each facet is also mirrored across z.
static void build(built_model *model, const facet *half, uint32_t count) {
    mesh *whole = &model->whole;
    *whole = (mesh){.levels = {{model->vertices, model->faces, 6 * count, 2 * count, 0}},
                    .level_count = 1};
    for (uint32_t i = 0; i < 2 * count; i++) {
        point *corners = &model->vertices[3 * i];
        rgb colour = rgb_from(half[i / 2].colour);
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] = half[i / 2].corners[corner];
            corners[corner].z *= i % 2 ? -1 : 1;
            whole->box = (bounds){point_lesser(whole->box.low, corners[corner]),
                                  point_greater(whole->box.high, corners[corner])};
            whole->radius = greater(whole->radius, point_length(corners[corner]));
        }
        model->faces[i] =
            (mesh_face){point_unit(triangle_area(corners[0], corners[1], corners[2])),
                        {(uint16_t)(3 * i), (uint16_t)(3 * i + 1), (uint16_t)(3 * i + 2)},
                        (uint8_t)colour.red,
                        (uint8_t)colour.green,
                        (uint8_t)colour.blue};
    }
}

// It is turned from its outline, of a height and a radius at each point.
static void build_bell(built_model *model) {
    static const float OUTLINE[][2] = {{-1.1F, 0}, {-0.8F, 0.5F}, {0.1F, 0.62F}, {0.5F, 1}};
    enum { BANDS = sizeof OUTLINE / sizeof *OUTLINE - 1, SIDES = 4 };
    _Static_assert(4 * BANDS * SIDES <= MODEL_FACES, "it fits");
    facet half[2 * BANDS * SIDES];
    for (int i = 0; i < BANDS * SIDES; i++) {
        point corners[4];
        for (int corner = 0; corner < 4; corner++) {
            const float *ring = OUTLINE[i / SIDES + corner / 2];
            flat way = flat_towards((float)(i % SIDES + corner % 2) * HALF_TURN / SIDES);
            corners[corner] = (point){way.x * ring[1], ring[0], way.z * ring[1]};
        }
        uint32_t colour = i < 2 * SIDES ? 0xE8B040 : 0xB87828;
        half[2 * i] = (facet){{corners[0], corners[2], corners[3]}, colour};
        half[2 * i + 1] =
            (facet){{corners[0], corners[i < SIDES ? 2 : 3], corners[i < SIDES ? 3 : 1]}, colour};
    }
    build(model, half, 2 * BANDS * SIDES);
}

void modern_models_build(modern_models *models) {
    _Static_assert(2 * sizeof HALF_SHIP <= MODEL_FACES * sizeof(facet) &&
                       2 * sizeof HALF_CRATE <= MODEL_FACES * sizeof(facet),
                   "they fit");
    if (models->ship.whole.level_count > 0)
        return;
    build(&models->ship, HALF_SHIP, sizeof HALF_SHIP / sizeof *HALF_SHIP);
    build(&models->crate, HALF_CRATE, sizeof HALF_CRATE / sizeof *HALF_CRATE);
    build_bell(&models->bell);
}

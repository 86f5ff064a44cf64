// Mesa gets every advantage: one static vertex buffer, one call a frame, only the tiles in view,
// flat shading, back faces culled, far rows first with no depth buffer, and no anti-aliasing.
#define _POSIX_C_SOURCE 200809L
#define GL_GLEXT_PROTOTYPES
#include "llvmpipe.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <stdlib.h>
#include <string.h>

#include "modes/original/land.h"
#include "render/camera.h"
#include "render/horizon/world.h"

// The grid repeats the world far enough to hold any view from the copy in the middle.
enum {
    TILE_INDICES = 6,
    MAX_TILE_ROWS = LANDER_MAX_DISTANCE + 3 * 128 + 2,
    MARGIN = 3 * LANDER_WORLD_TILES,
    GRID_COLUMNS = LANDER_WORLD_TILES + 2 * MARGIN,
    GRID_ROWS = LANDER_WORLD_TILES + MAX_TILE_ROWS,
};

typedef struct {
    float x, y, z;
    uint32_t colour;
} vertex;

struct llvmpipe {
    EGLDisplay display;
    GLuint program;
    int width, height;
    world_tables tables;
    render_scene scene;
    vertex grid[GRID_ROWS][GRID_COLUMNS];
};

static const char VERTEX_SHADER[] =
    "#version 330 core\n"
    "layout(location = 0) in vec3 place;\n"
    "layout(location = 1) in vec4 tint;\n"
    "uniform vec3 eye, lens, haze;\n"
    "uniform vec2 fog;\n"
    "flat out vec3 colour;\n"
    "void main() {\n"
    "    vec3 v = place - eye;\n"
    "    float near = max(10.0 - v.z, 0.0);\n"
    "    float openness = clamp((fog.x - length(v.xz)) * fog.y, 0.0, 1.0);\n"
    "    colour = mix(haze, tint.rgb, openness * openness);\n"
    "    v.y += 0.06 * near * near;\n"
    "    gl_Position = vec4(v.x * lens.x, v.y * lens.y + v.z * lens.z, v.z - 0.2, v.z);\n"
    "}\n";

static const char FRAGMENT_SHADER[] = "#version 330 core\n"
                                      "flat in vec3 colour;\n"
                                      "out vec4 result;\n"
                                      "void main() { result = vec4(colour, 1.0); }\n";

static bool make_context(llvmpipe *mesa) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    setenv("LP_NUM_THREADS", "0", 1); // none besides the caller
    mesa->display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(mesa->display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLContext context = eglCreateContext(mesa->display, NULL, NULL, version);
    return context && eglMakeCurrent(mesa->display, NULL, NULL, context) &&
           strstr((const char *)glGetString(GL_RENDERER), "llvmpipe");
}

static void make_target(int width, int height) {
    GLuint target, colours;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glGenRenderbuffers(1, &colours);
    glBindRenderbuffer(GL_RENDERBUFFER, colours);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
    glViewport(0, 0, width, height);
    glEnable(GL_CULL_FACE);
}

static void attach(GLuint program, GLenum kind, const char *source) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static uint32_t tile_colour(const world_tables *tables, int x, int z) {
    const uint8_t *stored = tables->colours[z][x];
    uint32_t colour = 0;
    for (int c = 0; c < CHANNELS; c++)
        colour = colour << 8 | (uint32_t)(stored[c] * tables->exposure / WHOLE);
    return colour;
}

static void fill_grid(llvmpipe *mesa) {
    const uint32_t sea = 0x34406C;
    for (int z = 0; z < GRID_ROWS; z++) {
        for (int x = 0; x < GRID_COLUMNS; x++) {
            float depth = world_depth(&mesa->tables, (flat){(float)x, (float)z});
            uint32_t land = tile_colour(&mesa->tables, x & WORLD_MASK, z & WORLD_MASK);
            mesa->grid[z][x] =
                (vertex){(float)x, lesser(depth, 0), (float)z, depth < 0 ? land : sea};
        }
    }
}

static void upload_grid(const llvmpipe *mesa) {
    // Both of a tile's triangles start at its near left corner, which holds its colour.
    const GLuint corners[TILE_INDICES] = {0, GRID_COLUMNS,     GRID_COLUMNS + 1,
                                          0, GRID_COLUMNS + 1, 1};
    GLuint strip[TILE_INDICES * GRID_COLUMNS];
    for (GLuint i = 0; i < TILE_INDICES * GRID_COLUMNS; i++)
        strip[i] = i / TILE_INDICES + corners[i % TILE_INDICES];
    GLuint layout, buffers[2];
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof mesa->grid, mesa->grid, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof strip, strip, GL_STATIC_DRAW);
    glBindVertexBuffer(0, buffers[0], 0, sizeof(vertex));
    glVertexAttribFormat(0, 3, GL_FLOAT, GL_FALSE, offsetof(vertex, x));
    glVertexAttribFormat(1, GL_BGRA, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(vertex, colour));
    for (GLuint attribute = 0; attribute < 2; attribute++) {
        glVertexAttribBinding(attribute, 0);
        glEnableVertexAttribArray(attribute);
    }
}

llvmpipe *llvmpipe_open(int width, int height) {
    llvmpipe *mesa = calloc(1, sizeof *mesa);
    if (!mesa || !make_context(mesa)) {
        free(mesa);
        return NULL;
    }
    mesa->width = width;
    mesa->height = height;
    make_target(width, height);
    mesa->program = glCreateProgram();
    attach(mesa->program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach(mesa->program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glLinkProgram(mesa->program);
    glUseProgram(mesa->program);
    glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
    mesa->scene.land = &ORIGINAL_TERRAIN;
    world_update(&mesa->tables, &mesa->scene);
    fill_grid(mesa);
    upload_grid(mesa);
    return mesa;
}

void llvmpipe_close(llvmpipe *mesa) {
    eglMakeCurrent(mesa->display, NULL, NULL, NULL);
    eglTerminate(mesa->display);
    free(mesa);
}

static void set_view(const llvmpipe *mesa, const viewpoint *view) {
    const camera_lens *lens = &view->lens;
    float half_height = (float)mesa->height / 2;
    rgb haze = rgb_times(rgb_from(mesa->tables.day->towards[0]), 1.0F / UINT8_MAX);
    glUniform3f(glGetUniformLocation(mesa->program, "eye"), MARGIN + view->eye.x, -view->sea_level,
                view->eye.z);
    glUniform3f(glGetUniformLocation(mesa->program, "lens"), lens->focal / lens->centre_x,
                lens->focal / half_height, lens->horizon / half_height - 1);
    glUniform3f(glGetUniformLocation(mesa->program, "haze"), haze.red, haze.green, haze.blue);
    glUniform2f(glGetUniformLocation(mesa->program, "fog"), view->far,
                1 / (view->far - view->clear_until));
    glClearColor(haze.red, haze.green, haze.blue, 1);
}

void llvmpipe_draw(llvmpipe *mesa, lander_vec3 ship) {
    mesa->scene.camera = camera_facing_north(ship);
    viewpoint view =
        view_for(mesa->width, mesa->height, &mesa->scene, &mesa->tables, LANDER_MAX_DISTANCE);
    set_view(mesa, &view);

    GLsizei lengths[MAX_TILE_ROWS];
    GLint starts[MAX_TILE_ROWS];
    const void *offsets[MAX_TILE_ROWS] = {0};
    int strips = (int)view.far;
    for (int i = 0; i < strips; i++) {
        int row = strips - i;
        float in_range = sqrtf(view.far * view.far - (float)(row * row));
        int reach =
            round_up(lesser((float)(row + 1) * view.lens.centre_x / view.lens.focal, in_range));
        starts[i] = ((int)view.eye.z + row) * GRID_COLUMNS + MARGIN + (int)view.eye.x - reach;
        lengths[i] = TILE_INDICES * (2 * reach + 1);
    }
    glClear(GL_COLOR_BUFFER_BIT);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, lengths, GL_UNSIGNED_INT, offsets, strips, starts);
    glFinish();
}

void llvmpipe_read(llvmpipe *mesa, lander_canvas canvas) {
    glPixelStorei(GL_PACK_ROW_LENGTH, canvas.pitch);
    glReadPixels(0, 0, mesa->width, mesa->height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 canvas.pixels);
}

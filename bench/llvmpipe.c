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
#include "render/describe/describe.h"
#include "render/horizon/ground.h"

// The grid repeats the world far enough to hold any view from the copy in the middle.
enum {
    TILE_INDICES = 6,
    MARGIN = 3 * LANDER_WORLD_TILES,
    GRID_COLUMNS = LANDER_WORLD_TILES + 2 * MARGIN,
    GRID_ROWS = LANDER_WORLD_TILES + MAX_TILE_ROWS,
};

typedef struct {
    float x, y, z;
    pixel colour;
} vertex;

struct llvmpipe {
    EGLDisplay display;
    GLuint program;
    int width, height;
    world_tables tables;
    ground land;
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
    "    float near = max(10.0 - v.z, 0.0), pool = v.z * v.z / 361.0;\n"
    "    float t = clamp((v.z - fog.x) * fog.y, 0.0, 1.0);\n"
    "    float light = 5.0 / (1.0 + pool * pool) - 2.5 * (1.0 - smoothstep(4.0, 12.0, v.z));\n"
    "    float clarity = (1.0 - t * t * t * t) / (1.0 + t * (1.7 + 2.2 * t));\n"
    "    colour = mix(haze, tint.rgb + light / 15.0, clarity);\n"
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

static void fill_grid(llvmpipe *mesa) {
    for (int z = 0; z < GRID_ROWS; z++) {
        const world_row *row = &mesa->tables.rows[z & WORLD_MASK];
        for (int x = 0; x < GRID_COLUMNS; x++) {
            float depth = row->depth[x & WORLD_MASK];
            mesa->grid[z][x] = (vertex){(float)x, lesser(depth, 0), (float)z,
                                        (depth < 0 ? row->land : row->sea)[x & WORLD_MASK]};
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
    world_build(&mesa->tables, &ORIGINAL_TERRAIN);
    fill_grid(mesa);
    upload_grid(mesa);
    return mesa;
}

void llvmpipe_close(llvmpipe *mesa) {
    eglMakeCurrent(mesa->display, NULL, NULL, NULL);
    eglTerminate(mesa->display);
    free(mesa);
}

static void set_view(const llvmpipe *mesa, const lens *through, const air *dusk) {
    const ground *land = &mesa->land;
    float half_height = (float)mesa->height / 2;
    rgb haze = rgb_times(air_at(dusk, dusk->far).haze, 1.0F / UINT8_MAX);
    glUniform3f(glGetUniformLocation(mesa->program, "eye"),
                (float)(MARGIN + land->eye_column) + land->eye_x, -land->sea_level,
                (float)land->eye_row + land->eye_z);
    glUniform3f(glGetUniformLocation(mesa->program, "lens"), through->focal / through->centre_x,
                through->focal / half_height, through->horizon / half_height - 1);
    glUniform3f(glGetUniformLocation(mesa->program, "haze"), haze.red, haze.green, haze.blue);
    glUniform2f(glGetUniformLocation(mesa->program, "fog"), dusk->clear_until,
                1 / (dusk->far - dusk->clear_until));
    glClearColor(haze.red, haze.green, haze.blue, 1);
}

void llvmpipe_draw(llvmpipe *mesa, const lander_moment *moment) {
    scene_camera camera = camera_facing_north(moment->ship.position);
    camera_lens seen = lens_for(mesa->width, mesa->height, &camera);
    lens through = {seen.width,   seen.height, seen.focal,         seen.centre_x,
                    seen.horizon, camera.eye,  in_tiles(SEA_LEVEL)};
    air dusk = air_for(&through, LANDER_MAX_DISTANCE);
    ground *land = &mesa->land;
    ground_lay(land, &mesa->tables, &through, &dusk);
    set_view(mesa, &through, &dusk);

    GLsizei lengths[MAX_TILE_ROWS];
    GLint starts[MAX_TILE_ROWS];
    const void *offsets[MAX_TILE_ROWS] = {0};
    int strips = land->tile_row_count - 1;
    for (int i = 0; i < strips; i++) {
        int row = land->first_tile_row + strips - 1 - i;
        int reach = round_up((float)(row + 1) * through.centre_x / through.focal);
        starts[i] = (land->eye_row + row) * GRID_COLUMNS + MARGIN + land->eye_column - reach;
        lengths[i] = TILE_INDICES * (2 * reach + 1);
    }
    glClear(GL_COLOR_BUFFER_BIT);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, lengths, GL_UNSIGNED_INT, offsets, strips, starts);
    glFinish();
}

void llvmpipe_read(llvmpipe *mesa, lander_canvas to) {
    glPixelStorei(GL_PACK_ROW_LENGTH, to.pitch);
    glReadPixels(0, 0, mesa->width, mesa->height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, to.pixels);
}

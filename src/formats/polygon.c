#include "formats/polygon.h"

#include <math.h>
#include <string.h>

// Short of 1.0, so that turning it with the game's rough arithmetic cannot overflow.
static const double NORMAL_LENGTH = INT32_MAX / 16.0 * 15;

typedef struct {
    double x, y, z;
} area;

// Twice a triangle's area, as a vector at right angles to it.
static area area_of(vec3 a, vec3 b, vec3 c) {
    area u = {(double)b.x - a.x, (double)b.y - a.y, (double)b.z - a.z};
    area v = {(double)c.x - a.x, (double)c.y - a.y, (double)c.z - a.z};
    return (area){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

static double length_of(area vector) {
    return sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}

double triangle_size(vec3 a, vec3 b, vec3 c) {
    return length_of(area_of(a, b, c));
}

static vec3 corner(const polygon *face, int i) {
    return face->vertices[face->corners[i % face->count]];
}

vec3 polygon_normal(const polygon *face) {
    area sum = {0, 0, 0};
    for (int i = 1; i + 1 < face->count; i++) {
        area part = area_of(corner(face, 0), corner(face, i), corner(face, i + 1));
        sum = (area){sum.x + part.x, sum.y + part.y, sum.z + part.z};
    }
    double length = length_of(sum);
    double scale = length > 0 ? NORMAL_LENGTH / length : 0;
    return (vec3){(int32_t)(sum.x * scale), (int32_t)(sum.y * scale), (int32_t)(sum.z * scale)};
}

// Positive where the way from a through b to c turns left.
static double turn(vec3 a, vec3 b, vec3 c, vec3 normal) {
    area part = area_of(a, b, c);
    return part.x * normal.x + part.y * normal.y + part.z * normal.z;
}

static bool is_same(vec3 a, vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// An ear is a corner that sticks out, with no other corner in the triangle that it makes.
static bool is_ear(const polygon *face, int i, vec3 normal) {
    vec3 a = corner(face, i - 1);
    vec3 b = corner(face, i);
    vec3 c = corner(face, i + 1);
    if (turn(a, b, c, normal) <= 0)
        return false;
    for (int other = i + 2; other < i - 1 + face->count; other++) {
        vec3 p = corner(face, other);
        if (!is_same(p, a) && !is_same(p, b) && !is_same(p, c) && turn(a, b, p, normal) >= 0 &&
            turn(b, c, p, normal) >= 0 && turn(c, a, p, normal) >= 0)
            return false;
    }
    return true;
}

// A polygon that crosses itself may have no ear, and then any corner will do.
void polygon_take_triangle(polygon *face, vec3 normal, uint32_t triangle[3]) {
    int ear = 1;
    while (ear <= face->count && !is_ear(face, ear, normal))
        ear++;
    for (int i = 0; i < 3; i++)
        triangle[i] = face->corners[(ear - 1 + i) % face->count];
    ear %= face->count--;
    memmove(&face->corners[ear], &face->corners[ear + 1],
            (size_t)(face->count - ear) * sizeof *face->corners);
}

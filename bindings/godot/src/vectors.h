/* The arithmetic of a tick. A Vector3 has the layout of an m3Vec3, and a Basis that of an m3Mat3's transpose. */
#ifndef M3_GODOT_VECTORS_H
#define M3_GODOT_VECTORS_H

#include <math.h>

#include "m3_water.h"

static inline m3Pos3 widen(m3Vec3 point) {
    return (m3Pos3){point.x, point.y, point.z};
}

static inline m3Vec3 narrow(m3Pos3 point) {
    return (m3Vec3){(float)point.x, (float)point.y, (float)point.z};
}

static inline m3Vec3 scaled(m3Vec3 v, float factor) {
    return (m3Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline m3Vec3 addScaled(m3Vec3 a, m3Vec3 b, float factor) {
    return (m3Vec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline float dot(m3Vec3 a, m3Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float norm(m3Vec3 v) {
    return sqrtf(dot(v, v));
}

static inline m3Vec3 cross(m3Vec3 a, m3Vec3 b) {
    return (m3Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline m3Mat3 scaledMatrix(m3Mat3 m, float factor) {
    return (m3Mat3){scaled(m.cx, factor), scaled(m.cy, factor), scaled(m.cz, factor)};
}

static inline m3Vec3 apply(m3Mat3 m, m3Vec3 v) {
    return addScaled(addScaled(scaled(m.cx, v.x), m.cy, v.y), m.cz, v.z);
}

/* A vector of the world in the frame that `q` turns. */
static inline m3Vec3 toLocal(m3Quat q, m3Vec3 v) {
    m3Vec3 axis = {q.x, q.y, q.z};
    return addScaled(v, cross(addScaled(cross(v, axis), v, q.w), axis), 2.0f);
}

/* The same for a symmetric tensor. */
static inline m3Mat3 tensorToLocal(m3Quat q, m3Mat3 tensor) {
    m3Mat3 half = {toLocal(q, tensor.cx), toLocal(q, tensor.cy), toLocal(q, tensor.cz)};
    return (m3Mat3){toLocal(q, (m3Vec3){half.cx.x, half.cy.x, half.cz.x}),
                    toLocal(q, (m3Vec3){half.cx.y, half.cy.y, half.cz.y}),
                    toLocal(q, (m3Vec3){half.cx.z, half.cy.z, half.cz.z})};
}

#endif

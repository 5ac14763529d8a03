/* What the boats that can be steered share. Each has its bow toward +x. */
#ifndef SCENES_HELM_H
#define SCENES_HELM_H

#include "basics.h"

/* What a player asks for, each from -1 to 1. With both 0 a boat sails itself. */
typedef struct Orders {
    float ahead;
    /* A positive helm turns the bow toward +z. */
    float helm;
} Orders;

/* From +x toward +z, rad. */
static inline double sceneHeading(m3Quat q) {
    return atan2(2.0 * (q.x * q.z - q.w * q.y), 1.0 - 2.0 * (q.y * q.y + q.z * q.z));
}

static inline float sceneClamp(double value, double most) { return (float)fmax(-most, fmin(most, value)); }

/* Moves a control toward where it is wanted, by at most `rate` a second. */
static inline void sceneEase(float *control, float wanted, double rate) {
    *control += sceneClamp(wanted - *control, rate / SCENE_HERTZ);
}

#endif

/* The header's vector and rotation calls agree with geometry. */
#include "check.h"

static bool isNear(m3Vec3 found, float x, float y, float z) {
    return m3Length3(m3Sub3(found, (m3Vec3){x, y, z})) < 1e-6f;
}

static m3Quat quarterTurn(m3Vec3 axis) {
    m3CosSin half = m3ComputeCosSin(M3_PI / 4);
    return (m3Quat){half.s * axis.x, half.s * axis.y, half.s * axis.z, half.c};
}

int main(void) {
    m3Vec3 x = {1, 0, 0}, y = {0, 1, 0}, z = {0, 0, 1}, v = {2, 3, 6};
    CHECK(m3Length3(v) == 7 && m3LengthSquared3(v) == 49 && m3Dot3(v, m3Add3(x, z)) == 8);
    CHECK(isNear(m3Cross3(v, (m3Vec3){1, 5, 2}), -24, 2, 7) && isNear(m3Neg3(v), -2, -3, -6));
    CHECK(isNear(m3Normalize3(v), 2.0f / 7, 3.0f / 7, 6.0f / 7) && isNear(m3Normalize3(m3MulSV3(0, v)), 0, 1, 0));
    CHECK(isNear(m3MulMV3((m3Mat3){y, z, x}, v), 6, 2, 3));

    CHECK(isNear(m3RotateVec3(quarterTurn(z), x), 0, 1, 0) && isNear(m3InvRotateVec3(quarterTurn(z), x), 0, -1, 0));
    m3Quat a = m3NormalizeQuat((m3Quat){1, 2, 3, 4}), b = m3NormalizeQuat((m3Quat){-2, 5, 1, 3});
    m3Vec3 twice = m3RotateVec3(a, m3RotateVec3(b, x));
    CHECK(isNear(m3RotateVec3(m3MulQuat(a, b), x), twice.x, twice.y, twice.z));
    CHECK_NEAR(a.w, 4 / sqrt(30), 1e-6);
    CHECK(m3NormalizeQuat((m3Quat){0, 0, 0, 0}).w == 1 && isNear(m3RotateVec3(m3MakeIdentityQuat(), v), 2, 3, 6));
    return finish();
}

using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>What the library needs to know of a Rigidbody.</summary>
    internal static class Rigidbodies
    {
        /// <summary>
        /// Unity freezes a rotation about a principal axis, as an infinite moment, and our locks are about the world's
        /// axes. So a frozen axis gets this many times the largest moment.
        /// </summary>
        private const float FrozenMoment = 100;

        internal static void Read(Rigidbody body, float dt, ref m3FloaterState state)
        {
            state.position = body.position.ToPos3();
            state.rotation = body.rotation.ToQuat();
#if UNITY_6000_0_OR_NEWER
            state.linearVelocity = body.linearVelocity.ToVec3();
#else
            state.linearVelocity = body.velocity.ToVec3();
#endif
            state.angularVelocity = body.angularVelocity.ToVec3();
            state.localCenter = body.centerOfMass.ToVec3();
            state.mass = body.isKinematic ? 0 : body.mass;
            if (state.mass > 0)
            {
                state.gravityScale = body.useGravity ? 1 : 0;
                // Unity's threshold is a kinetic energy for each kilogram, v^2 / 2.
                state.sleepThreshold = (float)Math.Sqrt(2.0 * Math.Clamp(body.sleepThreshold, 0, float.MaxValue));
                state.appliedForce = body.GetAccumulatedForce(dt).ToVec3();
                state.appliedTorque = body.GetAccumulatedTorque(dt).ToVec3();
                ReadFreedom(body, ref state);
            }
        }

        private static void ReadFreedom(Rigidbody body, ref m3FloaterState state)
        {
            RigidbodyConstraints frozen = body.constraints;
            state.motionLocks.linearX = (frozen & RigidbodyConstraints.FreezePositionX) != 0;
            state.motionLocks.linearY = (frozen & RigidbodyConstraints.FreezePositionY) != 0;
            state.motionLocks.linearZ = (frozen & RigidbodyConstraints.FreezePositionZ) != 0;

            Vector3 moments = body.inertiaTensor;
            float x = (frozen & RigidbodyConstraints.FreezeRotationX) != 0 ? 0 : moments.x;
            float y = (frozen & RigidbodyConstraints.FreezeRotationY) != 0 ? 0 : moments.y;
            float z = (frozen & RigidbodyConstraints.FreezeRotationZ) != 0 ? 0 : moments.z;
            float stiff = FrozenMoment * Math.Max(x, Math.Max(y, z));
            state.motionLocks.angularX = state.motionLocks.angularY = state.motionLocks.angularZ = stiff == 0;
            var held = new m3Vec3(x > 0 ? x : stiff, y > 0 ? y : stiff, z > 0 ? z : stiff);
            state.inertia = Native.m3MakeInertia(held, body.inertiaTensorRotation.ToQuat());
        }
    }
}

using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Reads and pushes the Rigidbody of a <see cref="FluidForces"/>.</summary>
    internal sealed class RigidbodyLink : BodyLink
    {
        /// <summary>
        /// Unity freezes a rotation about a principal axis, as an infinite moment, and our locks are about the world's
        /// axes. So a frozen axis gets this many times the largest moment.
        /// </summary>
        private const float FrozenMoment = 100;

        private static readonly Collider[] Near = new Collider[128];

        private readonly FluidForces forces;
        private readonly Rigidbody body;
        private float reach;
        // While it is steadied: what it has of its own, and the mass that it was given.
        private (float mass, Vector3 moments, bool isAutomatic)? own;
        private float lentMass;

        internal RigidbodyLink(FluidForces owner) : base(owner) =>
            (forces, body) = (owner, owner.GetComponent<Rigidbody>());

        /// <summary>A kinematic body is always measured, since water may come to it.</summary>
        internal override int Activity => !body.isKinematic && body.IsSleeping() ? M3.m3_asleep : M3.m3_awake;

        internal override void Wake()
        {
            if (body != null && !body.isKinematic)
            {
                body.WakeUp();
            }
        }

        internal override void Act(ref m3Member member)
        {
            if (member.Has(M3.m3_actionRescale) || (own != null && body.mass != lentMass))
            {
                Rescale(member.massScale, member.inertiaScale);
            }
            if (member.Has(M3.m3_actionWriteLoadKey))
            {
                member.loadKey = LoadKey();
            }
            if (member.Has(M3.m3_actionWake))
            {
                Wake();
            }
            // Adding a force keeps a Rigidbody awake, so Unity would never let it sleep by itself.
            if (HasHull && member.Has(M3.m3_actionSleep) && body.sleepThreshold > 0)
            {
                body.Sleep();
            }
            else if (member.Has(M3.m3_actionPush))
            {
                body.AddForce(member.force.ToUnity(), ForceMode.Force);
                body.AddTorque(member.torque.ToUnity(), ForceMode.Force);
            }
        }

        internal override void Leave(World world)
        {
            Rescale(1, 1);
            base.Leave(world);
        }

        internal override void RaiseCrossing() => Crossing.Raise(forces, Report, forces.enteredWater, forces.leftWater);

        protected override m3FloaterId CreateFloater(World world, ref Vector3 scale)
        {
            m3FloaterId floater = forces.CreateFloater(world, ref scale);
            m3HullInfo hull = world.GetHullInfo(floater);
            reach = (hull.upperBound.ToUnity() - hull.lowerBound.ToUnity()).magnitude;
            return floater;
        }

        protected override void Read(ref m3FloaterState state, float dt)
        {
            state.position = body.position.ToPos3();
            state.rotation = body.rotation.ToQuat();
            state.linearVelocity = VelocityOf(body).ToVec3();
            state.angularVelocity = body.angularVelocity.ToVec3();
            state.localCenter = body.centerOfMass.ToVec3();
            state.localWater = forces.LocalWater ?? new m3LocalWater { density = 1000 };
            state.ownDryRegion = forces.OwnDryRegion;
            state.mass = body.isKinematic ? 0 : OwnMass;
            if (state.mass > 0)
            {
                state.gravityScale = body.useGravity ? 1 : 0;
                // Unity's threshold is a kinetic energy for each kilogram, v^2 / 2.
                state.sleepThreshold = (float)Math.Sqrt(2.0 * Math.Clamp(body.sleepThreshold, 0, float.MaxValue));
                state.appliedForce = body.GetAccumulatedForce(dt).ToVec3();
                state.appliedTorque = body.GetAccumulatedTorque(dt).ToVec3();
                ReadFreedom(ref state);
            }
        }

        /// <summary>A mass that the game sets while it is steadied is its own from then on.</summary>
        private float OwnMass => own != null && body.mass == lentMass ? own.Value.mass : body.mass;

#if UNITY_6000_0_OR_NEWER
        private static Vector3 VelocityOf(Rigidbody any) => any.linearVelocity;
#else
        private static Vector3 VelocityOf(Rigidbody any) => any.velocity;
#endif

        private void Rescale(float massScale, float inertiaScale)
        {
            if (body != null && own is var (_, moments, isAutomatic))
            {
                body.mass = OwnMass;
                body.inertiaTensor = moments;
                body.automaticInertiaTensor = isAutomatic;
            }
            own = null;
            if (inertiaScale > 1)
            {
                Quaternion axes = body.inertiaTensorRotation;
                own = (body.mass, body.inertiaTensor, body.automaticInertiaTensor);
                body.automaticInertiaTensor = false;
                body.mass *= massScale;
                body.inertiaTensor = own.Value.moments * inertiaScale;
                body.inertiaTensorRotation = axes;
                lentMass = body.mass;
            }
        }

        /// <summary>Of the still bodies around it, each to a decimetre, on a grid that misses round numbers.</summary>
        private uint LoadKey()
        {
            static int Cell(float place) => (int)Math.Floor(10 * place + 0.37f);
            int count = Physics.OverlapSphereNonAlloc(
                body.worldCenterOfMass, reach, Near, Physics.AllLayers, QueryTriggerInteraction.Ignore);
            int key = 0;
            for (int i = 0; i < count; i++)
            {
                Rigidbody other = Near[i].attachedRigidbody;
                if (other != null && other != body && VelocityOf(other).magnitude < 0.2f)
                {
                    Vector3 at = other.position;
                    key += HashCode.Combine(other.GetHashCode(), other.mass, Cell(at.x), Cell(at.y), Cell(at.z));
                }
            }
            return (uint)key;
        }

        private void ReadFreedom(ref m3FloaterState state)
        {
            RigidbodyConstraints frozen = body.constraints;
            state.motionLocks.linearX = (frozen & RigidbodyConstraints.FreezePositionX) != 0;
            state.motionLocks.linearY = (frozen & RigidbodyConstraints.FreezePositionY) != 0;
            state.motionLocks.linearZ = (frozen & RigidbodyConstraints.FreezePositionZ) != 0;

            Vector3 moments = own?.moments ?? body.inertiaTensor;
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

using System;
using UnityEngine;

namespace M3Water.Unity
{
    // The half of FluidForces that takes its Rigidbody through a step.
    public sealed partial class FluidForces
    {
        private const float SecondsToSleep = 0.5f;

        // What the state points to while it is built.
        private readonly Arena stateArrays = new Arena();
        private float[] savedFlood = Array.Empty<float>();
        private Rigidbody body;
        private Vector3 builtScale;
        private float restedSeconds;
        private float secondsToSleep = SecondsToSleep;
        private bool wasPutToSleep;
        private bool wasReadAsleep;

        protected override void OnEnable()
        {
            body = GetComponent<Rigidbody>();
            memory = default;
            report = default;
            base.OnEnable();
        }

        protected override void OnDisable()
        {
            base.OnDisable();
            // Or it would stay asleep on water that no longer holds it up.
            Wake();
        }

        private protected override void Build(World world)
        {
            using var arena = new Arena();
            m3FloaterDef def = m3FloaterDef.Default;
            def.SetParts(arena, hullMesh == null
                ? Hulls.OfColliders(body, arena)
                : new[] { Hulls.OfMesh(body, hullMesh, hullMesh.sharedMesh, isConvex: false, arena) });
            def.maxTriangles = maxTriangles;
            def.dryCockpit = dryCockpit;
            def.up = new m3Vec3(0, 1, 0);
            def.forces = Settings(arena);
            m3FloaterId floater = world.CreateFloater(def);

            state = m3FloaterState.Default;
            state.floater = floater;
            state.SetControls(stateArrays, controls);
            Array.Resize(ref savedFlood, compartments.Length);
            state.SetFloodVolumes(stateArrays, savedFlood);
            builtScale = transform.lossyScale;
            wasReadAsleep = false;
            Wake();
        }

        private protected override void Unbuild(World world)
        {
            m3FloaterId floater = state.floater;
            savedFlood = state.FloodVolumes.ToArray();
            state = default;
            stateArrays.Dispose();
            world.DestroyFloater(floater);
        }

        private protected override bool Follow(World world)
        {
            if (controls.Length != state.controlCount)
            {
                return false;
            }
            if (!state.Controls.SequenceEqual(controls))
            {
                controls.AsSpan().CopyTo(state.Controls);
                Wake();
            }
            return true;
        }

        /// <summary>A kinematic body is always measured, since water may come to it.</summary>
        internal bool IsAsleep()
        {
            bool isAsleep = !body.isKinematic && body.IsSleeping();
            if (wasPutToSleep)
            {
                // A neighbour that stays awake wakes it at once, and it falls for a step. So try ever less often.
                secondsToSleep = isAsleep ? SecondsToSleep : 8 * secondsToSleep;
                wasPutToSleep = false;
            }
            return isAsleep;
        }

        internal void Wake()
        {
            if (body != null && !body.isKinematic)
            {
                body.WakeUp();
            }
        }

        /// <summary>A sleeper is read once where it has come to rest, and then only when asked.</summary>
        internal ref readonly m3FloaterState StateForStep(float dt, bool isAsleep, bool readsSleepers)
        {
            bool isCurrent = isAsleep && wasReadAsleep && !readsSleepers;
            wasReadAsleep = isAsleep;
            return ref isCurrent ? ref state : ref Read(dt);
        }

        private ref readonly m3FloaterState Read(float dt)
        {
            Rigidbodies.Read(body, dt, ref state);
            Vector3 scale = transform.lossyScale;
            state.scale = scale == builtScale
                ? new m3Vec3(1, 1, 1)
                : new m3Vec3(scale.x / builtScale.x, scale.y / builtScale.y, scale.z / builtScale.z);
            state.localWater = LocalWater ?? new m3LocalWater { density = 1000 };
            state.ownDryRegion = OwnDryRegion;
            return ref state;
        }

        internal void Apply(World world, in m3FluidReport result, in m3FloaterMemory remembered, float dt)
        {
            if (result.result != M3.m3_success && result.result != report.result)
            {
                // The library keeps one message, so ask about this body alone.
                world.TryComputeFluidForces(new[] { state }, default, dt, new m3FluidReport[1]);
                Debug.LogError($"{name}: {M3.LastErrorMessage}", this);
            }
            report = result;
            memory = remembered;
            if (state.mass == 0 || report.result != M3.m3_success)
            {
                return;
            }
            // Adding a force keeps a Rigidbody awake, so Unity would never let it sleep by itself.
            restedSeconds = report.canSleep && body.sleepThreshold > 0 ? restedSeconds + dt : 0;
            if (restedSeconds >= secondsToSleep)
            {
                restedSeconds = 0;
                wasPutToSleep = true;
                body.Sleep();
                return;
            }
            body.AddForce(report.force.ToUnity(), ForceMode.Force);
            body.AddTorque(report.torque.ToUnity(), ForceMode.Force);
        }

        internal void RaiseCrossing()
        {
            if (!IsBuilt || report.crossing == M3.m3_noCrossing)
            {
                return;
            }
            try
            {
                (report.crossing == M3.m3_enteredWater ? enteredWater : leftWater).Invoke(new Crossing(this));
            }
            catch (Exception error)
            {
                // One listener's fault must not cost the other bodies their events.
                Debug.LogException(error, this);
            }
        }
    }
}

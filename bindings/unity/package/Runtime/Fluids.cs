#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>The one world that the components share. It lives while any is enabled. Main thread only.</summary>
    public static class Fluids
    {
        private static readonly HashSet<FluidComponent> Enabled = new HashSet<FluidComponent>();
        // In the order of enabling, which decides between overlapping waters. Disabled ones leave at the next pass.
        private static readonly List<FluidComponent> Ordered = new List<FluidComponent>();
        private static readonly HashSet<FluidComponent> Listed = new HashSet<FluidComponent>();
        private static readonly Predicate<FluidComponent> Unlist =
            item => !Enabled.Contains(item) && Listed.Remove(item);
        private static World? world;
        private static Batch? batch;
        private static FluidStepper? stepper;

        /// <summary>Added to Unity's clock, s. Machines whose sums agree have the same waves.</summary>
        public static double TimeOffset { get; set; }

        /// <summary>For queries, and for what has no component. Null while no component is enabled.</summary>
        public static World? World
        {
            get
            {
                if (world != null && HasStale)
                {
                    Synchronize(world);
                }
                return world;
            }
        }

        /// <summary>The bodies of the components, for rollback. Leave adding, removing and stepping to them.</summary>
        public static BodySet Set => Batch.Set;

        internal static Batch Batch => batch ?? throw new InvalidOperationException("no component is enabled");

        internal static bool Is2D => batch != null && batch.Is2D;

        /// <summary>That of the 2D physics, if all the bodies are 2D.</summary>
        internal static Vector3 Gravity => Is2D ? (Vector3)Physics2D.gravity : Physics.gravity;

        internal static bool HasStale { get; set; }

        internal static Dictionary<m3WaterId, Water> Waters { get; } = new Dictionary<m3WaterId, Water>();

        /// <summary>The water over or under a point, as of the last physics step.</summary>
        public static m3WaterSample Sample(Vector3 point)
        {
            Span<m3WaterSample> sample = stackalloc m3WaterSample[] { default };
            World?.SampleWater(stackalloc m3Pos3[] { point.ToPos3() }, sample);
            return sample[0];
        }

        /// <summary>
        /// Adds the fluids' forces for a physics step of <c>dt</c> seconds that ends at <c>time</c>. FixedUpdate calls
        /// it, unless the simulation mode is another: then call it before each step, after adding your own forces.
        /// </summary>
        public static void Step(double time, float dt)
        {
            if (world != null)
            {
                world.SetTime(time + TimeOffset);
                // Or a body would learn of a moved Transform only after our look at it.
                Physics.SyncTransforms();
                Physics2D.SyncTransforms();
                Synchronize(world);
                foreach (FluidComponent component in Ordered)
                {
                    component.Step(world, dt);
                }
                Batch.Step(dt);
            }
        }

        internal static void Add(FluidComponent component)
        {
            world ??= new World();
            batch ??= new Batch(world);
            if (stepper == null)
            {
                var holder = new GameObject("m3_water") { hideFlags = HideFlags.HideInHierarchy };
                UnityEngine.Object.DontDestroyOnLoad(holder);
                stepper = holder.AddComponent<FluidStepper>();
            }
            Enabled.Add(component);
            if (Listed.Add(component))
            {
                Ordered.Add(component);
            }
        }

        internal static void Remove(FluidComponent component)
        {
            if (world == null || !Enabled.Remove(component))
            {
                return;
            }
            component.Leave(world);
            if (Enabled.Count == 0)
            {
                Set.Dispose();
                batch = null;
                world.Dispose();
                world = null;
                Ordered.RemoveAll(Unlist);
                DismissStepper();
            }
        }

        private static void DismissStepper()
        {
            if (stepper != null)
            {
                // Destroy waits for the end of the frame, by when there may be a new one.
                stepper.enabled = false;
                UnityEngine.Object.Destroy(stepper.gameObject);
            }
            stepper = null;
        }

        private static void Synchronize(World current)
        {
            HasStale = false;
            if (Ordered.Count > Enabled.Count)
            {
                Ordered.RemoveAll(Unlist);
            }
            MatchGravity(current);
            foreach (FluidComponent component in Ordered)
            {
                component.Synchronize(current);
            }
            // The first 2D body may have come.
            MatchGravity(current);
        }

        // Unity's != is approximate, and the bits of a sea follow its gravity.
        private static void MatchGravity(World current)
        {
            if (!current.GetGravity().ToUnity().Equals(Gravity))
            {
                current.SetGravity(Gravity.ToVec3());
            }
        }
    }
}

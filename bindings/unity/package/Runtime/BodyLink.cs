#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>One body's place in the set, and its hull. A subclass speaks to one physics engine.</summary>
    internal abstract class BodyLink
    {
        /// <summary>A body with a smaller scale than this has no hull yet.</summary>
        private const float LeastScale = 1e-4f;

        private m3FloaterId floater;
        private Vector3 builtScale;
        private Vector3? triedScale;
        private bool isRefused;
        private bool hasBadControl;
        // What it has while it is out of the set.
        private m3FluidReport report;
        private m3FloaterMemory memory;
        private float[] flood = Array.Empty<float>();

        protected BodyLink(FluidComponent owner) => Owner = owner;

        internal FluidComponent Owner { get; }

        /// <summary>-1 while it is out of the set.</summary>
        internal int Index { get; private set; } = -1;

        internal ref m3FluidReport Report => ref Index < 0 ? ref report : ref Fluids.Set.Reports[Index];

        internal ref m3FloaterMemory Memory => ref Index < 0 ? ref memory : ref Fluids.Set.Memories[Index];

        internal Span<float> FloodVolumes => Index < 0 ? default : Fluids.Set.States[Index].FloodVolumes;

        internal m3FloaterId Floater => floater;

        internal bool HasHull => !floater.IsNull;

        internal abstract int Activity { get; }

        protected virtual Vector3 Scale => Owner.transform.lossyScale;

        /// <summary>Does what the set asks.</summary>
        internal abstract void Act(ref m3Member member);

        internal abstract void Wake();

        internal abstract void RaiseCrossing();

        /// <summary>Fills in all but the scale.</summary>
        protected abstract void Read(ref m3FloaterState state, float dt);

        /// <summary>The scale that the hull has the size of starts as the present one.</summary>
        protected abstract m3FloaterId CreateFloater(World world, ref Vector3 scale);

        internal void Gather(ref m3FloaterState state, float dt)
        {
            Read(ref state, dt);
            state.scale = (HasHull ? Growth(builtScale) : Vector3.one).ToVec3();
        }

        internal void Join(World world)
        {
            Index = Fluids.Batch.Add(this);
            Memory = memory;
            if (flood.Length > 0)
            {
                Fluids.Set.SetFloodVolumes(Index, flood);
            }
            Rebuild(world);
        }

        internal virtual void Leave(World world)
        {
            flood = FloodVolumes.ToArray();
            memory = default;
            SetFloater(world, default);
            Fluids.Batch.Remove(Index);
            Index = -1;
            // Or it would stay asleep on water that no longer holds it up.
            Wake();
        }

        internal void Rebuild(World world)
        {
            triedScale = null;
            isRefused = false;
            BuildHull(world);
        }

        internal void Teleported()
        {
            memory = default;
            if (Index >= 0)
            {
                Fluids.Set.Teleport(Index);
            }
        }

        /// <summary>A hull is stretched by up to a factor of two, and then built again.</summary>
        internal void Follow(World world, float[] controls)
        {
            static bool IsNear(float growth) => growth >= 0.5f && growth <= 2;
            Vector3 growth = Growth(triedScale ?? builtScale);
            bool fits = HasHull && IsNear(growth.x) && IsNear(growth.y) && IsNear(growth.z);
            if (!fits && !(isRefused && triedScale == Scale))
            {
                BuildHull(world);
            }
            if (!Fluids.Set.States[Index].Controls.SequenceEqual(controls))
            {
                SetControls(controls);
            }
        }

        /// <summary>A bad control is logged once, and the body keeps its last ones.</summary>
        private void SetControls(float[] controls)
        {
            try
            {
                Fluids.Set.SetControls(Index, controls);
                hasBadControl = false;
            }
            catch (M3Exception error)
            {
                if (!hasBadControl)
                {
                    Debug.LogError($"{Owner.name}: {error.Message}", Owner);
                }
                hasBadControl = true;
            }
        }

        private Vector3 Growth(Vector3 from)
        {
            Vector3 scale = Scale;
            return scale == from ? Vector3.one : new Vector3(scale.x / from.x, scale.y / from.y, scale.z / from.z);
        }

        /// <summary>A refusal is logged only once the scale is steady, since the body may be growing.</summary>
        private void BuildHull(World world)
        {
            Vector3 scale = Scale;
            bool isSettled = triedScale == scale;
            bool hasSize = Math.Min(Math.Abs(scale.x), Math.Min(Math.Abs(scale.y), Math.Abs(scale.z))) >= LeastScale;
            m3FloaterId built = default;
            triedScale = builtScale = scale;
            isRefused = !hasSize;
            try
            {
                built = hasSize ? CreateFloater(world, ref builtScale) : default;
            }
            catch (Exception error) when (error is M3Exception || error is NotSupportedException)
            {
                isRefused = isSettled;
                if (isRefused)
                {
                    Debug.LogError($"{Owner.name}: {error.Message}", Owner);
                }
            }
            SetFloater(world, built);
        }

        private void SetFloater(World world, m3FloaterId next)
        {
            if (HasHull)
            {
                world.DestroyFloater(floater);
            }
            Fluids.Set.SetFloater(Index, floater = next);
        }
    }
}

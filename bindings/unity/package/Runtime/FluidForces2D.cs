#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Makes water and air act on the Rigidbody2D, in a game that is seen from the side.</summary>
    [AddComponentMenu("m3_water/Fluid Forces 2D"), RequireComponent(typeof(Rigidbody2D)), DisallowMultipleComponent]
    public sealed class FluidForces2D : FluidComponent
    {
        [Tooltip("How deep its colliders reach into the screen, m. With their area, that is the volume that floats.")]
        public float thickness = 1;
        [Tooltip("Above 0, this share of the hull floats under whatever its mass; above 1 it sinks. 0: mass decides.")]
        public float density;
        [Tooltip("Pressure drag coefficient of a face that meets the flow head on.")]
        public float drag = 1;
        [Tooltip("The factor on the damping that settles bobbing and rolling.")]
        public float waveDamping = 1;
        [Tooltip("Whether air and wind act on it.")]
        public bool air = true;
        [Tooltip("Propellers and jets, in metres along the body's axes.")]
        public m3Thruster[] thrusters = Array.Empty<m3Thruster>();
        [Tooltip("Throttles, by the index that each thruster names. They may change at any time.")]
        public float[] controls = Array.Empty<float>();
        [Tooltip("Some of it is now under water.")]
        public CrossingEvent enteredWater = new CrossingEvent();
        [Tooltip("All of it is now out.")]
        public CrossingEvent leftWater = new CrossingEvent();

        private Rigidbody2DLink? link;

        /// <summary>Of the last step that it was awake for.</summary>
        public ref readonly m3FluidReport Report => ref Link.Report;

        internal BodyLink Link => link ??= new Rigidbody2DLink(this);

        /// <summary>Call it after moving the body by hand, so that even a short jump raises no event.</summary>
        public void Teleported() => Link.Teleported();

        private protected override void Build(World world) => Link.Join(world);

        private protected override void Unbuild(World world) => Link.Leave(world);

        private protected override bool Follow(World world)
        {
            Link.Follow(world, controls);
            return true;
        }
    }
}

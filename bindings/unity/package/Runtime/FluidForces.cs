#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Makes water and air act on the Rigidbody. This half is what a game sets and reads.</summary>
    [AddComponentMenu("m3_water/Fluid Forces"), RequireComponent(typeof(Rigidbody)), DisallowMultipleComponent]
    public sealed partial class FluidForces : FluidComponent
    {
        [Tooltip("How the forces are worked out. Choose Vessel for a boat or a ship.")]
        public FluidModel model = FluidModel.Surface;
        [Tooltip("The hull, in place of the colliders. It may be open or untidy, and needs Read/Write on.")]
        public MeshFilter? hullMesh;
        [Tooltip("A hull with more triangles is simplified to fit."), Range(M3.M3_MIN_HULL_TRIANGLES, 4096)]
        public int maxTriangles = 512;
        [Tooltip("An open boat never swamps, as if decked at its rim. Off, it is dry until its rim goes under.")]
        public bool dryCockpit;
        [Tooltip("Above 0, this share of the hull floats under whatever its mass; above 1 it sinks. 0: mass decides.")]
        public float density;
        [Tooltip("Pressure drag coefficient of a face that meets the flow head on.")]
        public float drag = 1;
        [Tooltip("Friction coefficient along a face.")]
        public float skinDrag = 0.004f;
        [Tooltip("The factor on the water's pressure.")]
        public float buoyancy = 1;
        [Tooltip("The factor on the damping that settles bobbing and rolling.")]
        public float waveDamping = 1;
        [Tooltip("The factor on the water that moves with the hull. 1 is the physical value.")]
        public float addedMass;
        [Tooltip("Lift from spin; about 1 for a ball.")]
        public float magnus;
        [Tooltip("Whether air and wind act on it.")]
        public bool air = true;
        [Tooltip("The factor on the air's buoyancy; 1 for a balloon.")]
        public float airBuoyancy;
        [Tooltip("Keels, rudders, sails and wings. Like all fittings, in metres along the body's axes.")]
        public m3LiftSurface[] liftSurfaces = Array.Empty<m3LiftSurface>();
        [Tooltip("Propellers and jets.")]
        public m3Thruster[] thrusters = Array.Empty<m3Thruster>();
        [Tooltip("The spaces that can flood.")]
        public m3Compartment[] compartments = Array.Empty<m3Compartment>();
        [Tooltip("Holes, valves and doors.")]
        public m3Opening[] openings = Array.Empty<m3Opening>();
        [Tooltip("Bilge and ballast pumps.")]
        public m3Pump[] pumps = Array.Empty<m3Pump>();
        [Tooltip("Throttles and deflections, by the index that each fitting names. They may change at any time.")]
        public float[] controls = Array.Empty<float>();
        [Tooltip("Some of it is now under water.")]
        public CrossingEvent enteredWater = new CrossingEvent();
        [Tooltip("All of it is now out.")]
        public CrossingEvent leftWater = new CrossingEvent();

        private m3FluidReport report;
        private m3FloaterMemory memory;
        private m3FloaterState state;

        /// <summary>Of the last step that it was awake for.</summary>
        public ref readonly m3FluidReport Report => ref report;

        /// <summary>Save and restore it with the Rigidbody, for rollback.</summary>
        public ref m3FloaterMemory Memory => ref memory;

        /// <summary>From its first step on, the water in each compartment, m3. Do not keep the span.</summary>
        public Span<float> FloodVolumes => state.FloodVolumes;

        /// <summary>The water at this body, from an ocean of your own. With a normal it replaces all others.</summary>
        public m3LocalWater? LocalWater { get; set; }

        /// <summary>A dry region that this body carries, and that does not dry its own hull.</summary>
        public m3DryRegionId OwnDryRegion { get; set; }

        /// <summary>Call it after moving the body by hand, so that the jump raises no event.</summary>
        public void Teleported()
        {
            // Or the Rigidbody would learn of a moved Transform only after our next look at it.
            Physics.SyncTransforms();
            memory = default;
            Wake();
        }

        private m3FluidForcesDef Settings(Arena arena)
        {
            m3FluidForcesDef def = m3FluidForcesDef.Default;
            def.model = (int)model;
            def.density = density;
            def.drag = drag;
            def.skinDrag = skinDrag;
            def.buoyancy = buoyancy;
            def.waveDamping = waveDamping;
            def.addedMass = addedMass;
            def.magnus = magnus;
            def.air = air;
            def.airBuoyancy = airBuoyancy;
            def.SetLiftSurfaces(arena, liftSurfaces);
            def.SetThrusters(arena, thrusters);
            def.SetCompartments(arena, compartments);
            def.SetOpenings(arena, openings);
            def.SetPumps(arena, pumps);
            return def;
        }

        private void OnDrawGizmosSelected()
        {
            if (Fluids.World is World world && IsBuilt && report.result == M3.m3_success)
            {
                HullGizmos.Draw(world, Read(Time.fixedDeltaTime));
            }
        }
    }
}

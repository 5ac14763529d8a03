#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Makes water and air act on the Rigidbody.</summary>
    [AddComponentMenu("m3_water/Fluid Forces"), RequireComponent(typeof(Rigidbody)), DisallowMultipleComponent]
    public sealed class FluidForces : FluidComponent
    {
        [Tooltip("How the forces are worked out. Choose Vessel for a boat or a ship.")]
        public FluidModel model = FluidModel.Surface;
        [Tooltip("The hull, in place of the colliders. It may be open or untidy, and needs Read/Write on or baking.")]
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
        [Tooltip("The floats of the Probes model. With none, it fills the hull with a grid.")]
        public m3BuoyancyProbe[] probes = Array.Empty<m3BuoyancyProbe>();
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

        [SerializeField, HideInInspector]
        private byte[] bakedHull = Array.Empty<byte>();
        [SerializeField, HideInInspector]
        private Vector3 bakedScale;
        private RigidbodyLink? link;

        /// <summary>Of the last step that it was awake for.</summary>
        public ref readonly m3FluidReport Report => ref Link.Report;

        /// <summary>Save and restore it with the Rigidbody, for rollback. Do not keep the reference.</summary>
        public ref m3FloaterMemory Memory => ref Link.Memory;

        /// <summary>From its first step on, the water in each compartment, m3. Do not keep the span.</summary>
        public Span<float> FloodVolumes => Link.FloodVolumes;

        /// <summary>For <see cref="Fluids.World"/>. It changes when the hull is built again, and may be null.</summary>
        public m3FloaterId Floater => Fluids.World != null ? Link.Floater : default;

        /// <summary>The water at this body, from an ocean of your own. With a normal it replaces all others.</summary>
        public m3LocalWater? LocalWater { get; set; }

        /// <summary>A dry region that this body carries, and that does not dry its own hull.</summary>
        public m3DryRegionId OwnDryRegion { get; set; }

        internal BodyLink Link => link ??= new RigidbodyLink(this);

        /// <summary>Call it after moving the body by hand, so that even a short jump raises no event.</summary>
        public void Teleported() => Link.Teleported();

        /// <summary>For the next step: a force at a point, such as the weight of something kinematic aboard.</summary>
        public void AddLoad(Vector3 force, Vector3 point)
        {
            if (IsBuilt)
            {
                Fluids.Set.AddLoad(Link.Index, force.ToVec3(), point.ToPos3());
            }
        }

        /// <summary>Saves the hull as it now is with the component, so that a spawn has nothing to build.</summary>
        [ContextMenu("Bake Hull")]
        public void BakeHull()
        {
            ClearBakedHull();
            using var world = new World();
            Vector3 scale = transform.lossyScale;
            m3FloaterId floater = CreateFloater(world, ref scale);
            byte[] bytes = new byte[world.GetBakedSize(floater)];
            world.Bake(floater, bytes);
            Edit(this, "Bake Hull", () => (bakedHull, bakedScale) = (bytes, scale));
        }

        /// <summary>Gives the Rigidbody a mass, a centre of mass and an inertia that float it upright.</summary>
        [ContextMenu("Propose Loading")]
        public void ProposeLoading()
        {
            using var world = new World();
            Vector3 scale = transform.lossyScale;
            m3Loading loading = world.ProposeLoading(CreateFloater(world, ref scale), m3LoadingDef.Default);
            Rigidbody body = GetComponent<Rigidbody>();
            Edit(body, "Propose Loading", () =>
            {
                body.mass = loading.mass;
                body.centerOfMass = loading.center.ToUnity();
                body.inertiaTensor = new Vector3(loading.inertia.cx.x, loading.inertia.cy.y, loading.inertia.cz.z);
                body.inertiaTensorRotation = Quaternion.identity;
            });
        }

        /// <summary>Has the hull built from the colliders or the mesh again.</summary>
        [ContextMenu("Clear Baked Hull")]
        public void ClearBakedHull()
        {
            Edit(this, "Clear Baked Hull", () => bakedHull = Array.Empty<byte>());
            Refresh();
        }

        internal m3FloaterId CreateFloater(World world, ref Vector3 scale)
        {
            using var arena = new Arena();
            m3FloaterDef def = m3FloaterDef.Default;
            def.maxTriangles = maxTriangles;
            def.dryCockpit = dryCockpit;
            def.up = new m3Vec3(0, 1, 0);
            def.forces = Settings(arena);
            if (bakedHull.Length > 0)
            {
                scale = bakedScale;
                def.SetBakedHull(arena, bakedHull);
                return world.CreateFloater(def);
            }
            var hull = new HullParts(this, arena);
            Hulls.Gather(GetComponent<Rigidbody>(), hullMesh, hull);
            return hull.CreateFloater(world, def);
        }

        private protected override void Build(World world) => Link.Join(world);

        private protected override void Unbuild(World world) => Link.Leave(world);

        private protected override bool Rebuild(World world)
        {
            Link.Rebuild(world);
            return true;
        }

        private protected override bool Follow(World world)
        {
            Link.Follow(world, controls);
            return true;
        }

        /// <summary>Makes a change that the editor can undo, and that an instance of a prefab keeps.</summary>
        private static void Edit(Component target, string action, Action change)
        {
#if UNITY_EDITOR
            UnityEditor.Undo.RecordObject(target, action);
#endif
            change();
#if UNITY_EDITOR
            UnityEditor.PrefabUtility.RecordPrefabInstancePropertyModifications(target);
#endif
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
            def.probes.SetProbes(arena, probes);
            def.SetLiftSurfaces(arena, liftSurfaces);
            def.SetThrusters(arena, thrusters);
            def.SetCompartments(arena, compartments);
            def.SetOpenings(arena, openings);
            def.SetPumps(arena, pumps);
            return def;
        }

        private void OnDrawGizmosSelected()
        {
            if (Fluids.World is World world && IsBuilt && Link.HasHull && Report.result == M3.m3_success)
            {
                m3FloaterState state = Fluids.Set.States[Link.Index];
                Link.Gather(ref state, Time.fixedDeltaTime);
                HullGizmos.Draw(world, state);
            }
        }
    }
}

using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A sea, a pool, a lake or a river. The transform, unscaled, is the middle of its surface.</summary>
    [AddComponentMenu("m3_water/Water")]
    public class Water : FluidComponent
    {
        [Tooltip("Width, depth and length, m. 0 is endless on that axis.")]
        public Vector3 size;
        [Tooltip("kg/m3. Fresh water is 1000 and the sea 1025.")]
        public float density = 1000;
        [Tooltip("The current, m/s, along the world's axes. It may change at any time.")]
        public Vector3 flow;
        [Tooltip("A current that varies with depth, from the top down. It adds to the flow.")]
        public m3FlowLevel[] flowProfile = Array.Empty<m3FlowLevel>();
        [Tooltip("Bodies make waves in it, which rock the others. It may change at any time.")]
        public bool wakes;
        [Tooltip("Where waters overlap, the highest wins.")]
        public int priority;
        [Tooltip("From the surface down; the first has depth 0. They replace the density.")]
        public m3WaterLayer[] layers = Array.Empty<m3WaterLayer>();
        [Tooltip("Makes it a lake: the corners of its shore, from the transform along the world's axes.")]
        public m3Vec3[] outline = Array.Empty<m3Vec3>();
        [Tooltip("Makes it a river through these points, from the transform along the world's axes.")]
        public m3RiverPoint[] river = Array.Empty<m3RiverPoint>();
        [Tooltip("How fully a river's surface leans into its bends, which carries floaters round them."), Range(0, 1)]
        public float banking = 1;
        [Tooltip("How fast a river flows from its banks toward its middle, as a share of its speed."), Range(0, 1)]
        public float centering;

        private m3WaterId id;
        // It is sent once the water is built, so that a refusal takes the water down.
        private bool hasProfile;
        private (Vector3 position, Quaternion rotation, Vector3 flow) sent;

        /// <summary>For <see cref="Fluids.World"/>. It changes at a refresh, and is null if disabled.</summary>
        public m3WaterId Id => Fluids.World != null ? id : default;

        /// <summary>Null while it is not built.</summary>
        internal m3WaterId BuiltId => id;

        /// <summary>Goes up when its seabed or its waves change.</summary>
        internal int Revision { get; set; }

        /// <summary>Lets a hump of this radius and height go from rest, m. The water must have wakes.</summary>
        public void AddSplash(Vector3 position, float radius, float height)
        {
            if (Fluids.World is World world && IsBuilt)
            {
                world.SetWakes(id, wakes);
                world.AddSplash(id, position.ToPos3(), radius, height);
            }
        }

        private protected virtual m3Wave[] MakeWaves() => Array.Empty<m3Wave>();

        private protected override void Build(World world)
        {
            using var arena = new Arena();
            sent = (transform.position, transform.rotation, flow);
            m3WaterDef def = m3WaterDef.Default;
            def.position = sent.position.ToPos3();
            def.rotation = sent.rotation.ToQuat();
            def.size = size.ToVec3();
            def.density = density;
            def.flow = flow.ToVec3();
            def.priority = priority;
            def.banking = banking;
            def.centering = centering;
            def.SetWaves(arena, MakeWaves());
            def.SetLayers(arena, layers);
            def.SetOutline(arena, outline);
            def.SetRiver(arena, river);
            id = world.CreateWater(def);
            Fluids.Waters[id] = this;
            hasProfile = false;
        }

        private protected override void Unbuild(World world)
        {
            m3WaterId old = id;
            id = default;
            Fluids.Waters.Remove(old);
            world.DestroyWater(old);
        }

        private protected override bool Follow(World world)
        {
            if (!hasProfile)
            {
                world.SetFlowProfile(id, flowProfile);
                hasProfile = true;
            }
            if (wakes != world.HasWakes(id))
            {
                world.SetWakes(id, wakes);
            }
            if (!sent.position.Equals(transform.position))
            {
                world.SetPosition(id, (sent.position = transform.position).ToPos3());
            }
            if (!sent.flow.Equals(flow))
            {
                world.SetFlow(id, (sent.flow = flow).ToVec3());
            }
            return sent.rotation.Equals(transform.rotation);
        }

        protected void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.cyan;
            Vector3 origin = transform.position;
            for (int i = 0; i < outline.Length; i++)
            {
                Gizmos.DrawLine(origin + outline[i].ToUnity(), origin + outline[(i + 1) % outline.Length].ToUnity());
            }
            for (int i = 1; i < river.Length; i++)
            {
                Gizmos.DrawLine(origin + river[i - 1].position.ToUnity(), origin + river[i].position.ToUnity());
            }
            if (outline.Length + river.Length == 0)
            {
                Vector3 box = Drawable(size, new Vector3(100, 0, 100));
                DrawBox(new Vector3(0, -box.y / 2, 0), box);
            }
        }
    }
}

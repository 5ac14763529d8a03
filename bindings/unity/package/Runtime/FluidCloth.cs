#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Makes the mesh a flag, a sail or a net that feels wind and water. It collides with nothing.</summary>
    [AddComponentMenu("m3_water/Fluid Cloth"), RequireComponent(typeof(MeshFilter)), DisallowMultipleComponent]
    public sealed class FluidCloth : FluidComponent
    {
        [Tooltip("Of the whole cloth, kg.")]
        public float mass = 1;
        [Tooltip("Pressure drag coefficient of a face that meets the flow head on.")]
        public float drag = 1;
        [Tooltip("The vertices in these boxes, in the mesh's own space, are held to the transform.")]
        public Bounds[] held = Array.Empty<Bounds>();
        [Tooltip("Whether it pulls the body with Fluid Forces that it is under, as a sail does.")]
        public bool pullsBody = true;

        private ClothSolver? solver;
        private FluidForces? carrier;
        private Vector3 origin;
        private Mesh? original;
        private Mesh? drawn;
        private Vector3[] rest = Array.Empty<Vector3>();
        private Vector3[] vertices = Array.Empty<Vector3>();
        // For each vertex. Those on a seam share one.
        private int[] particles = Array.Empty<int>();

        /// <summary>The sums over the cloth, in the last step.</summary>
        public m3FluidReport Report { get; private set; }

        private protected override void BeforeStep(World world, float dt)
        {
            solver!.MoveOrigin(transform.position - origin);
            origin = transform.position;
            Vector3 middle = Vector3.zero;
            for (int i = 0; i < rest.Length; i++)
            {
                middle += solver.Positions[i] * (1f / rest.Length);
                if (solver.IsHeld(i))
                {
                    solver.Lead(i, transform.TransformVector(rest[i]), dt);
                }
            }
            m3FluidForcesDef def = m3FluidForcesDef.Default;
            def.drag = drag;
            Report = solver.Step(world, origin, def, dt);
            if (pullsBody && carrier != null)
            {
                carrier.AddLoad(Report.force.ToUnity(), origin + middle);
            }
        }

        private protected override void Build(World world)
        {
            MeshFilter filter = GetComponent<MeshFilter>();
            original = filter.sharedMesh;
            if (original == null || !original.isReadable)
            {
                throw new NotSupportedException($"it needs a mesh that can be read: {HullParts.TickReadWrite}");
            }
            if (!(mass > 0))
            {
                throw new NotSupportedException("its mass must be above 0");
            }
            origin = transform.position;
            vertices = original.vertices;
            rest = vertices.Distinct().ToArray();
            Dictionary<Vector3, int> places = Enumerable.Range(0, rest.Length).ToDictionary(i => rest[i]);
            particles = Array.ConvertAll(vertices, vertex => places[vertex]);
            solver = new ClothSolver(
                Array.ConvertAll(rest, point => transform.TransformVector(point)),
                Array.ConvertAll(original.triangles, index => (uint)particles[index]),
                Array.ConvertAll(rest, point => held.Any(box => box.Contains(point)) ? 0 : mass / rest.Length));
            carrier = GetComponentInParent<FluidForces>();
            filter.sharedMesh = drawn = Instantiate(original);
        }

        private protected override void Unbuild(World world)
        {
            GetComponent<MeshFilter>().sharedMesh = original;
            Destroy(drawn);
        }

        private protected override bool Follow(World world) => true;

        private void LateUpdate()
        {
            if (!IsBuilt)
            {
                return;
            }
            for (int i = 0; i < vertices.Length; i++)
            {
                vertices[i] = transform.InverseTransformVector(solver!.Positions[particles[i]]);
            }
            drawn!.vertices = vertices;
            drawn.RecalculateNormals();
            drawn.RecalculateBounds();
        }

        private void OnDrawGizmosSelected()
        {
            foreach (Bounds box in held)
            {
                DrawBox(Vector3.Scale(box.center, transform.lossyScale), Vector3.Scale(box.size, transform.lossyScale));
            }
        }
    }
}

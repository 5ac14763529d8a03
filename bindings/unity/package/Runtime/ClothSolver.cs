using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>
    /// Particles that edges join, moved by position-based dynamics. Unity's own Cloth takes no force for each vertex.
    /// </summary>
    internal sealed class ClothSolver
    {
        private const int Substeps = 12;

        private readonly uint[] triangles;
        private readonly (int a, int b, float length)[] edges;
        private readonly float[] masses;
        private readonly Vector3[] velocities;
        private readonly Vector3[] forces;
        private readonly Vector3[] before;
        private readonly m3ClothScratch[] scratch;

        /// <summary>A particle of mass 0 is held.</summary>
        internal ClothSolver(Vector3[] positions, uint[] triangles, float[] masses)
        {
            Positions = positions;
            this.triangles = triangles;
            this.masses = masses;
            velocities = new Vector3[positions.Length];
            forces = new Vector3[positions.Length];
            before = new Vector3[positions.Length];
            scratch = new m3ClothScratch[positions.Length];
            var pairs = new SortedSet<(int a, int b)>();
            for (int i = 0; i < triangles.Length; i++)
            {
                int a = (int)triangles[i];
                int b = (int)triangles[i % 3 == 2 ? i - 2 : i + 1];
                pairs.Add((Math.Min(a, b), Math.Max(a, b)));
            }
            edges = pairs.Where(it => masses[it.a] + masses[it.b] > 0)
                .Select(it => (it.a, it.b, (positions[it.a] - positions[it.b]).magnitude)).ToArray();
        }

        /// <summary>From the cloth's own origin, which keeps them precise, along the world's axes.</summary>
        internal Vector3[] Positions { get; }

        internal void MoveOrigin(Vector3 by)
        {
            for (int i = 0; i < Positions.Length; i++)
            {
                Positions[i] -= by;
            }
        }

        internal bool IsHeld(int particle) => masses[particle] == 0;

        /// <summary>Has a held particle reach this place in the next step.</summary>
        internal void Lead(int particle, Vector3 place, float dt) =>
            velocities[particle] = (place - Positions[particle]) * (1 / dt);

        internal m3FluidReport Step(World world, Vector3 origin, in m3FluidForcesDef def, float dt)
        {
            static Span<m3Vec3> Ours(Vector3[] vectors) => MemoryMarshal.Cast<Vector3, m3Vec3>(vectors.AsSpan());
            m3ClothState cloth = m3ClothState.Default;
            cloth.origin = origin.ToPos3();
            m3FluidReport report = world.ComputeClothForces(
                cloth, def, dt, Ours(Positions), Ours(velocities), triangles, scratch, Ours(forces), masses);
            Vector3 gravity = world.GetGravity().ToUnity();
            for (int i = 0; i < Substeps; i++)
            {
                Advance(gravity, dt / Substeps);
            }
            return report;
        }

        private void Advance(Vector3 gravity, float dt)
        {
            Positions.CopyTo(before, 0);
            for (int i = 0; i < Positions.Length; i++)
            {
                velocities[i] += IsHeld(i) ? Vector3.zero : (gravity + forces[i] * (1 / masses[i])) * dt;
                Positions[i] += velocities[i] * dt;
            }
            foreach ((int a, int b, float length) in edges)
            {
                Vector3 span = Positions[b] - Positions[a];
                Vector3 excess = span - span.normalized * length;
                float share = IsHeld(a) ? 0 : IsHeld(b) ? 1 : 0.5f;
                Positions[a] += excess * share;
                Positions[b] -= excess * (1 - share);
            }
            for (int i = 0; i < Positions.Length; i++)
            {
                velocities[i] = IsHeld(i) ? velocities[i] : (Positions[i] - before[i]) * (1 / dt);
            }
        }
    }
}

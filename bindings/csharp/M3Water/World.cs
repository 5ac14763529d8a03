using System;

namespace M3Water
{
    /// <summary>
    /// A world of bodies, water and air, with a method for each C call that takes one. A refused call throws an
    /// <see cref="M3Exception"/>. Dispose of it when no other thread is using it: it has no finalizer, since the spans
    /// of its events point into it.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private m3World* handle;

        /// <summary>A world with the default settings.</summary>
        public World() : this(m3WorldDef.Default)
        {
        }

        /// <summary>Start the def from <see cref="m3WorldDef.Default"/>.</summary>
        public World(m3WorldDef def)
        {
            m3World* created;
            M3.Check(Native.m3CreateWorld(&def, &created));
            handle = created;
        }

        /// <summary>For the calls of <see cref="Native"/>.</summary>
        public m3World* Handle => handle != null ? handle : throw new ObjectDisposedException(nameof(World));

        internal bool IsDisposed => handle == null;

        /// <summary>Destroys the world and all that is in it. A second call does nothing.</summary>
        public void Dispose()
        {
            Native.m3DestroyWorld(handle);
            handle = null;
            FreeJournal();
        }

        /// <summary>
        /// Tells the world where the open boats among your bodies are, so that what is aboard them stays dry and
        /// queries find no water in them. Call it each step before computing forces, with all the bodies, sleepers too.
        /// It replaces the last list, and passes over a state that is no boat or is not valid. <c>memories</c> may be
        /// empty.
        /// </summary>
        public void PlaceBoats(ReadOnlySpan<m3FloaterState> states, ReadOnlySpan<m3FloaterMemory> memories)
        {
            Spans.RequireUnlessEmpty(memories.Length, states.Length, nameof(memories));
            fixed (m3FloaterState* statesPointer = &Spans.First(states))
            fixed (m3FloaterMemory* memoriesPointer = &Spans.First(memories))
            {
                M3.Check(Native.m3World_PlaceBoats(Handle, statesPointer, memoriesPointer, states.Length));
            }
        }

        /// <summary>
        /// Fills <c>reports[i]</c> for <c>states[i]</c> at the world's time. Call it once a physics step, and hold each
        /// force and torque for that whole step. <c>memories</c> may be empty. A bad state throws once the others have
        /// been computed.
        /// </summary>
        public void ComputeFluidForces(
            ReadOnlySpan<m3FloaterState> states, Span<m3FloaterMemory> memories, float dt, Span<m3FluidReport> reports)
            => M3.Check(TryComputeFluidForces(states, memories, dt, reports));

        /// <summary>
        /// The same, but it returns the first refusal, so that one bad body does not stop a game. Each report has its
        /// own <c>result</c>, and no force if it was refused.
        /// </summary>
        public int TryComputeFluidForces(
            ReadOnlySpan<m3FloaterState> states, Span<m3FloaterMemory> memories, float dt, Span<m3FluidReport> reports)
        {
            Spans.RequireUnlessEmpty(memories.Length, states.Length, nameof(memories));
            Spans.Require(reports.Length, states.Length, nameof(reports));
            fixed (m3FloaterState* statesPointer = &Spans.First(states))
            fixed (m3FloaterMemory* memoriesPointer = memories)
            fixed (m3FluidReport* reportsPointer = reports)
            {
                return Native.m3World_ComputeFluidForces(
                    Handle, statesPointer, memoriesPointer, states.Length, dt, reportsPointer);
            }
        }

        /// <summary>
        /// Sets <c>disturbed[i]</c> where the water or the wind would now move the sleeping body <c>states[i]</c>.
        /// <c>memories</c> may be empty. A bad state counts as disturbed, and the first refusal is returned.
        /// </summary>
        public int TryFindDisturbed(
            ReadOnlySpan<m3FloaterState> states, ReadOnlySpan<m3FloaterMemory> memories, Span<m3Bool> disturbed)
        {
            Spans.RequireUnlessEmpty(memories.Length, states.Length, nameof(memories));
            Spans.Require(disturbed.Length, states.Length, nameof(disturbed));
            fixed (m3FloaterState* statesPointer = &Spans.First(states))
            fixed (m3FloaterMemory* memoriesPointer = &Spans.First(memories))
            fixed (m3Bool* disturbedPointer = disturbed)
            {
                return Native.m3World_FindDisturbed(
                    Handle, statesPointer, memoriesPointer, states.Length, disturbedPointer);
            }
        }

        /// <summary>
        /// Delivers a frame of your own ocean, with an item for each node in each span that is not empty. The grid's
        /// own pointers are not read.
        /// </summary>
        public void SetOceanGrid(
            m3WaterId water, m3OceanGrid grid, ReadOnlySpan<float> heights,
            ReadOnlySpan<m3Vec3> displacements = default, ReadOnlySpan<m3Vec3> velocities = default)
        {
            Spans.Require(heights.Length, Nodes(grid.layout), nameof(heights));
            Spans.RequireUnlessEmpty(displacements.Length, Nodes(grid.layout), nameof(displacements));
            Spans.RequireUnlessEmpty(velocities.Length, Nodes(grid.layout), nameof(velocities));
            fixed (float* heightsPointer = &Spans.First(heights))
            fixed (m3Vec3* displacementsPointer = &Spans.First(displacements))
            fixed (m3Vec3* velocitiesPointer = &Spans.First(velocities))
            {
                grid.heights = heightsPointer;
                grid.displacements = displacementsPointer;
                grid.velocities = velocitiesPointer;
                M3.Check(Native.m3Water_SetOceanGrid(Handle, water, &grid));
            }
        }

        /// <summary>Removes the ocean grid.</summary>
        public void ClearOceanGrid(m3WaterId water) => M3.Check(Native.m3Water_SetOceanGrid(Handle, water, null));

        /// <summary>Replaces the flow map, with a velocity for each node. The map's own pointer is not read.</summary>
        public void SetFlowMap(m3WaterId water, m3FlowMap map, ReadOnlySpan<m3Vec3> velocities)
        {
            Spans.Require(velocities.Length, Nodes(map.layout), nameof(velocities));
            fixed (m3Vec3* velocitiesPointer = &Spans.First(velocities))
            {
                map.velocities = velocitiesPointer;
                M3.Check(Native.m3Water_SetFlowMap(Handle, water, &map));
            }
        }

        /// <summary>Removes the flow map.</summary>
        public void ClearFlowMap(m3WaterId water) => M3.Check(Native.m3Water_SetFlowMap(Handle, water, null));

        /// <summary>
        /// Fills <c>forces[i]</c> with what water and air do to vertex i of your own cloth. Each span has an item for
        /// each vertex, but <c>indices</c>, which has three to a triangle, and <c>masses</c>, which may be empty. The
        /// cloth's own pointers and counts are not read.
        /// </summary>
        public m3FluidReport ComputeClothForces(
            m3ClothState cloth, m3FluidForcesDef def, float dt, ReadOnlySpan<m3Vec3> positions,
            ReadOnlySpan<m3Vec3> velocities, ReadOnlySpan<uint> indices, Span<m3ClothScratch> scratch,
            Span<m3Vec3> forces, ReadOnlySpan<float> masses = default)
        {
            cloth.vertexCount = positions.Length;
            cloth.triangleCount = Spans.Triangles(indices.Length);
            Spans.Require(velocities.Length, positions.Length, nameof(velocities));
            Spans.Require(scratch.Length, positions.Length, nameof(scratch));
            Spans.Require(forces.Length, positions.Length, nameof(forces));
            Spans.RequireUnlessEmpty(masses.Length, positions.Length, nameof(masses));
            fixed (m3Vec3* positionsPointer = &Spans.First(positions), velocitiesPointer = &Spans.First(velocities))
            fixed (uint* indicesPointer = &Spans.First(indices))
            fixed (float* massesPointer = &Spans.First(masses))
            fixed (m3ClothScratch* scratchPointer = scratch)
            fixed (m3Vec3* forcesPointer = forces)
            {
                cloth.positions = positionsPointer;
                cloth.velocities = velocitiesPointer;
                cloth.indices = indicesPointer;
                cloth.masses = massesPointer;
                m3FluidReport report;
                M3.Check(Native.m3World_ComputeClothForces(
                    Handle, &cloth, &def, dt, scratchPointer, forcesPointer, &report));
                return report;
            }
        }

        /// <summary>Adds a terrain of nx by nz heights, x fastest, to a static body; as a mesh if asked.</summary>
        public m3ShapeId CreateHeightFieldShape(
            m3BodyId body, m3ShapeDef def, ReadOnlySpan<float> heights, int nx, int nz, float cellSize,
            bool asMesh = false)
        {
            Spans.Require(heights.Length, (long)nx * nz, nameof(heights));
            fixed (float* heightsPointer = &Spans.First(heights))
            {
                m3ShapeId shape;
                M3.Check(asMesh
                    ? Native.m3CreateHeightFieldMeshShape(Handle, body, &def, heightsPointer, nx, nz, cellSize, &shape)
                    : Native.m3CreateHeightFieldShape(Handle, body, &def, heightsPointer, nx, nz, cellSize, &shape));
                return shape;
            }
        }

        private static long Nodes(in m3GridLayout layout) => (long)layout.countX * layout.countZ;
    }
}

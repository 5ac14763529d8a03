using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Has the water follow an ocean that you work out, such as an FFT, around the transform.</summary>
    [AddComponentMenu("m3_water/Ocean Grid")]
    public sealed class OceanGrid : WaterGrid
    {
        [Tooltip("Nodes along each side.")]
        public int resolution = 64;
        [Tooltip("Width and length, m.")]
        public Vector2 size = new Vector2(100, 100);
        [Tooltip("Whether it repeats.")]
        public bool tiling = true;
        [Tooltip("Its motion fades with depth as that of a wave this long, m. At 0 it does not, as in a tide.")]
        public float wavelength = 20;

        /// <summary>
        /// Delivers a frame, x fastest: the heights over the still surface, and for a choppy sea how far each node has
        /// moved sideways, m. <c>time</c> is the moment that it shows on Unity's clock, so a late readback is no jolt.
        /// </summary>
        public void Deliver(double time, ReadOnlySpan<float> heights, ReadOnlySpan<Vector3> displacements = default)
        {
            if (Fluids.World is World world && IsBuilt && world.IsValid(WaterId))
            {
                m3OceanGrid grid = m3OceanGrid.Default;
                grid.layout = Layout(resolution, resolution, size, tiling);
                grid.time = time + Fluids.TimeOffset;
                grid.wavelength = wavelength;
                world.SetOceanGrid(WaterId, grid, heights, MemoryMarshal.Cast<Vector3, m3Vec3>(displacements));
            }
        }

        // The next frame is on its way.
        private protected override void Send(World world)
        {
        }

        private protected override void Clear(World world) => world.ClearOceanGrid(WaterId);

        private void OnDrawGizmosSelected() => DrawBox(Vector3.zero, new Vector3(size.x, 0, size.y));
    }
}

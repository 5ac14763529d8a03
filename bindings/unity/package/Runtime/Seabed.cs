#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Has the waves shoal, turn and break over a terrain, and die down where they are sheltered.</summary>
    [AddComponentMenu("m3_water/Seabed")]
    public sealed class Seabed : WaterGrid
    {
        [Tooltip("The ground, which the grid then covers. With none, and no shelter, it is the active terrain.")]
        public Terrain? terrain;
        [Tooltip("Red is the factor on the waves' height, over the whole grid. It needs Read/Write on.")]
        public Texture2D? shelter;
        [Tooltip("Width and length around the transform if there is no terrain, m.")]
        public Vector2 size = new Vector2(100, 100);
        [Tooltip("Nodes along each side."), Range(2, 512)]
        public int resolution = 128;

        private protected override void Send(World world)
        {
            Terrain? ground = terrain != null || shelter != null ? terrain : Terrain.activeTerrain;
            Texture2D? painted = shelter != null ? Readable(shelter) : null;
            if ((ground == null && painted == null) || resolution < 2)
            {
                throw new NotSupportedException("it needs a terrain or a shelter, and a resolution of 2 or more");
            }
            m3Seabed seabed = m3Seabed.Default;
            seabed.layout = ground != null ? Over(ground) : Layout(resolution, resolution, size, tiling: false);
            float[] depths = new float[ground != null ? resolution * resolution : 0];
            float[] factors = new float[painted != null ? resolution * resolution : 0];
            for (int node = 0; node < depths.Length; node++)
            {
                var step = new Vector3(
                    node % resolution * seabed.layout.spacingX, 0, node / resolution * seabed.layout.spacingZ);
                Vector3 place = seabed.layout.origin.ToUnity() + WaterFrame.rotation * step;
                depths[node] = WaterFrame.position.y - ground!.GetPosition().y - ground.SampleHeight(place);
            }
            for (int node = 0; node < factors.Length; node++)
            {
                float last = resolution - 1;
                int x = (int)Math.Round(node % resolution / last * (painted!.width - 1));
                int z = (int)Math.Round(node / resolution / last * (painted.height - 1));
                factors[node] = painted.GetPixel(x, z).r;
            }
            world.SetSeabed(WaterId, seabed, depths, factors);
            Water.Revision++;
        }

        private protected override void Clear(World world)
        {
            world.ClearSeabed(WaterId);
            Water.Revision++;
        }

        /// <summary>A grid along the water's axes that covers the terrain.</summary>
        private m3GridLayout Over(Terrain ground)
        {
            Vector3 whole = ground.terrainData.size;
            Vector3 axis = WaterFrame.rotation * Vector3.right;
            var extent = new Vector2(
                Math.Abs(axis.x) * whole.x + Math.Abs(axis.z) * whole.z,
                Math.Abs(axis.z) * whole.x + Math.Abs(axis.x) * whole.z);
            return Layout(resolution, resolution, extent, tiling: false, ground.GetPosition() + whole * 0.5f);
        }

        private void OnDrawGizmosSelected() => DrawBox(Vector3.zero, new Vector3(size.x, 0, size.y));
    }
}

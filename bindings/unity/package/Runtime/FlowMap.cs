#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A steady current from a painted texture, around the transform.</summary>
    [AddComponentMenu("m3_water/Flow Map")]
    public sealed class FlowMap : WaterGrid
    {
        [Tooltip("Red is the flow along the water's x and green along its z; a half is still. It needs Read/Write on.")]
        public Texture2D? texture;
        [Tooltip("Of a full channel, m/s.")]
        public float speed = 1;
        [Tooltip("Width and length, m.")]
        public Vector2 size = new Vector2(100, 100);
        [Tooltip("Whether it repeats.")]
        public bool tiling;

        private protected override void Send(World world)
        {
            Texture2D painted = Readable(texture);
            Quaternion axes = WaterFrame.rotation;
            m3FlowMap map = m3FlowMap.Default;
            map.layout = Layout(painted.width, painted.height, size, tiling);
            m3Vec3 Flow(Color pixel) => (axes * new Vector3(2 * pixel.r - 1, 0, 2 * pixel.g - 1) * speed).ToVec3();
            world.SetFlowMap(WaterId, map, Array.ConvertAll(painted.GetPixels(), Flow));
        }

        private protected override void Clear(World world) => world.ClearFlowMap(WaterId);

        private void OnDrawGizmosSelected() => DrawBox(Vector3.zero, new Vector3(size.x, 0, size.y));
    }
}

using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>What a <see cref="Current"/> is. The values are the library's.</summary>
    public enum CurrentType
    {
        Whirlpool = M3.m3_whirlpool,
        Geyser = M3.m3_geyser,
        Waterfall = M3.m3_waterfall,
    }

    /// <summary>A whirlpool, a geyser or a waterfall, on the surface at the transform. All of it may change.</summary>
    [AddComponentMenu("m3_water/Current")]
    public sealed class Current : FluidComponent
    {
        public CurrentType type;
        [Tooltip("Where it has died away, m.")]
        public float radius = 5;
        [Tooltip("Stretches its middle into a line this long along the x axis, m, for a curtain.")]
        public float width;
        [Tooltip("How far down it reaches, m.")]
        public float depth = 5;
        [Tooltip("Of a jet or a fall, or the deepest that a funnel may be, m.")]
        public float height = 2;
        [Tooltip("A whirlpool's fastest swirl, or the speed of a jet or a fall at the surface, m/s.")]
        public float speed = 2;
        [Tooltip("The fastest flow toward the middle, m/s; outward if negative.")]
        public float inflow = 0.5f;
        [Tooltip("How fast a whirlpool draws water down its middle, m/s.")]
        public float downdraft;

        private m3CurrentId id;
        private (Vector3, Quaternion, CurrentType, Vector3, Vector4) sent;

        private (Vector3, Quaternion, CurrentType, Vector3, Vector4) Now => (transform.position, transform.rotation,
            type, new Vector3(radius, width, depth), new Vector4(height, speed, inflow, downdraft));

        private protected override void Build(World world) => id = world.CreateCurrent(Send());

        private protected override void Unbuild(World world) => world.DestroyCurrent(id);

        private protected override bool Follow(World world)
        {
            if (!sent.Equals(Now))
            {
                world.SetDef(id, Send());
            }
            return true;
        }

        private m3CurrentDef Send()
        {
            sent = Now;
            m3CurrentDef def = m3CurrentDef.Default;
            def.position = transform.position.ToPos3();
            def.rotation = transform.rotation.ToQuat();
            def.type = (int)type;
            def.radius = radius;
            def.width = width;
            def.depth = depth;
            def.height = height;
            def.speed = speed;
            def.inflow = inflow;
            def.downdraft = downdraft;
            return def;
        }

        private void OnDrawGizmosSelected() =>
            DrawBox(Vector3.up * (-depth / 2), new Vector3(2 * radius + width, depth, 2 * radius));
    }
}

#nullable enable
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A box with no water in it: a cabin, a tunnel or a dock. It does not dry its parent body.</summary>
    [AddComponentMenu("m3_water/Dry Region")]
    public sealed class DryRegion : FluidComponent
    {
        [Tooltip("Width, height and length, m. The transform's scale does not count.")]
        public Vector3 size = Vector3.one;

        private m3DryRegionId id;
        private FluidForces? carrier;
        private (Vector3, Quaternion) sent;

        private protected override void Build(World world)
        {
            carrier = GetComponentInParent<FluidForces>();
            sent = (transform.position, transform.rotation);
            m3DryRegionDef def = m3DryRegionDef.Default;
            def.position = transform.position.ToPos3();
            def.rotation = transform.rotation.ToQuat();
            def.size = size.ToVec3();
            def.group = carrier == null ? 0 : (uint)carrier.GetHashCode();
            id = world.CreateDryRegion(def);
        }

        private protected override void Unbuild(World world)
        {
            if (carrier != null && carrier.OwnDryRegion == id)
            {
                carrier.OwnDryRegion = default;
            }
            world.DestroyDryRegion(id);
        }

        private protected override bool Follow(World world)
        {
            if (carrier != null && carrier.OwnDryRegion.IsNull)
            {
                carrier.OwnDryRegion = id;
            }
            if (!sent.Equals((transform.position, transform.rotation)))
            {
                sent = (transform.position, transform.rotation);
                world.SetTransform(id, transform.position.ToPos3(), transform.rotation.ToQuat());
            }
            return true;
        }

        private void OnDrawGizmosSelected() => DrawBox(Vector3.zero, size);
    }
}

#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A grid that belongs to the <see cref="Water"/> on this object or on a parent.</summary>
    public abstract class WaterGrid : FluidComponent
    {
        private Water? water;

        /// <summary>The water that has the grid; null while there is none.</summary>
        private protected m3WaterId WaterId { get; private set; }

        private protected Water Water => water!;

        private protected Transform WaterFrame => Water.transform;

        private protected abstract void Send(World world);

        private protected abstract void Clear(World world);

        /// <summary>Nodes over <c>size</c> along the water's x and z, by default around the transform.</summary>
        private protected m3GridLayout Layout(int countX, int countZ, Vector2 size, bool tiling, Vector3? middle = null)
        {
            m3GridLayout layout = m3FlowMap.Default.layout;
            Vector3 half = WaterFrame.rotation * new Vector3(size.x / 2, 0, size.y / 2);
            layout.origin = ((middle ?? transform.position) - half).ToPos3();
            layout.countX = countX;
            layout.countZ = countZ;
            layout.spacingX = size.x / Math.Max(1, tiling ? countX : countX - 1);
            layout.spacingZ = size.y / Math.Max(1, tiling ? countZ : countZ - 1);
            layout.tiling = tiling;
            return layout;
        }

        private protected static Texture2D Readable(Texture2D? texture) => texture != null && texture.isReadable
            ? texture
            : throw new NotSupportedException($"it needs a texture that can be read: {HullParts.TickReadWrite}");

        private protected override void Build(World world)
        {
            WaterId = default;
            water = GetComponentInParent<Water>();
            if (water == null)
            {
                throw new NotSupportedException("it needs a Water or an Ocean, on it or on a parent");
            }
        }

        private protected override void Unbuild(World world)
        {
            if (world.IsValid(WaterId))
            {
                Clear(world);
            }
        }

        /// <summary>A water that is built anew has lost its grids.</summary>
        private protected override bool Follow(World world)
        {
            if (WaterId != water!.BuiltId && !water.BuiltId.IsNull)
            {
                WaterId = water.BuiltId;
                Send(world);
            }
            return true;
        }
    }
}

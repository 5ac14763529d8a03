using System;

namespace M3Water
{
    // The calls on seabeds and wakes whose arrays have an item for each node of a grid.
    public sealed unsafe partial class World
    {
        /// <summary>Replaces the seabed, whose own pointers are not read. One span may be empty.</summary>
        public void SetSeabed(
            m3WaterId water, m3Seabed seabed, ReadOnlySpan<float> depths, ReadOnlySpan<float> shelter = default)
        {
            Spans.RequireUnlessEmpty(depths.Length, Nodes(seabed.layout), nameof(depths));
            Spans.RequireUnlessEmpty(shelter.Length, Nodes(seabed.layout), nameof(shelter));
            fixed (float* depthsPointer = &Spans.First(depths), shelterPointer = &Spans.First(shelter))
            {
                seabed.depths = depthsPointer;
                seabed.shelter = shelterPointer;
                M3.Check(Native.m3Water_SetSeabed(Handle, water, &seabed));
            }
        }

        /// <summary>Removes the seabed.</summary>
        public void ClearSeabed(m3WaterId water) => M3.Check(Native.m3Water_SetSeabed(Handle, water, null));

        /// <inheritdoc cref="Native.m3Water_GetWakeMap"/>
        public void GetWakeMap(m3WaterId water, m3GridLayout layout, Span<m3ShaderTexel> texels)
        {
            Spans.Require(texels.Length, Nodes(layout), nameof(texels));
            fixed (m3ShaderTexel* pointer = texels)
            {
                M3.Check(Native.m3Water_GetWakeMap(Handle, water, &layout, pointer));
            }
        }

        /// <inheritdoc cref="Native.m3Water_GetShaderWater"/>
        public m3ShaderWater GetShaderWater(m3WaterId water, m3Pos3 origin, m3GridLayout? wakeMap = null)
        {
            m3GridLayout layout = wakeMap.GetValueOrDefault();
            _ = Native.m3TakeLastError();
            m3ShaderWater result =
                Native.m3Water_GetShaderWater(Handle, water, origin, wakeMap == null ? null : &layout);
            M3.Check(Native.m3TakeLastError());
            return result;
        }
    }
}

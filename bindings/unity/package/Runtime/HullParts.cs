#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>The parts of one body's hull. Those that will not do cost one warning, and the rest float it.</summary>
    internal sealed class HullParts
    {
        internal const string TickReadWrite = "select the asset, tick Read/Write in its import settings, and apply";

        private readonly Component owner;
        private readonly List<m3HullPart> parts = new List<m3HullPart>();
        private string? warning;

        internal HullParts(Component owner, Arena arena) => (this.owner, Arena) = (owner, arena);

        internal Arena Arena { get; }

        internal void Add(in m3HullPart part) => parts.Add(part);

        internal void LeaveOut(string why) => warning = why;

        internal m3FloaterId CreateFloater(World world, m3FloaterDef def)
        {
            if (parts.Count == 0)
            {
                throw new NotSupportedException(warning ?? "it needs a collider that is no trigger, or a hull mesh");
            }
            m3FloaterId floater;
            try
            {
                floater = Create(world, def);
            }
            catch (M3Exception) when (parts.Exists(part => M3.Refusal(part) == null) && parts.Exists(IsRefused))
            {
                parts.RemoveAll(IsRefused);
                floater = Create(world, def);
            }
            if (world.GetHullInfo(floater).repairs.flatParts > 0)
            {
                warning = "it is flat";
            }
            if (warning != null)
            {
                Debug.LogWarning($"{owner.name}: a collider displaces nothing: {warning}", owner);
            }
            return floater;
        }

        private m3FloaterId Create(World world, m3FloaterDef def)
        {
            def.SetParts(Arena, parts.ToArray());
            return world.CreateFloater(def);
        }

        private bool IsRefused(m3HullPart part)
        {
            string? refusal = M3.Refusal(part);
            warning = refusal ?? warning;
            return refusal != null;
        }
    }
}

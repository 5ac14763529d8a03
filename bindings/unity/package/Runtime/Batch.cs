#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Takes the bodies through one step of their set. It allocates only when their number grows.</summary>
    internal sealed class Batch
    {
        // By index in the set.
        private readonly List<BodyLink?> links = new List<BodyLink?>();
        private readonly List<BodyLink> crossed = new List<BodyLink>();
        private int count;
        private int count2D;

        internal Batch(World world) => Set = new BodySet(world);

        internal BodySet Set { get; }

        /// <summary>Whether all its bodies are of Unity's 2D physics.</summary>
        internal bool Is2D => count2D > 0 && count2D == count;

        internal int Add(BodyLink link)
        {
            int index = Set.Add(default);
            if (index == links.Count)
            {
                links.Add(null);
            }
            links[index] = link;
            Count(link, 1);
            return index;
        }

        internal void Remove(int index)
        {
            Count(links[index], -1);
            links[index] = null;
            Set.Remove(index);
        }

        internal void Step(float dt)
        {
            Span<m3Member> members = Set.Members;
            Span<m3FloaterState> states = Set.States;
            for (int i = 0; i < members.Length; i++)
            {
                members[i].activity = links[i]?.Activity ?? M3.m3_vacant;
                if (members[i].activity == M3.m3_awake || members[i].Has(M3.m3_actionWriteState))
                {
                    links[i]?.Gather(ref states[i], dt);
                }
            }
            Set.TryStep(dt);
            crossed.Clear();
            for (int i = 0; i < members.Length; i++)
            {
                if (links[i] is BodyLink link)
                {
                    link.Act(ref members[i]);
                    Note(link, members[i]);
                }
            }
            // Last, since a listener may disable anything, and with it the world.
            foreach (BodyLink link in crossed)
            {
                if (link.Index >= 0)
                {
                    link.RaiseCrossing();
                }
            }
        }

        private void Note(BodyLink link, in m3Member member)
        {
            if (member.Has(M3.m3_eventRefusal))
            {
                Debug.LogError($"{link.Owner.name}: {Set.Refusal(link.Index)}", link.Owner);
            }
            if (member.Has(M3.m3_eventCrossing))
            {
                crossed.Add(link);
            }
        }

        // A Rigidbody2D cannot be given its automatic inertia back, so it is never steadied.
        private void Count(BodyLink? link, int change)
        {
            count += change;
            count2D += link is Rigidbody2DLink ? change : 0;
            Set.EnableSteadying(count2D == 0);
        }
    }
}

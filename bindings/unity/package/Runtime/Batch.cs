using System;
using System.Collections.Generic;

namespace M3Water.Unity
{
    /// <summary>Takes the bodies through one call of the library. It allocates only when their number grows.</summary>
    internal sealed class Batch
    {
        /// <summary>Seconds between looks at whether the water or the wind would move a sleeping body.</summary>
        private const float WakeInterval = 0.2f;

        // The bodies, their states and their memories run in step, with the awake ones first.
        private readonly List<FluidForces> bodies = new List<FluidForces>();
        private m3FloaterState[] states = Array.Empty<m3FloaterState>();
        private m3FloaterMemory[] memories = Array.Empty<m3FloaterMemory>();
        private m3FluidReport[] reports = Array.Empty<m3FluidReport>();
        private m3Bool[] disturbed = Array.Empty<m3Bool>();
        private float sinceLook;

        internal void Step(World world, List<FluidComponent> components, float dt)
        {
            Reserve(components.Count);
            sinceLook += dt;
            bool looksAtSleepers = sinceLook >= WakeInterval;
            int count = Gather(components, dt, looksAtSleepers);
            world.PlaceBoats(states.AsSpan(0, bodies.Count), memories);
            if (looksAtSleepers)
            {
                sinceLook = 0;
                count = WakeDisturbed(world, count);
            }
            world.TryComputeFluidForces(states.AsSpan(0, count), memories, dt, reports);
            for (int i = 0; i < count; i++)
            {
                bodies[i].Apply(world, reports[i], memories[i], dt);
            }
            // Last, since a listener may disable anything, and with it the world.
            for (int i = 0; i < count; i++)
            {
                bodies[i].RaiseCrossing();
            }
            bodies.Clear();
        }

        private void Reserve(int count)
        {
            if (states.Length < count)
            {
                states = new m3FloaterState[2 * count];
                memories = new m3FloaterMemory[2 * count];
                reports = new m3FluidReport[2 * count];
                disturbed = new m3Bool[2 * count];
            }
        }

        /// <summary>Returns how many are awake.</summary>
        private int Gather(List<FluidComponent> components, float dt, bool readsSleepers)
        {
            int awake = 0;
            bodies.Clear();
            foreach (FluidComponent component in components)
            {
                if (component is FluidForces body && body.IsBuilt)
                {
                    bool isAsleep = body.IsAsleep();
                    states[bodies.Count] = body.StateForStep(dt, isAsleep, readsSleepers);
                    memories[bodies.Count] = body.Memory;
                    bodies.Add(body);
                    if (!isAsleep)
                    {
                        Swap(bodies.Count - 1, awake++);
                    }
                }
            }
            return awake;
        }

        /// <summary>Returns how many are awake now.</summary>
        private int WakeDisturbed(World world, int awake)
        {
            world.TryFindDisturbed(
                states.AsSpan(awake, bodies.Count - awake), memories.AsSpan(awake), disturbed.AsSpan(awake));
            for (int i = awake; i < bodies.Count; i++)
            {
                if (disturbed[i])
                {
                    bodies[i].Wake();
                    Swap(i, awake++);
                }
            }
            return awake;
        }

        private void Swap(int a, int b)
        {
            if (a != b)
            {
                (bodies[a], bodies[b]) = (bodies[b], bodies[a]);
                (states[a], states[b]) = (states[b], states[a]);
                (memories[a], memories[b]) = (memories[b], memories[a]);
            }
        }
    }
}

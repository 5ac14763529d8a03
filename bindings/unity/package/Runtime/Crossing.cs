#nullable enable
using System;
using UnityEngine;
using UnityEngine.Events;

namespace M3Water.Unity
{
    /// <summary>A body went into the water or came out of it.</summary>
    public readonly struct Crossing
    {
        private Crossing(FluidComponent source, in m3FluidReport report)
        {
            Source = source;
            Water = Fluids.Waters.TryGetValue(report.water, out Water water) ? water : null;
            Point = report.crossingPoint.ToUnity();
            Speed = report.crossingSpeed;
        }

        /// <summary>A <see cref="FluidForces"/>, a <see cref="FluidForces2D"/> or a <see cref="Swimmer"/>.</summary>
        public FluidComponent Source { get; }

        /// <summary>The source, in the events of a <see cref="FluidForces"/>.</summary>
        public FluidForces Body => (FluidForces)Source;

        /// <summary>Null for a water that has no component.</summary>
        public Water? Water { get; }

        /// <summary>Where on the surface.</summary>
        public Vector3 Point { get; }

        /// <summary>Through the water, m/s.</summary>
        public float Speed { get; }

        internal static void Raise(
            FluidComponent source, in m3FluidReport report, CrossingEvent entered, CrossingEvent left)
        {
            try
            {
                (report.crossing == M3.m3_enteredWater ? entered : left).Invoke(new Crossing(source, report));
            }
            catch (Exception error)
            {
                // One listener's fault must not cost the other bodies their events.
                Debug.LogException(error, source);
            }
        }
    }

    [Serializable]
    public sealed class CrossingEvent : UnityEvent<Crossing>
    {
    }
}

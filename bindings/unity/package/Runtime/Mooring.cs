#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A chain or a rope from this point of a floating body, to an anchor or to another such body.</summary>
    [AddComponentMenu("m3_water/Mooring")]
    public sealed class Mooring : FluidComponent
    {
        private const int DrawnPoints = 24;

        [Tooltip("An anchor or a quay, which may move. Under another body with fluid forces, it makes a tow line.")]
        public Transform? otherEnd;
        [Tooltip("Unstretched, m. It may change at any time, as on a winch.")]
        public float length = 10;
        [Tooltip("In air, kg/m. 1 is a chain of 7 mm.")]
        public float massPerMeter = 1;
        [Tooltip("Of what it is made of, kg/m3. Steel is 7850 and nylon 1140.")]
        public float density = 7850;
        [Tooltip("Tension over strain, N. 0 is that of a steel chain.")]
        public float stiffness;
        [Tooltip("Gets its points each frame, in world space.")]
        public LineRenderer? drawing;

        private (BodyLink? link, Vector3 point) endA;
        private (BodyLink? link, Vector3 point) endB;
        private Transform? builtEnd;
        // -1 while one of its bodies is out of the set.
        private int index = -1;

        /// <summary>Its forces and its tension, in the last step.</summary>
        public m3LineReport Report => index < 0 ? default : Fluids.Set.LineReports[index];

        // Its bodies may have been built after it.
        private protected override void BeforeStep(World world, float dt) => Follow(world);

        private protected override void Build(World world)
        {
            if (otherEnd == null || EndAt(transform).link == null)
            {
                throw new NotSupportedException("it needs an Other End, and Fluid Forces on it or on a parent");
            }
            endA = EndAt(transform);
            endB = EndAt(builtEnd = otherEnd);
        }

        private protected override void Unbuild(World world) => CastOff();

        private protected override bool Follow(World world)
        {
            if (otherEnd != null && otherEnd != builtEnd)
            {
                return false;
            }
            if (otherEnd == null || endA.link!.Index < 0 || endB.link?.Index < 0)
            {
                CastOff();
                return true;
            }
            m3LineState line = m3LineState.Default;
            line.indexA = endA.link.Index;
            line.indexB = endB.link?.Index ?? -1;
            line.def.localPointA = endA.point.ToVec3();
            line.def.localPointB = endB.point.ToVec3();
            line.def.anchor = endB.link == null ? otherEnd.position.ToPos3() : default;
            line.def.length = length;
            line.def.massPerMeter = massPerMeter;
            line.def.density = density;
            line.def.stiffness = stiffness;
            if (index < 0)
            {
                index = Fluids.Set.AddLine(line);
            }
            Fluids.Set.SetLine(index, line);
            return true;
        }

        private static (BodyLink? link, Vector3 point) EndAt(Transform end)
        {
            FluidForces solid = end.GetComponentInParent<FluidForces>();
            FluidForces2D flat = end.GetComponentInParent<FluidForces2D>();
            BodyLink? link = solid != null ? solid.Link : flat != null ? flat.Link : null;
            Transform frame = link == null ? end : link.Owner.transform;
            return (link, Quaternion.Inverse(frame.rotation) * (end.position - frame.position));
        }

        private void CastOff()
        {
            if (index >= 0)
            {
                Fluids.Set.RemoveLine(index);
            }
            index = -1;
        }

        private void LateUpdate()
        {
            if (drawing == null)
            {
                return;
            }
            Span<m3Pos3> points = stackalloc m3Pos3[DrawnPoints];
            bool isDrawn = index >= 0 && Fluids.Set.TryGetLinePoints(index, points);
            drawing.useWorldSpace = true;
            drawing.positionCount = isDrawn ? DrawnPoints : 0;
            for (int i = 0; i < drawing.positionCount; i++)
            {
                drawing.SetPosition(i, points[i].ToUnity());
            }
        }

        private void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.yellow;
            Gizmos.DrawLine(transform.position, otherEnd == null ? transform.position : otherEnd.position);
        }
    }
}

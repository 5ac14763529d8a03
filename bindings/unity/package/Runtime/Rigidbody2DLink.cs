using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Reads and pushes the Rigidbody2D of a <see cref="FluidForces2D"/>, as a prism along z.</summary>
    internal sealed class Rigidbody2DLink : BodyLink
    {
        private const float Half = 0.70710678f;

        private readonly FluidForces2D forces;
        private readonly Rigidbody2D body;

        internal Rigidbody2DLink(FluidForces2D owner) : base(owner) =>
            (forces, body) = (owner, owner.GetComponent<Rigidbody2D>());

        internal override int Activity =>
            !body.simulated ? M3.m3_absent : IsDynamic && body.IsSleeping() ? M3.m3_asleep : M3.m3_awake;

        protected override Vector3 Scale => new Vector3(base.Scale.x, base.Scale.y, 1);

        private bool IsDynamic => body.bodyType == RigidbodyType2D.Dynamic;

        internal override void Wake()
        {
            if (body != null && IsDynamic)
            {
                body.WakeUp();
            }
        }

        internal override void Act(ref m3Member member)
        {
            if (member.Has(M3.m3_actionWake | M3.m3_actionKeepAwake))
            {
                Wake();
            }
            if (HasHull && member.Has(M3.m3_actionSleep) && body.sleepMode != RigidbodySleepMode2D.NeverSleep)
            {
                body.Sleep();
            }
            else if (member.Has(M3.m3_actionPush))
            {
                body.AddForce(new Vector2(member.force.x, member.force.y));
                body.AddTorque(member.torque.z);
            }
        }

        internal override void RaiseCrossing() => Crossing.Raise(forces, Report, forces.enteredWater, forces.leftWater);

        protected override void Read(ref m3FloaterState state, float dt)
        {
            m3CosSin turn = Native.m3ComputeCosSin(body.rotation * Mathf.Deg2Rad / 2);
            state.position = ((Vector3)body.position).ToPos3();
            state.position.z = forces.transform.position.z;
            state.rotation = new m3Quat(0, 0, turn.s, turn.c);
#if UNITY_6000_0_OR_NEWER
            state.linearVelocity = ((Vector3)body.linearVelocity).ToVec3();
#else
            state.linearVelocity = ((Vector3)body.velocity).ToVec3();
#endif
            state.angularVelocity.z = body.angularVelocity * Mathf.Deg2Rad;
            state.localCenter = ((Vector3)body.centerOfMass).ToVec3();
            state.mass = IsDynamic ? body.mass : 0;
            state.inertia.cz.z = body.inertia;
            state.gravityScale = body.gravityScale;
            state.appliedForce = ((Vector3)body.totalForce).ToVec3();
            state.appliedTorque.z = body.totalTorque;
            state.motionLocks = new m3MotionLocks
            {
                linearX = (body.constraints & RigidbodyConstraints2D.FreezePositionX) != 0,
                linearY = (body.constraints & RigidbodyConstraints2D.FreezePositionY) != 0,
                linearZ = true,
                angularX = true,
                angularY = true,
                angularZ = (body.constraints & RigidbodyConstraints2D.FreezeRotation) != 0,
            };
        }

        protected override m3FloaterId CreateFloater(World world, ref Vector3 scale)
        {
            using var arena = new Arena();
            var hull = new HullParts(forces, arena);
            foreach (Collider2D collider in body.GetComponentsInChildren<Collider2D>())
            {
                if (collider.enabled && !collider.isTrigger && collider.attachedRigidbody == body)
                {
                    // They come in the body's frame, at their present size.
                    var shapes = new PhysicsShapeGroup2D();
                    for (int i = 0, count = collider.GetShapes(shapes); i < count; i++)
                    {
                        AddShape(hull, shapes, i);
                    }
                }
            }
            m3FloaterDef def = m3FloaterDef.Default;
            def.up = new m3Vec3(0, 1, 0);
            def.forces.density = forces.density;
            def.forces.drag = forces.drag;
            def.forces.waveDamping = forces.waveDamping;
            def.forces.air = forces.air;
            def.forces.SetThrusters(arena, forces.thrusters);
            return hull.CreateFloater(world, def);
        }

        private void AddShape(HullParts hull, PhysicsShapeGroup2D shapes, int index)
        {
            PhysicsShape2D shape = shapes.GetShape(index);
            var points = new Vector3[shape.vertexCount];
            for (int i = 0; i < points.Length; i++)
            {
                points[i] = shapes.GetShapeVertex(index, i);
            }
            switch (shape.shapeType)
            {
                case PhysicsShapeType2D.Circle:
                    hull.Add(Disc(points[0], shape.radius));
                    break;
                case PhysicsShapeType2D.Capsule:
                    Vector3 along = (points[1] - points[0]).normalized * shape.radius;
                    var across = new Vector3(-along.y, along.x, 0);
                    hull.Add(Disc(points[0], shape.radius));
                    hull.Add(Disc(points[1], shape.radius));
                    hull.Add(Prism(
                        hull.Arena, points[0] - across, points[1] - across, points[1] + across, points[0] + across));
                    break;
                case PhysicsShapeType2D.Polygon:
                    hull.Add(Prism(hull.Arena, points));
                    break;
                default:
                    hull.LeaveOut("edges enclose nothing");
                    break;
            }
        }

        private m3HullPart Disc(Vector3 center, float radius)
        {
            m3HullPart part = Part(M3.m3_cylinderPart);
            part.position = center.ToVec3();
            part.rotation = new m3Quat(Half, 0, 0, Half);
            part.radius = radius;
            return part;
        }

        private m3HullPart Prism(Arena arena, params Vector3[] outline)
        {
            m3HullPart part = Part(M3.m3_polygonPart);
            part.SetVertices(arena, Array.ConvertAll(outline, Conversions.ToVec3));
            return part;
        }

        private m3HullPart Part(int type)
        {
            m3HullPart part = m3HullPart.Default;
            part.type = type;
            part.halfHeight = forces.thickness / 2;
            return part;
        }
    }
}

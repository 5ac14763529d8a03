using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

/// <summary>
/// The stub's physics: semi-implicit Euler, with sequential impulses for ball joints and for boxes that stand on wider
/// ones. It wakes nothing when a body is destroyed or moved.
/// </summary>
internal sealed class Solver
{
    private const int Sweeps = 40;
    private const float Margin = 0.04f;
    private const float Friction = 0.5f;
    private const float SecondsToSleep = 0.4f;

    private static readonly Vector3[] Axes = { Vector3.up, Vector3.right, new(0, 0, 1) };

    private readonly List<(Rigidbody a, Rigidbody b, Vector3 inA, Vector3 inB)> joints = new();
    private readonly List<Row> rows = new();

    /// <summary>Those that collide.</summary>
    public List<BoxCollider> Boxes { get; } = new();

    public void Join(Rigidbody a, Rigidbody b, Vector3 point) =>
        joints.Add((a, b, point - a.transform.position, point - b.transform.position));

    public void Step(Rigidbody[] bodies, float dt)
    {
        rows.Clear();
        if (Boxes.Count > 0)
        {
            FindRows(dt);
        }
        foreach (Rigidbody body in bodies)
        {
            if (!body.IsSleeping() && !body.isKinematic)
            {
                body.speed += (body.force * (1 / body.mass) + Physics.gravity * (body.useGravity ? 1 : 0)) * dt;
                body.speed *= 1 - body.damping * dt;
                body.angularVelocity += SpinFrom(body, body.torque) * dt;
            }
        }
        for (int i = 0; i < Sweeps * rows.Count; i++)
        {
            rows[i % rows.Count].Solve();
        }
        foreach (Rigidbody body in bodies)
        {
            Move(body, dt);
        }
    }

    private static void Move(Rigidbody body, float dt)
    {
        if (!body.IsSleeping() && !body.isKinematic)
        {
            Vector3 turn = body.angularVelocity * (dt / 2);
            body.transform.position += body.speed * dt;
            body.transform.rotation = (new Quaternion(turn.x, turn.y, turn.z, 1) * body.rotation).normalized;
            body.stillFor = body.speed.magnitude < 0.1f ? body.stillFor + dt : 0;
        }
        body.force = body.torque = Vector3.zero;
        body.synced = body.transform.position;
    }

    private static Vector3 SpinFrom(Rigidbody body, Vector3 torque)
    {
        float Freedom(RigidbodyConstraints axis) => (body.constraints & axis) == 0 ? 1 : 0;
        Vector3 inertia = body.inertiaTensor;
        var inverse = new Vector3(
            Freedom(RigidbodyConstraints.FreezeRotationX) / inertia.x,
            Freedom(RigidbodyConstraints.FreezeRotationY) / inertia.y,
            Freedom(RigidbodyConstraints.FreezeRotationZ) / inertia.z);
        Quaternion axes = body.rotation * body.inertiaTensorRotation;
        return axes * Vector3.Scale(inverse, Quaternion.Inverse(axes) * torque);
    }

    private void FindRows(float dt)
    {
        foreach ((Rigidbody a, Rigidbody b, Vector3 inA, Vector3 inB) in joints)
        {
            Vector3 point = a.transform.position + a.rotation * inA;
            Vector3 gap = b.transform.position + b.rotation * inB - point;
            rows.AddRange(Axes.Select(axis => new Row(a, b, point, axis, -0.2f * Vector3.Dot(gap, axis) / dt)));
        }
        foreach (BoxCollider lower in Boxes)
        {
            foreach (BoxCollider upper in Boxes.Where(box => box.gameObject != lower.gameObject))
            {
                AddContacts(lower, upper, dt);
            }
        }
        // Bodies that touch sleep together, once all have been still for a while or have been put to sleep.
        Rigidbody[] touching = rows.SelectMany(row => new[] { row.A, row.B }).Distinct().ToArray();
        bool sleep = touching.All(body => body.IsSleeping() || body.stillFor > SecondsToSleep);
        Array.ForEach(touching, sleep ? body => body.Sleep() : body => body.WakeUp());
        rows.RemoveAll(_ => sleep);
    }

    private void AddContacts(BoxCollider lower, BoxCollider upper, float dt)
    {
        for (int corner = 0; corner < 4; corner++)
        {
            var way = new Vector3(corner % 2 - 0.5f, -0.5f, corner / 2 - 0.5f);
            Vector3 point = upper.transform.position + upper.transform.TransformVector(Vector3.Scale(upper.size, way));
            Vector3 local = lower.transform.InverseTransformVector(point - lower.transform.position);
            float gap = local.y - lower.size.y / 2;
            bool isOver = 2 * Math.Abs(local.x) <= lower.size.x && 2 * Math.Abs(local.z) <= lower.size.z;
            if (gap > Margin || local.y < 0 || !isOver)
            {
                continue;
            }
            Row Along(Vector3 axis, float speed) =>
                new(lower.attachedRigidbody, upper.attachedRigidbody, point, lower.transform.rotation * axis, speed);
            Row normal = Along(Axes[0], -gap * (gap > 0 ? 1 : 0.2f) / dt);
            normal.Range = () => (0, float.MaxValue);
            rows.Add(normal);
            foreach (Row tangent in new[] { Along(Axes[1], 0), Along(Axes[2], 0) })
            {
                tangent.Range = () => (-Friction * normal.Impulse, Friction * normal.Impulse);
                rows.Add(tangent);
            }
        }
    }

    /// <summary>Brings B's speed past A's, at a point and along an axis, to a target.</summary>
    private sealed class Row
    {
        private readonly Vector3 axis, armA, armB, spinA, spinB;
        private readonly float target;

        public Row(Rigidbody a, Rigidbody b, Vector3 point, Vector3 axis, float target)
        {
            (A, B, this.axis, this.target) = (a, b, axis, target);
            armA = Vector3.Cross(point - a.worldCenterOfMass, axis);
            armB = Vector3.Cross(point - b.worldCenterOfMass, axis);
            spinA = SpinFrom(a, armA);
            spinB = SpinFrom(b, armB);
        }

        public Rigidbody A { get; }
        public Rigidbody B { get; }
        public float Impulse { get; private set; }
        public Func<(float least, float most)> Range { get; set; } = () => (float.MinValue, float.MaxValue);

        public void Solve()
        {
            float speed = Vector3.Dot(B.speed - A.speed, axis)
                + Vector3.Dot(B.angularVelocity, armB) - Vector3.Dot(A.angularVelocity, armA);
            float softness = 1 / A.mass + 1 / B.mass + Vector3.Dot(armA, spinA) + Vector3.Dot(armB, spinB);
            float change = Math.Clamp(Impulse + (target - speed) / softness, Range().least, Range().most) - Impulse;
            Impulse += change;
            A.speed -= axis * (change / A.mass);
            B.speed += axis * (change / B.mass);
            A.angularVelocity -= spinA * change;
            B.angularVelocity += spinB * change;
        }
    }
}

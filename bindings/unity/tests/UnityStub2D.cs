// The same fixture for Unity's 2D physics.
using System.Collections.Generic;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static implicit operator Vector3(Vector2 v) => new(v.x, v.y, 0);
        public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);
    }

    public sealed class Rigidbody2D : Component
    {
        private Vector3 speed;
        private bool isAsleep;

        public Vector2 position => transform.position;
        public float rotation { get; set; }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity => speed;
#else
        public Vector2 velocity => speed;
#endif
        public float angularVelocity { get; set; }
        public Vector2 centerOfMass { get; set; }
        public float mass { get; set; } = 1;
        public float inertia { get; set; } = 1;
        public float gravityScale { get; set; } = 1;
        public bool simulated { get; set; } = true;
        public RigidbodyType2D bodyType { get; set; }
        public RigidbodySleepMode2D sleepMode { get; set; } = RigidbodySleepMode2D.StartAwake;
        public RigidbodyConstraints2D constraints { get; set; }
        public Vector2 totalForce { get; set; }
        public float totalTorque { get; set; }
        public void AddForce(Vector2 force) => (totalForce, isAsleep) = ((Vector3)totalForce + force, false);
        public void AddTorque(float torque) => totalTorque += torque;
        public bool IsSleeping() => isAsleep;
        public void Sleep() => (isAsleep, speed, angularVelocity) = (true, default, 0);
        public void WakeUp() => isAsleep = false;

        internal void Move(float dt)
        {
            if (!isAsleep)
            {
                speed += ((Vector3)totalForce * (1 / mass) + (Vector3)Physics2D.gravity * gravityScale) * dt;
                angularVelocity += totalTorque / inertia / Mathf.Deg2Rad * dt;
                transform.position += speed * dt;
                rotation += angularVelocity * dt;
            }
            (totalForce, totalTorque) = (default, 0);
        }
    }

    public sealed class Collider2D : Component
    {
        internal readonly List<(PhysicsShapeType2D type, float radius, Vector2[] points)> shapes = new();

        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Rigidbody2D attachedRigidbody => GetComponentInParent<Rigidbody2D>();
        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup) => (physicsShapeGroup.source = this).shapes.Count;
    }

    public sealed class PhysicsShapeGroup2D
    {
        internal Collider2D source;

        public Vector2 GetShapeVertex(int shapeIndex, int vertexIndex) => source.shapes[shapeIndex].points[vertexIndex];

        public PhysicsShape2D GetShape(int shapeIndex)
        {
            (PhysicsShapeType2D type, float radius, Vector2[] points) = source.shapes[shapeIndex];
            return new() { shapeType = type, radius = radius, vertexCount = points.Length };
        }
    }

    public struct PhysicsShape2D
    {
        public PhysicsShapeType2D shapeType { get; set; }
        public float radius { get; set; }
        public int vertexCount { get; set; }
    }

    public static class Physics2D
    {
        public static Vector2 gravity { get; set; }
        public static SimulationMode2D simulationMode { get; set; }
        public static void SyncTransforms() { }
    }

    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public enum RigidbodySleepMode2D { NeverSleep, StartAwake }
    public enum SimulationMode2D { FixedUpdate, Update, Script }

    [System.Flags]
    public enum RigidbodyConstraints2D { None = 0, FreezePositionX = 1, FreezePositionY = 2, FreezeRotation = 4 }
}

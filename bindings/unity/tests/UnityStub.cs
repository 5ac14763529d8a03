// A test fixture, not Unity: just the part of its scripting API that the package uses, with the least behaviour that
// lets the package's own logic run. It says nothing of how the editor, its serializer or PhysX behave.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Numerics = System.Numerics;

namespace UnityEngine
{
    public struct Vector3 : IEquatable<Vector3>
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 zero => default;
        public static Vector3 one => new(1, 1, 1);
        public static Vector3 right => new(1, 0, 0);
        public static Vector3 up => new(0, 1, 0);
        public float magnitude => MathF.Sqrt(Dot(this, this));
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : zero;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public float this[int axis] => axis == 0 ? x : axis == 1 ? y : z;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float b) => new(a.x * b, a.y * b, a.z * b);
        public static bool operator ==(Vector3 a, Vector3 b) =>
            new Numerics.Vector3(a.x - b.x, a.y - b.y, a.z - b.z).Length() < 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object other) => other is Vector3 v && Equals(v);
        public override int GetHashCode() => HashCode.Combine(x, y, z);
    }

    public struct Vector4 : IEquatable<Vector4>
    {
        public float x, y, z, w;

        public Vector4(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        public bool Equals(Vector4 other) => x == other.x && y == other.y && z == other.z && w == other.w;
        public static implicit operator Vector4(Vector3 v) => new(v.x, v.y, v.z, 0);
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);
        public Vector3 center { get; }
        public Vector3 size { get; }

        public bool Contains(Vector3 point)
        {
            (Vector3 offset, Vector3 whole) = (point - center, size);
            return Enumerable.Range(0, 3).All(axis => Math.Abs(offset[axis]) <= whole[axis] / 2);
        }
    }

    public static class Mathf
    {
        public const float Deg2Rad = MathF.PI / 180;
    }

    public struct Quaternion : IEquatable<Quaternion>
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        public static Quaternion identity => new(0, 0, 0, 1);
        public Quaternion normalized => From(Numerics.Quaternion.Normalize(Raw));
        public static Quaternion Inverse(Quaternion q) => new(-q.x, -q.y, -q.z, q.w);
        public static Quaternion operator *(Quaternion a, Quaternion b) => From(a.Raw * b.Raw);
        public bool Equals(Quaternion other) => Raw == other.Raw;

        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            Quaternion turned = q * new Quaternion(v.x, v.y, v.z, 0) * Inverse(q);
            return new(turned.x, turned.y, turned.z);
        }

        private Numerics.Quaternion Raw => new(x, y, z, w);
        private static Quaternion From(Numerics.Quaternion q) => new(q.X, q.Y, q.Z, q.W);
    }

    public struct Matrix4x4
    {
        public static Matrix4x4 identity => default;
        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => default;
    }

    public struct Color
    {
        public static readonly Color white, cyan, green, red, yellow;
        public float r, g;
    }

    public class Object
    {
        public string name { get; set; }
        public HideFlags hideFlags { get; set; }
        public static void DontDestroyOnLoad(Object target) { }
        public static void Destroy(Object obj) => Stub.Components.RemoveAll(item => item.gameObject == obj);
        public static T Instantiate<T>(T original) where T : Object => (T)original.MemberwiseClone();
    }

    public sealed class GameObject : Object
    {
        public GameObject(string name) => (this.name, transform) = (name, new Transform { gameObject = this });
        public Transform transform { get; }

        public T AddComponent<T>() where T : Component
        {
            var component = Activator.CreateInstance<T>();
            (component.gameObject, component.name) = (this, name);
            Stub.Components.Add(component);
            if (component is MonoBehaviour script)
            {
                script.enabled = true;
            }
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() =>
            Stub.Components.Where(item => item.gameObject == gameObject).OfType<T>().FirstOrDefault();
        public T GetComponentInParent<T>() where T : class =>
            GetComponent<T>() ?? transform.parent?.GetComponentInParent<T>();

        // It makes no garbage, as Unity's does not.
        public bool TryGetComponent<T>(out T component)
        {
            foreach (Component item in Stub.Components)
            {
                if (item.gameObject == gameObject && item is T found)
                {
                    component = found;
                    return true;
                }
            }
            component = default;
            return false;
        }

        public T[] GetComponentsInChildren<T>() => Stub.Components
            .Where(item => item.transform == transform || item.transform.parent == transform).OfType<T>().ToArray();
    }

    public class MonoBehaviour : Component
    {
        private bool isEnabled;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (isEnabled != value)
                {
                    isEnabled = value;
                    Stub.Message(this, value ? "OnEnable" : "OnDisable")?.Invoke();
                }
            }
        }
    }

    // Each holds its pose in the world; a child does not follow its parent.
    public sealed class Transform : Component
    {
        public Transform parent { get; set; }
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = Quaternion.identity;
        public Vector3 lossyScale { get; internal set; } = Vector3.one;
        public Vector3 TransformVector(Vector3 vector) => rotation * Vector3.Scale(vector, lossyScale);
        public Vector3 InverseTransformVector(Vector3 vector) => Vector3.Scale(
            Quaternion.Inverse(rotation) * vector, new Vector3(1 / lossyScale.x, 1 / lossyScale.y, 1 / lossyScale.z));
    }

    public sealed class Rigidbody : Component
    {
        internal Vector3 force, torque, speed;
        // A change to the transform reaches the body only at a step, or at Physics.SyncTransforms.
        internal Vector3? synced;
        internal float damping, stillFor;
        private bool isAsleep;

        public Vector3 position => synced ?? transform.position;
        public Quaternion rotation => transform.rotation;
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity => speed;
#else
        public Vector3 velocity => speed;
#endif
        public Vector3 angularVelocity { get; set; }
        public Vector3 centerOfMass { get; set; }
        public Vector3 worldCenterOfMass => transform.position + rotation * centerOfMass;
        public bool automaticInertiaTensor { get; set; }
        public Vector3 inertiaTensor { get; set; }
        public Quaternion inertiaTensorRotation { get; set; } = Quaternion.identity;
        public RigidbodyConstraints constraints { get; set; }
        public float mass { get; set; } = 1;
        public float sleepThreshold { get; set; } = 0.005f;
        public bool useGravity { get; set; } = true;
        public bool isKinematic { get; set; }
        public Vector3 GetAccumulatedForce(float step) => force;
        public Vector3 GetAccumulatedTorque(float step) => torque;
        public void AddForce(Vector3 force, ForceMode mode) =>
            (this.force, isAsleep, stillFor) = (this.force + force, false, 0);
        public void AddTorque(Vector3 torque, ForceMode mode) =>
            (this.torque, isAsleep) = (this.torque + torque, false);
        public bool IsSleeping() => isAsleep;
        public void Sleep() => (isAsleep, speed, angularVelocity) = (true, default, default);
        public void WakeUp() => isAsleep = false;
    }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Rigidbody attachedRigidbody => GetComponent<Rigidbody>() ?? transform.parent?.GetComponent<Rigidbody>();
    }

    public sealed class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public sealed class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public sealed class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public int direction { get; set; } = 1;
    }

    public sealed class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
        public bool convex { get; set; }
    }

    public struct RaycastHit
    {
        public Rigidbody rigidbody { get; internal set; }
        public Vector3 point { get; internal set; }
    }

    // It collides with nothing.
    public sealed class CharacterController : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.4f;
        public float height { get; set; } = 1.8f;
        public bool isGrounded { get; internal set; }
        public Vector3 velocity { get; private set; }
        public void Move(Vector3 motion) =>
            (transform.position, velocity) = (transform.position + motion, motion * (1 / Time.deltaTime));
    }

    public sealed class Camera : Component
    {
        public static Camera main { get; internal set; }
    }

    public sealed class MeshRenderer : Component
    {
    }

    public sealed class LineRenderer : Component
    {
        internal readonly Dictionary<int, Vector3> points = new();

        public bool useWorldSpace { get; set; }
        public int positionCount { get; set; }
        public void SetPosition(int index, Vector3 position) => points[index] = position;
    }

    public sealed class Texture2D : Object
    {
        internal Color[] pixels;
        internal Array data;

        public Texture2D(int width, int height, TextureFormat format = 0, bool mips = false, bool linear = false) =>
            (this.width, this.height) = (width, height);
        public FilterMode filterMode { get; set; }
        public void SetPixelData<T>(T[] data, int mipLevel) => this.data = data;
        public void Apply() { }
        public Color GetPixel(int x, int y) => pixels[x + y * width];
        public int width { get; }
        public int height { get; }
        public bool isReadable { get; internal set; } = true;
        public Color[] GetPixels() => pixels;
    }

    // It rises evenly along x.
    public sealed class Terrain : Component
    {
        public static Terrain activeTerrain => Stub.Components.OfType<Terrain>().FirstOrDefault();
        public TerrainData terrainData { get; } = new();
        public Vector3 GetPosition() => transform.position;
        public float SampleHeight(Vector3 worldPosition) =>
            terrainData.size.y * Math.Clamp((worldPosition - GetPosition()).x / terrainData.size.x, 0, 1);
    }

    public sealed class TerrainData : Object
    {
        public Vector3 size { get; set; }
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public sealed class Mesh : Object
    {
        public bool isReadable { get; internal set; } = true;
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }
        public Bounds bounds { get; set; }
        public void RecalculateNormals() { }
        public void RecalculateBounds() { }
    }

    public sealed class Material : Object
    {
        internal readonly Dictionary<int, Vector4[]> arrays = new();
        internal readonly Dictionary<int, Texture2D> textures = new();
        internal readonly Dictionary<int, Vector4> values = new();

        public void SetTexture(int nameID, Texture2D value) => textures[nameID] = value;
        public void SetVectorArray(int nameID, Vector4[] values) => arrays[nameID] = values;
        public void SetVector(int nameID, Vector4 value) => values[nameID] = value;
        public void SetFloat(int nameID, float value) => values[nameID] = new Vector4 { x = value };
    }

    public static class Shader
    {
        internal static readonly Material Globals = new();

        public static int PropertyToID(string name) => name.GetHashCode();
        public static void SetGlobalVectorArray(int nameID, Vector4[] values) => Globals.SetVectorArray(nameID, values);
        public static void SetGlobalVector(int nameID, Vector4 value) => Globals.SetVector(nameID, value);
        public static void SetGlobalTexture(int nameID, Texture2D value) => Globals.SetTexture(nameID, value);
        public static void SetGlobalFloat(int nameID, float value) => Globals.SetFloat(nameID, value);
    }

    public static class Physics
    {
        public static Vector3 gravity { get; set; }
        public static SimulationMode simulationMode { get; set; }

        public const int AllLayers = -1;

        public static void SyncTransforms()
        {
            foreach (Component item in Stub.Components)
            {
                if (item is Rigidbody body)
                {
                    body.synced = body.transform.position;
                }
            }
        }

        // It sees only the colliders' origins.
        public static int OverlapSphereNonAlloc(
            Vector3 position, float radius, Collider[] results, int layerMask, QueryTriggerInteraction triggers)
        {
            Collider[] found = Stub.Components.OfType<Collider>()
                .Where(item => (item.transform.position - position).magnitude <= radius).ToArray();
            found.CopyTo(results, 0);
            return found.Length;
        }

        // It hits what a test has put under the ray.
        public static bool Raycast(
            Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask,
            QueryTriggerInteraction triggers) =>
            (hitInfo = Stub.Underfoot).rigidbody != null && (hitInfo.point - origin).magnitude <= maxDistance;
    }

    public static class Application
    {
        public static bool isPlaying { get; internal set; } = true;
    }

    public static class Time
    {
        public static double timeAsDouble => fixedTimeAsDouble + fixedDeltaTime;
        public static double fixedTimeAsDouble { get; internal set; }
        public static float fixedDeltaTime { get; set; }
        public static float deltaTime => fixedDeltaTime;
    }

    public static class Gizmos
    {
        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) => Stub.Lines.Add((from, to));
        public static void DrawWireCube(Vector3 center, Vector3 size) => Stub.Lines.Add((center, size));
    }

    public static class Debug
    {
        public static void Log(object message) { }
        public static void LogError(object message, Object context) => Stub.Errors.Add(message.ToString());
        public static void LogWarning(object message, Object context) => Stub.Warnings.Add(context);
        public static void LogException(Exception exception, Object context) => Stub.Errors.Add(exception.Message);
    }

    public enum HideFlags { None, HideInHierarchy }
    public enum QueryTriggerInteraction { Ignore }
    public enum FilterMode { Point }
    public enum TextureFormat { RGBAFloat }
    public enum ForceMode { Force }
    public enum SimulationMode { FixedUpdate, Update, Script }

    [Flags]
    public enum RigidbodyConstraints
    {
        None = 0,
        FreezePositionX = 2,
        FreezePositionY = 4,
        FreezePositionZ = 8,
        FreezeRotationX = 16,
        FreezeRotationY = 32,
        FreezeRotationZ = 64,
    }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type first, Type second = null) { } }
    public sealed class ContextMenu : Attribute { public ContextMenu(string itemName) { } }
    public sealed class HideInInspector : Attribute { }
    public sealed class SerializeField : Attribute { }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    /// <summary>What the fixture has seen. No part of Unity's API.</summary>
    internal static class Stub
    {
        internal static readonly List<Component> Components = new();
        internal static readonly List<string> Errors = new();
        internal static readonly List<Object> Warnings = new();
        internal static readonly List<(Vector3 from, Vector3 to)> Lines = new();
        internal static RaycastHit Underfoot;

        internal static Action Message(MonoBehaviour script, string name) => (Action)script.GetType()
            .GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic)?.CreateDelegate(typeof(Action), script);
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T>(T argument);

    public class UnityEvent<T>
    {
        private UnityAction<T> listeners;

        public void AddListener(UnityAction<T> call) => listeners += call;
        public void Invoke(T argument) => listeners?.Invoke(argument);
    }
}

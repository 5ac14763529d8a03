using System;
using System.IO;
using System.Linq;
using System.Reflection;
using M3Water.Unity;
using UnityEngine;

/// <summary>What the programs of tests/released have in place of Unity's scene loader and its play mode.</summary>
public sealed class Player : IDisposable
{
    private const BindingFlags AnyField = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    private readonly Scene scene = new();

    /// <summary>The name of the file that has this GUID, in the unpacked package that M3_PACKAGE names.</summary>
    public static string Asset(string guid)
    {
        string[] metas = Directory.GetFiles(
            Environment.GetEnvironmentVariable("M3_PACKAGE"), "*.meta", SearchOption.AllDirectories);
        string found = metas.SingleOrDefault(meta => File.ReadAllText(meta).Contains($"guid: {guid}\n"));
        Expect.That(found != null, $"a file with the GUID {guid}");
        return Path.GetFileNameWithoutExtension(found);
    }

    /// <summary>
    /// Adds a script as a saved scene does: by its file's GUID, and with a serialized field for each property of
    /// <c>fields</c> and of <c>hidden</c>, of the same name and type. The first must be public.
    /// </summary>
    public static T Load<T>(GameObject owner, string guid, object fields, object hidden = null) where T : Component
    {
        Expect.Equal(Asset(guid), typeof(T).Name + ".cs");
        T script = owner.AddComponent<T>();
        Fill(script, fields, field => field.IsPublic);
        Fill(script, hidden ?? new { }, field => field.IsPublic || field.IsDefined(typeof(SerializeField)));
        return script;
    }

    /// <summary>The stub has no kinds of Collider2D.</summary>
    public static void AddCircle(GameObject owner, float radius) =>
        owner.AddComponent<Collider2D>().shapes.Add((PhysicsShapeType2D.Circle, radius, new Vector2[1]));

    public static void Near(double found, double expected, double tolerance) => Expect.Near(found, expected, tolerance);

    public static void Check(bool holds, string what) => Expect.That(holds, what);

    /// <summary>The game's own scripts get their Start at each call, and their FixedUpdate before each step.</summary>
    public void Run(float seconds)
    {
        MonoBehaviour[] scripts = Stub.Components.OfType<MonoBehaviour>()
            .Where(script => script.GetType().Assembly != typeof(Fluids).Assembly).ToArray();
        void Send(string message) => Array.ForEach(scripts, script => Stub.Message(script, message)?.Invoke());
        Send("Start");
        scene.Run(seconds, () => Send("FixedUpdate"));
    }

    /// <summary>It throws if an error has been logged.</summary>
    public void Dispose() => scene.Dispose();

    private static void Fill(Component script, object values, Predicate<FieldInfo> isSaved)
    {
        foreach (PropertyInfo value in values.GetType().GetProperties())
        {
            FieldInfo field = script.GetType().GetField(value.Name, AnyField);
            bool fits = field?.FieldType == value.PropertyType && !field.IsNotSerialized && !field.IsInitOnly;
            Expect.That(fits && isSaved(field), $"a saved {value.PropertyType.Name} {script.GetType()}.{value.Name}");
            field.SetValue(script, value.GetValue(values));
        }
    }
}

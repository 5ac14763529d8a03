// Runs tests/conformance/scenes.txt through the components, and so through the C# BodySet.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using M3Water;
using M3Water.Unity;
using UnityEngine;

internal static class ConformanceTests
{
    public static void EverySceneHolds()
    {
        string[] scenes = File.ReadAllText("tests/conformance/scenes.txt").Split("\nscene ").Skip(1).ToArray();
        var failures = new List<string>();
        foreach (string[] lines in scenes.Select(text => text.Split('\n')))
        {
            using var scene = new Scene();
            var script = new Script(scene);
            foreach (string line in lines.Skip(1).Select(line => line.Split('#')[0].Trim()).Where(line => line != ""))
            {
                script.Do(line, found => failures.Add($"{lines[0]}: {line}: found {found}"));
            }
        }
        Expect.That(scenes.Length > 0 && failures.Count == 0, $"no failures:\n{string.Join("\n", failures)}");
    }
}

internal sealed class Script
{
    private readonly Scene scene;
    private readonly Ocean sea;
    private readonly Dictionary<string, Rigidbody> bodies = new();
    private readonly Dictionary<(Rigidbody, string), double> tallies = new();
    private readonly List<(Vector3 half, Vector3 center)> colliders = new();
    private Action beforeStep;
    private Queue<string> words;

    public Script(Scene scene)
    {
        this.scene = scene;
        Time.fixedDeltaTime = 1f / 60;
        sea = scene.Add<Ocean>();
        sea.waveCount = 0;
        Fluids.World.SetAirDensity(0);
    }

    public void Do(string line, Action<double> fail)
    {
        words = new Queue<string>(line.Split(' '));
        string verb = words.Dequeue();
        switch (verb)
        {
            case "box": colliders.Add((Vector(), Vector())); break;
            case "flat": colliders.Add((new Vector3(Number(), 0, Number()), default)); break;
            case "body" or "bone": bodies[words.Dequeue()] = Spawn(Number(), Vector()); break;
            case "gravity": Physics.gravity = Vector3.up * -Number(); break;
            case "level": sea.transform.position = Vector3.up * Number(); break;
            case "flow": sea.flow = Vector3.right * Number(); break;
            case "swell": Swell(Number(), Number()); break;
            case "run": Run(Number()); break;
            case "pause": Fluids.Step(Time.fixedTimeAsDouble, 0); break;
            default: Act(verb, bodies[words.Dequeue()], fail); break;
        }
    }

    private void Act(string verb, Rigidbody body, Action<double> fail)
    {
        switch (verb)
        {
            case "float": Float(body); break;
            case "unfloat": body.GetComponent<FluidForces>().enabled = false; break;
            case "joint": scene.Solver.Join(body, bodies[words.Dequeue()], Vector()); break;
            case "move": body.transform.position = Vector(); break;
            case "scale": body.transform.lossyScale = Vector3.one * Number(); break;
            case "damping": body.damping = Number(); break;
            case "stand": Stand(body, Number(), Vector()); break;
            case "moor": Moor(body, Number(), Vector()); break;
            case "velocity":
                body.WakeUp();
                body.speed = Vector();
                break;
            case "delete":
                scene.Solver.Boxes.RemoveAll(box => box.gameObject == body.gameObject);
                UnityEngine.Object.Destroy(body.gameObject);
                break;
            case "expect":
                double found = Measure(body, words.Dequeue());
                (Math.Abs(found - Number()) <= Number() ? null : fail)?.Invoke(found);
                break;
            case "dry":
                m3WaterSample sample = Fluids.Sample(body.position + body.rotation * Vector());
                (sample.submerged ? fail : null)?.Invoke(sample.depth);
                break;
            default: throw new NotSupportedException(verb);
        }
    }

    private float Number() => float.Parse(words.Dequeue(), CultureInfo.InvariantCulture);

    private Vector3 Vector() => new(Number(), Number(), Number());

    /// <summary>Its inertia is that of its first box.</summary>
    private Rigidbody Spawn(float mass, Vector3 position)
    {
        Rigidbody body = scene.Add<Rigidbody>();
        Vector3 squares = Vector3.Scale(colliders[0].half, colliders[0].half) * (mass / 3);
        body.mass = mass;
        body.inertiaTensor = new Vector3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y);
        body.synced = body.transform.position = position;
        foreach ((Vector3 half, Vector3 center) in colliders)
        {
            if (half.y > 0)
            {
                BoxCollider box = body.gameObject.AddComponent<BoxCollider>();
                (box.center, box.size) = (center, half * 2);
                scene.Solver.Boxes.Add(box);
                continue;
            }
            var mirrored = new Vector3(half.x, 0, -half.z);
            MeshCollider flat = body.gameObject.AddComponent<MeshCollider>();
            flat.sharedMesh = new Mesh { vertices = new[] { half, half * -1, mirrored, mirrored * -1 } };
            flat.convex = true;
        }
        colliders.Clear();
        return body;
    }

    private void Float(Rigidbody body)
    {
        FluidForces forces = body.gameObject.AddComponent<FluidForces>();
        tallies[(body, "splashes")] = 0;
        forces.enteredWater.AddListener(_ => tallies[(body, "splashes")]++);
        forces.leftWater.AddListener(_ => tallies[(body, "splashes")]++);
    }

    private void Swell(float amplitude, float wavelength)
    {
        var wave = new m3Wave { direction = new(1, 0, 0), amplitude = amplitude, wavelength = wavelength };
        sea.extraWaves = new[] { wave };
        sea.Refresh();
    }

    private void Stand(Rigidbody boat, float mass, Vector3 feet)
    {
        CharacterController character = scene.Add<CharacterController>();
        character.isGrounded = true;
        character.gameObject.AddComponent<Swimmer>().mass = mass;
        beforeStep = () =>
        {
            Stub.Underfoot = new RaycastHit { rigidbody = boat, point = boat.position + boat.rotation * feet };
            character.transform.position = Stub.Underfoot.point + Vector3.up * (character.height / 2);
        };
    }

    private void Moor(Rigidbody body, float length, Vector3 anchor)
    {
        Mooring line = body.gameObject.AddComponent<Mooring>();
        line.length = length;
        line.otherEnd = new GameObject("anchor").transform;
        line.otherEnd.position = anchor;
    }

    private void Run(float seconds)
    {
        bool isFirst = true;
        scene.Run(seconds, () =>
        {
            beforeStep?.Invoke();
            foreach (Rigidbody body in bodies.Values)
            {
                foreach ((string most, string what) in new[] { ("highest", "y"), ("fastest", "speed") })
                {
                    double now = Measure(body, what);
                    tallies[(body, most)] = isFirst ? now : Math.Max(now, tallies[(body, most)]);
                }
            }
            isFirst = false;
        });
    }

    private double Measure(Rigidbody body, string what) => what switch
    {
        "x" => body.transform.position.x,
        "y" => body.transform.position.y,
        "vx" => body.speed.x,
        "speed" => body.speed.magnitude,
        "tilt" => Math.Asin(Vector3.Cross(body.rotation * Vector3.up, Vector3.up).magnitude) / Mathf.Deg2Rad,
        "awake" => body.IsSleeping() ? 0 : 1,
        "damping" => body.damping,
        "mass" => body.mass,
        "warnings" => Stub.Warnings.Count(owner => ((Component)owner).gameObject == body.gameObject),
        _ => tallies[(body, what)],
    };
}

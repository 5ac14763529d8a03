using System;
using System.Linq;
using M3Water.Unity;
using UnityEngine;

/// <summary>Steps the stub's bodies, and clears up after a test.</summary>
internal sealed class Scene : IDisposable
{
    public Scene()
    {
        Physics.gravity = new Vector3(0, -9.81f, 0);
        Physics2D.gravity = new Vector2(0, -9.81f);
        Application.isPlaying = true;
        Time.fixedTimeAsDouble = 0;
        Time.fixedDeltaTime = 0.02f;
    }

    public Solver Solver { get; } = new();

    public T Add<T>() where T : Component => new GameObject(typeof(T).Name).AddComponent<T>();

    /// <summary>With no collider yet.</summary>
    public FluidForces AddBody(float mass, float height = 0)
    {
        Rigidbody body = Add<Rigidbody>();
        body.mass = mass;
        body.inertiaTensor = Vector3.one * (mass / 6);
        body.transform.position = Vector3.up * height;
        return body.gameObject.AddComponent<FluidForces>();
    }

    /// <summary>2 x 0.5 x 2 m, by its scale, and 800 kg: its middle rests 0.05 m over fresh water.</summary>
    public FluidForces AddRaft(float height = 0.05f)
    {
        FluidForces raft = AddBody(800, height);
        raft.transform.lossyScale = new Vector3(2, 0.5f, 2);
        raft.gameObject.AddComponent<BoxCollider>();
        raft.GetComponent<Rigidbody>().inertiaTensor = new Vector3(283, 533, 283);
        return raft;
    }

    /// <summary>Five boxes, 4 x 0.6 x 1.5 m and 5 cm thick, with the origin in the bottom.</summary>
    public FluidForces AddOpenBoat(float density, float height)
    {
        FluidForces boat = AddBody(0.597f * density, height);
        void AddBox(Vector3 center, Vector3 size)
        {
            BoxCollider box = boat.gameObject.AddComponent<BoxCollider>();
            (box.center, box.size) = (center, size);
        }
        AddBox(new Vector3(0, 0.025f, 0), new Vector3(4, 0.05f, 1.5f));
        foreach (int side in new[] { -1, 1 })
        {
            AddBox(new Vector3(0, 0.325f, 0.725f * side), new Vector3(4, 0.55f, 0.05f));
            AddBox(new Vector3(1.975f * side, 0.325f, 0), new Vector3(0.05f, 0.55f, 1.4f));
        }
        Rigidbody body = boat.GetComponent<Rigidbody>();
        body.centerOfMass = Vector3.up * 0.174f;
        body.inertiaTensor = new Vector3(0.35f, 1.98f, 1.7f) * body.mass;
        return boat;
    }

    /// <summary>One physics step of the scene as it now stands.</summary>
    public Action Stepper()
    {
        Action fixedUpdate = Stub.Message(Stub.Components.OfType<FluidStepper>().Single(), "FixedUpdate");
        Rigidbody[] bodies = Stub.Components.OfType<Rigidbody>().ToArray();
        Rigidbody2D[] flatBodies = Stub.Components.OfType<Rigidbody2D>().ToArray();
        return () =>
        {
            Time.fixedTimeAsDouble += Time.fixedDeltaTime;
            fixedUpdate();
            Solver.Step(bodies, Time.fixedDeltaTime);
            foreach (Rigidbody2D body in flatBodies)
            {
                body.Move(Time.fixedDeltaTime);
            }
        };
    }

    public void Run(float seconds, Action beforeEach = null)
    {
        Action step = Stepper();
        for (int i = 0; i < Math.Round(seconds / Time.fixedDeltaTime); i++)
        {
            beforeEach?.Invoke();
            step();
        }
    }

    /// <summary>Expects exactly one error so far, with this text in it.</summary>
    public void ExpectError(string text)
    {
        string errors = string.Join("|", Stub.Errors);
        Expect.That(Stub.Errors.Count == 1 && errors.Contains(text), $"{text} in: {errors}");
        Stub.Errors.Clear();
    }

    public void Dispose()
    {
        foreach (FluidComponent component in Stub.Components.OfType<FluidComponent>().ToArray())
        {
            component.enabled = false;
        }
        bool isClear = Fluids.World == null && !Stub.Components.OfType<FluidStepper>().Any();
        string errors = string.Join("|", Stub.Errors);
        Stub.Components.Clear();
        Stub.Errors.Clear();
        Stub.Lines.Clear();
        Stub.Warnings.Clear();
        Stub.Underfoot = default;
        Expect.Equal(errors, "");
        Expect.That(isClear, "the world to go with the last component");
    }
}

// The components' own logic, with the real library under them and the stub over them: forces, sleep and events.
using System;
using System.Collections.Generic;
using M3Water;
using M3Water.Unity;
using UnityEngine;

internal static class BodyTests
{
    public static void ARaftRestsAtItsDraftSleepsAndWakesForATide()
    {
        using var scene = new Scene();
        Water water = scene.Add<Water>();
        FluidForces raft = scene.AddRaft(height: 0.5f);
        scene.Run(20);
        Expect.Near(raft.transform.position.y, 0.05, 0.002);
        Expect.That(raft.GetComponent<Rigidbody>().IsSleeping(), "sleep");
        water.transform.position = Vector3.up * 0.1f;
        scene.Run(20);
        Expect.Near(raft.transform.position.y, 0.15, 0.002);
        water.enabled = false;
        scene.Run(1);
        Expect.That(raft.transform.position.y < -1, "a fall once the water has gone");
    }

    public static void ARaftRestsLowerUnderALoadThatIsNotReported()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        Rigidbody raft = scene.AddRaft().GetComponent<Rigidbody>();
        raft.sleepThreshold = 0;
        Action step = scene.Stepper();
        for (int i = 0; i < 1000; i++)
        {
            step();
            // As a contact does, this acts after the fluids have been asked.
            Vector3 kick = Physics.gravity * (400 / raft.mass * Time.fixedDeltaTime);
            raft.speed += kick;
            raft.transform.position += kick * Time.fixedDeltaTime;
        }
        Expect.Near(raft.position.y, -0.05, 0.003);
    }

    public static void AnOpenBoatFloatsAndKeepsACrateDryWhileItSleeps()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces boat = scene.AddOpenBoat(density: 1500, height: 0), crate = scene.AddBody(30);
        crate.gameObject.AddComponent<BoxCollider>().size = new Vector3(0.8f, 0.4f, 0.8f);
        // The crate is carried.
        crate.GetComponent<Rigidbody>().isKinematic = true;
        scene.Run(15, () =>
        {
            Expect.Equal(crate.Report.submergedVolume, 0);
            crate.transform.position = boat.transform.position + Vector3.up * 0.25f;
        });
        Expect.Near(-boat.transform.position.y, 0.149, 0.05 * 0.149);
        Expect.That(boat.GetComponent<Rigidbody>().IsSleeping(), "sleep");
        Expect.That(!Fluids.Sample(Vector3.up * -0.05f).submerged, "no water aboard");
        boat.enabled = false;
        scene.Run(0.02f);
        Expect.Near(crate.Report.submergedVolume, 0.64 * 0.099, 0.002);
    }

    public static void ASwampedBoatStaysSwampedThroughARefresh()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces boat = scene.AddOpenBoat(density: 600, height: -2);
        boat.GetComponent<Rigidbody>().constraints =
            RigidbodyConstraints.FreezeRotationX | RigidbodyConstraints.FreezeRotationZ;
        scene.Run(30);
        float awash = boat.transform.position.y;
        Expect.That(awash > -0.6f && awash < -0.45f, $"a boat awash, found {awash}");
        boat.Refresh();
        scene.Run(5);
        Expect.Near(boat.transform.position.y, awash, 0.01);
    }

    public static void ABodyThatANeighbourKeepsAwakeIsSeldomPutToSleep()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        Rigidbody raft = scene.AddRaft().GetComponent<Rigidbody>();
        int tries = 0;
        scene.Run(30, () =>
        {
            tries += raft.IsSleeping() ? 1 : 0;
            raft.WakeUp();
        });
        Expect.Equal(tries, 2);
    }

    public static void UnitysDefaultCubeOfOneKilogramDoesNotLaunch()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces cube = scene.AddBody(1);
        cube.gameObject.AddComponent<BoxCollider>();
        scene.Run(5, () => Expect.That(cube.transform.position.y < 1, $"no launch: {cube.transform.position.y}"));
        Expect.Near(cube.transform.position.y, 0.499, 0.005);
    }

    public static void ACurrentAWindAndAThrottleEachWakeAndMoveARaft()
    {
        using var scene = new Scene();
        Water water = scene.Add<Water>();
        Wind wind = scene.Add<Wind>();
        wind.velocity = Vector3.zero;
        FluidForces raft = scene.AddRaft();
        raft.thrusters = new[] { new m3Thruster { position = new m3Vec3(0, -0.15f, 0), thrust = 100 } };
        raft.controls = new float[1];
        Rigidbody body = raft.GetComponent<Rigidbody>();
        foreach (Action<float> push in new Action<float>[]
        {
            share => water.flow = Vector3.right * share,
            share => wind.velocity = Vector3.right * (20 * share),
            share => raft.controls[0] = share,
        })
        {
            (body.speed, body.angularVelocity) = (default, default);
            scene.Run(10, () => body.speed.x = 0);
            Expect.That(body.IsSleeping(), "sleep");
            push(1);
            scene.Run(3);
            Expect.That(body.speed.x > 0.1f, $"motion, found {body.speed.x}");
            push(0);
        }
    }

    public static void TheVesselModelMakesAThrusterAPropeller()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces raft = scene.AddRaft();
        raft.model = FluidModel.Vessel;
        raft.thrusters = new[] { new m3Thruster { position = new m3Vec3(0, -0.5f, 0), thrust = 100 } };
        raft.controls = new[] { 0.5f };
        scene.Run(1);
        // Its thrust goes as the square of its throttle.
        Expect.Near(raft.Report.thrust.x, 25, 0.5);
    }

    public static void ARaftFrozenAboutOneAxisStillRightsItselfAboutAnother()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces raft = scene.AddRaft();
        raft.GetComponent<Rigidbody>().constraints = RigidbodyConstraints.FreezeRotationX;
        raft.transform.rotation = new Quaternion(0, 0.5f, 0, 0.866f) * new Quaternion(0, 0, 0.15f, 1).normalized;
        scene.Run(20);
        Expect.Near((raft.transform.rotation * Vector3.up).y, 1, 1e-4);
        Expect.Near(raft.transform.position.y, 0.05, 0.002);
    }

    public static void TheStateCarriesLocksInertiaAndOtherScriptsForces()
    {
        using var scene = new Scene();
        FluidForces raft = scene.AddRaft();
        Rigidbody body = raft.GetComponent<Rigidbody>();
        body.inertiaTensor = new Vector3(1, 2, 3);
        body.inertiaTensorRotation = new Quaternion(0, 0, 1, 1).normalized;
        body.constraints = RigidbodyConstraints.FreezePositionZ;
        body.useGravity = false;
        body.AddForce(Vector3.up * 7, ForceMode.Force);
        m3FloaterState state = m3FloaterState.Default;
        raft.Link.Gather(ref state, 0.02f);
        Expect.Equal(state.motionLocks, new m3MotionLocks { linearZ = true });
        Expect.Near(state.inertia.cx.x, 2, 1e-5);
        Expect.Near(state.sleepThreshold, 0.1, 1e-6);
        Expect.Equal((state.gravityScale, state.appliedForce.y), (0, 7));
        body.inertiaTensor = Vector3.zero;
        raft.Link.Gather(ref state, 0.02f);
        Expect.That(state.motionLocks.angularX && state.motionLocks.angularZ, "infinite moments to be locks");
    }

    public static void AKinematicBodyRaisesEventsButNotWhenTeleported()
    {
        using var scene = new Scene();
        Water water = scene.Add<Water>();
        FluidForces raft = scene.AddRaft(height: 1);
        raft.GetComponent<Rigidbody>().isKinematic = true;
        var events = new List<string>();
        raft.enteredWater.AddListener(crossing => events.Add(crossing.Water == water ? "in" : "another"));
        raft.leftWater.AddListener(crossing => events.Add(crossing.Body == raft ? "out" : "another"));
        foreach (float height in new[] { 1, 0, 1, -1 })
        {
            raft.transform.position = Vector3.up * height;
            if (height < 0)
            {
                raft.Teleported();
            }
            scene.Run(0.1f);
        }
        Expect.Equal(string.Join(" ", events), "in out");
    }

    public static void AListenerMayThrowOrDisableEverything()
    {
        using var scene = new Scene();
        Water water = scene.Add<Water>();
        FluidForces[] rafts = { scene.AddRaft(1), scene.AddRaft(1), scene.AddRaft(1) };
        rafts[0].enteredWater.AddListener(_ => throw new InvalidOperationException("a listener's fault"));
        rafts[1].enteredWater.AddListener(
            _ => water.enabled = rafts[0].enabled = rafts[1].enabled = rafts[2].enabled = false);
        scene.Run(1);
        scene.ExpectError("a listener's fault");
        Expect.That(Fluids.World == null, "no world");
        water.enabled = rafts[2].enabled = true;
        scene.Run(0.02f);
        Expect.Near(rafts[2].Report.submergedFraction, 1, 1e-6);
    }

    public static void ABadSettingOrStateIsLoggedOnceAndSparesTheOthers()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces bad = scene.AddRaft(), good = scene.AddRaft();
        bad.drag = -1;
        scene.Run(1);
        scene.ExpectError("drag");
        bad.drag = 1;
        bad.Refresh();
        bad.transform.position = Vector3.one * float.NaN;
        scene.Run(1);
        scene.ExpectError("position");
        good.controls = new[] { float.NaN };
        scene.Run(1);
        scene.ExpectError("control");
        Expect.Near(Fluids.World.GetHullInfo(good.Floater).volume, 2, 1e-4);
        Expect.Near(good.transform.position.y, 0.05, 0.002);
    }

    public static void WaterAboardOutlastsARefresh()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces raft = scene.AddRaft();
        raft.compartments = new m3Compartment[1];
        raft.openings = new[] { new m3Opening { position = new m3Vec3(0, -0.25f, 0), area = 0.01f } };
        scene.Run(2);
        float aboard = raft.FloodVolumes[0];
        Expect.Near(aboard, 2 * 0.6 * 0.01 * Math.Sqrt(2 * 9.81 * 0.2), 0.003);
        raft.Refresh();
        scene.Run(0.02f);
        Expect.Near(raft.FloodVolumes[0], aboard, 0.001);
    }

    public static void AStepAndAFrameMakeNoGarbage()
    {
        using var scene = new Scene();
        Ocean ocean = scene.Add<Ocean>();
        ocean.material = new Material();
        Wind wind = scene.Add<Wind>();
        FluidForces raft = scene.AddRaft(height: 3);
        raft.controls = new float[1];
        int splashes = 0;
        raft.enteredWater.AddListener(_ => splashes++);
        // The runtime allocates as it first meets the code of a crossing, so another raft goes in beforehand.
        scene.AddRaft(height: 0.8f).enteredWater.AddListener(_ => splashes++);
        scene.Run(0.5f);
        Expect.Equal(splashes, 1);
        Action step = scene.Stepper(), frame = Stub.Message(ocean, "LateUpdate");
        Expect.NoGarbage(() =>
        {
            wind.gust = raft.controls[0] += 0.01f;
            step();
            frame();
            Fluids.Sample(raft.transform.position);
        });
        Expect.That(splashes > 1, "a crossing among the steps that were counted");
    }
}

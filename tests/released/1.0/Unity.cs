// A scene that was saved with 1.0, with each field of each script, and scripts that use the package's other names.
using System;
using M3Water;
using M3Water.Unity;
using UnityEngine;
using UnityEngine.Events;

public class Boat : MonoBehaviour
{
    private FluidForces hull;

    private void Start()
    {
        hull = GetComponent<FluidForces>();
        hull.enteredWater.AddListener(splash => Debug.Log($"Splash at {splash.Point}, {splash.Speed} m/s"));
        hull.thrusters = new[] { new m3Thruster { position = new(-1, -0.2f, 0), thrust = 200 } };
        hull.controls = new float[1];
        hull.Refresh();
    }

    // Full throttle while there is water 10 m ahead.
    private void FixedUpdate() => hull.controls[0] =
        Fluids.Sample(point: transform.position + transform.rotation * Vector3.right * 10).hasWater ? 1 : 0;
}

public class Pond : Water
{
    protected override void OnEnable()
    {
        base.OnEnable();
        OnValidate();
        OnDrawGizmosSelected();
    }

    protected override void OnDisable() => base.OnDisable();
}

internal static class Game
{
    private static void Main()
    {
        using var player = new Player();
        Player.Check(Player.Asset("42b55f79b570db7c4ad082747d8098c8") == "Ocean.shader", "a material's shader");
        Player.Check(Player.Asset("40a90839de469060c7db4aaf1339bf64") == "M3Water.asmdef", "the assembly");
        Water lake = LoadLake();
        LoadWeather();
        FluidForces raft = LoadRaft(0), boat = LoadRaft(10);
        boat.gameObject.AddComponent<Boat>();
        Crossing splash = default;
        UnityEvent<Crossing> entered = raft.enteredWater;
        entered.AddListener(crossing => splash = crossing);
        Fluids.TimeOffset += 100.0;
        player.Run(20);

        ref readonly m3FluidReport report = ref raft.Report;
        m3WaterId water = lake.Id;
        Player.Near(raft.transform.position.y, 0.05, 0.002);
        Player.Check(report.water == water && boat.transform.position.x > 2, "the lake, and a boat under way");
        (FluidForces body, Water where, Vector3 point, float speed) =
            (splash.Body, splash.Water, splash.Point, splash.Speed);
        Player.Check(body == raft && where == lake && Math.Abs(point.y) < 0.01f && speed > 1, "a splash");
        RollBack(raft);

        lake.enabled = false;
        FluidComponent pond = At(0).AddComponent<Pond>();
        pond.Refresh();
        player.Run(5);
        Player.Near(raft.transform.position.y, 0.05, 0.002);
    }

    private static void RollBack(FluidForces raft)
    {
        ref m3FloaterMemory memory = ref raft.Memory;
        memory = default;
        Span<float> flood = raft.FloodVolumes;
        m3LocalWater? own = raft.LocalWater;
        m3DryRegionId cabin = raft.OwnDryRegion;
        (raft.LocalWater, raft.OwnDryRegion) = (own, cabin);
        raft.Teleported();
        Fluids.Step(time: 20.0, dt: 0f);
        World world = Fluids.World;
        Player.Check(flood.IsEmpty && world.GetTime() == 120, "no compartment, and the clock with its offset");

        (m3Vec3 way, m3Pos3 place, m3Quat turn) =
            (Vector3.up.ToVec3(), Vector3.up.ToPos3(), Quaternion.identity.ToQuat());
        Player.Check(way.ToUnity() == Conversions.ToUnity(place) && turn.w == 1, "the conversions");
    }

    private static GameObject At(float z, float y = 0)
    {
        var owner = new GameObject("saved");
        owner.transform.position = new Vector3(0, y, z);
        return owner;
    }

    private static Water LoadLake() => Player.Load<Water>(At(0), "2393adeff337829f9acd65eb39a9dd69", new
    {
        size = new Vector3(200, 0, 200),
        density = 1000f,
        flow = Vector3.zero,
        priority = 1,
        layers = new m3WaterLayer[0],
        outline = new m3Vec3[0],
        river = new m3RiverPoint[0],
    });

    private static void LoadWeather()
    {
        Water ocean = Player.Load<Ocean>(At(1000), "38d3391ad0a144025d2dd7eee3ca878b", new
        {
            size = new Vector3(200, 0, 200),
            windSpeed = 6f,
            fetch = 100000f,
            waveCount = Ocean.MaxWaves - 1,
            steepness = 1f,
            spread = 1f,
            minWavelength = 0f,
            seed = 7u,
            extraWaves = new[] { new m3Wave { direction = new(1, 0, 0), amplitude = 0.2f, wavelength = 40 } },
            material = (Material)null,
        });
        FluidComponent wind = Player.Load<Wind>(At(1000), "e5c23512bb4a50407380ed0b641e00f1", new
        {
            velocity = new Vector3(5, 0, 0),
            gust = 1f,
            gustPeriod = 4f,
            gustSize = 20f,
            size = Vector3.one * 200,
            seed = 7u,
        });
        Player.Check(!ocean.Id.IsNull && wind.enabled, "an ocean");
    }

    /// <summary>2 x 0.5 x 2 m and 800 kg, so its middle rests 5 cm over fresh water.</summary>
    private static FluidForces LoadRaft(float z)
    {
        GameObject raft = At(z, y: 1);
        Rigidbody body = raft.AddComponent<Rigidbody>();
        (body.mass, body.inertiaTensor) = (800, new Vector3(283, 533, 283));
        raft.AddComponent<BoxCollider>().size = new Vector3(2, 0.5f, 2);
        return Player.Load<FluidForces>(raft, "8321aec725d007dc8212ccf2c97549ff", new
        {
            hullMesh = (MeshFilter)null,
            maxTriangles = 512,
            dryCockpit = false,
            density = 0f,
            drag = 1f,
            skinDrag = 0.004f,
            buoyancy = 1f,
            waveDamping = 1f,
            addedMass = 0f,
            magnus = 0f,
            air = true,
            airBuoyancy = 0f,
            liftSurfaces = new m3LiftSurface[0],
            thrusters = new m3Thruster[0],
            compartments = new m3Compartment[0],
            openings = new m3Opening[0],
            pumps = new m3Pump[0],
            controls = new float[0],
            enteredWater = new CrossingEvent(),
            leftWater = new CrossingEvent(),
        });
    }
}

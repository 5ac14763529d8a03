// A scene that was saved with 1.1, with each field that is new in it, and a script that uses its other new names.
using M3Water;
using M3Water.Unity;
using UnityEngine;

internal static class Game
{
    private static void Main()
    {
        using var player = new Player();
        Player.Check(Player.Asset("0096aa26db934fc505e81a140958b973") == "Lid.shader", "a material's shader");
        int[] saved =
        {
            (int)FluidModel.Surface, (int)FluidModel.Probes, (int)FluidModel.Vessel,
            (int)CurrentType.Whirlpool, (int)CurrentType.Geyser, (int)CurrentType.Waterfall,
        };
        Player.Check(string.Join(" ", saved) == "0 1 3 0 1 2", "the numbers that enums are saved as");
        Water lake = Player.Load<Water>(At(0), "2393adeff337829f9acd65eb39a9dd69", new
        {
            size = new Vector3(200, 0, 200),
            flowProfile = new m3FlowLevel[0],
            wakes = true,
            banking = 1f,
            centering = 0f,
        });
        LoadOcean();
        LoadScenery();
        FluidForces raft = LoadRaft();
        Mooring mooring = Player.Load<Mooring>(raft.gameObject, "ecceae5eed28e765890f3d2bd8cb8b78", new
        {
            otherEnd = At(0, y: -2).transform,
            length = 3f,
            massPerMeter = 0.1f,
            density = 7850f,
            stiffness = 0f,
            drawing = (LineRenderer)null,
        });
        FluidForces2D log = LoadLog();
        FluidCloth flag = LoadFlag();
        Swimmer swimmer = LoadSwimmer();
        FluidComponent splashed = null;
        raft.enteredWater.AddListener(crossing => splashed = crossing.Source);
        player.Run(0.1f);
        raft.AddLoad(force: Vector3.up * -100, point: Vector3.zero);
        log.Teleported();
        lake.AddSplash(position: new Vector3(0, 0, 50), radius: 0.5f, height: 0.1f);
        player.Run(30);

        Player.Near(raft.transform.position.y, 0.05, 0.002);
        ref readonly m3FluidReport afloat = ref log.Report;
        Player.Near(afloat.submergedFraction, 0.5, 0.01);
        (m3FloaterId floater, BodySet set, m3LineReport line, m3FluidReport cloth) =
            (raft.Floater, Fluids.Set, mooring.Report, flag.Report);
        Player.Check(splashed == raft && !floater.IsNull && set.States.Length >= 2, "a splash, a floater and a set");
        Player.Check(line.tension > 0 && cloth.result == M3.m3_success, "a line and a flag");
        Player.Check(swimmer.Swim(steering: Vector3.right) && swimmer.Swim(Vector3.zero, jump: false), "a swimmer");
        ref readonly m3SwimReport swum = ref swimmer.Report;
        Player.Check(swum.submergedFraction > 0.5f, "who is mostly under");

        raft.BakeHull();
        raft.ClearBakedHull();
        raft.ProposeLoading();
        Player.Check(raft.GetComponent<Rigidbody>().mass is > 0 and < 2000, "a loading that floats");
    }

    private static GameObject At(float z, float y = 0) =>
        new("saved") { transform = { position = new Vector3(0, y, z) } };

    private static void LoadOcean()
    {
        GameObject sea = At(1000);
        var size = new Vector2(100, 100);
        Player.Load<Ocean>(sea, "38d3391ad0a144025d2dd7eee3ca878b", new
        {
            size = new Vector3(200, 0, 200),
            significantHeight = 1f,
            peakPeriod = 6f,
            blendTime = 10f,
            wakeCellSize = 0.25f,
        }).SetBeaufort(force: 3f);
        WaterGrid[] grids =
        {
            Player.Load<Seabed>(sea, "680b21b1fa14899429ce1c4a1cb718ba",
                new { terrain = (Terrain)null, shelter = (Texture2D)null, size, resolution = 16 }),
            Player.Load<FlowMap>(sea, "c23115874ac5a3a525fee899b666b401",
                new { texture = (Texture2D)null, speed = 1f, size, tiling = false }),
        };
        // Their terrain and their texture are the game's own assets.
        System.Array.ForEach(grids, grid => grid.enabled = false);
        OceanGrid own = Player.Load<OceanGrid>(sea, "3b8f5d7f17268e1c89f0cd6866a7526b",
            new { resolution = 2, size, tiling = true, wavelength = 20f });
        own.Deliver(time: 0.0, heights: new float[4]);
        own.Deliver(1.0, new float[4], displacements: new Vector3[4]);
    }

    private static void LoadScenery()
    {
        Player.Load<Current>(At(1000), "97ebd82420ab4e2d4b81c02a593325b1", new
        {
            type = CurrentType.Geyser,
            radius = 5f,
            width = 0f,
            depth = 5f,
            height = 2f,
            speed = 2f,
            inflow = 0.5f,
            downdraft = 0f,
        });
        Player.Load<DryRegion>(At(1000), "6ddbc6880e4fae42bd1dbcf6e3ef5d66", new { size = Vector3.one });
        GameObject drawn = At(1000);
        drawn.AddComponent<MeshFilter>();
        Player.Load<WaterSurface>(drawn, "565900a6ca5b838ebd793600fb051406", new { cellSize = 0.25f, reach = 2000f });
    }

    /// <summary>800 kg, and baked as a box of 2 x 0.5 x 2 m, so its middle rests 5 cm over fresh water.</summary>
    private static FluidForces LoadRaft()
    {
        using var world = new World();
        using var arena = new Arena();
        m3HullPart box = m3HullPart.Default;
        box.halfExtents = new m3Vec3(1, 0.25f, 1);
        m3FloaterDef def = m3FloaterDef.Default;
        def.SetParts(arena, new[] { box });
        m3FloaterId floater = world.CreateFloater(def);
        byte[] bakedHull = new byte[world.GetBakedSize(floater)];
        world.Bake(floater, bakedHull);

        GameObject raft = At(0, y: 0.5f);
        Rigidbody body = raft.AddComponent<Rigidbody>();
        (body.mass, body.inertiaTensor) = (800, Vector3.one * 400);
        raft.AddComponent<BoxCollider>();
        return Player.Load<FluidForces>(raft, "8321aec725d007dc8212ccf2c97549ff",
            new { model = FluidModel.Surface, probes = new m3BuoyancyProbe[0] },
            hidden: new { bakedHull, bakedScale = Vector3.one });
    }

    private static FluidForces2D LoadLog()
    {
        GameObject log = At(0);
        log.transform.position = Vector3.right * 50;
        log.AddComponent<Rigidbody2D>().mass = 100;
        Player.AddCircle(log, radius: 0.5f);
        return Player.Load<FluidForces2D>(log, "c8457cb33acb8c0dfd941fdeceaba1bb", new
        {
            thickness = 1f,
            density = 0.5f,
            drag = 1f,
            waveDamping = 1f,
            air = true,
            thrusters = new m3Thruster[0],
            controls = new float[0],
            enteredWater = new CrossingEvent(),
            leftWater = new CrossingEvent(),
        });
    }

    private static FluidCloth LoadFlag()
    {
        GameObject flag = At(-50, y: 5);
        flag.AddComponent<MeshFilter>().sharedMesh =
            new Mesh { vertices = new[] { Vector3.zero, Vector3.up, Vector3.right }, triangles = new[] { 0, 1, 2 } };
        return Player.Load<FluidCloth>(flag, "06caf44fb9ff800598a5a4738b354917",
            new { mass = 1f, drag = 1f, held = new[] { new Bounds(Vector3.zero, Vector3.one) }, pullsBody = true });
    }

    private static Swimmer LoadSwimmer()
    {
        GameObject swimmer = At(-20, y: -0.5f);
        swimmer.AddComponent<CharacterController>();
        return Player.Load<Swimmer>(swimmer, "db5c19581120d6b9f32c59af9d24763a", new
        {
            mass = 80f,
            speed = 2f,
            response = 6f,
            swimDepth = 0.65f,
            floatDepth = 0.75f,
            riseSpeed = 0.5f,
            jumpHeight = 0.5f,
            enteredWater = new CrossingEvent(),
            leftWater = new CrossingEvent(),
        });
    }
}

// Each of the other components has the effect that the library's own feature has.
using System;
using System.Linq;
using M3Water;
using M3Water.Unity;
using UnityEngine;

internal static class FeatureTests
{
    public static void ACurrentFollowsItsFieldsAndADryRegionSparesItsCarrier()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        Current whirlpool = scene.Add<Current>();
        whirlpool.transform.position = Vector3.right * 50;
        FluidForces raft = scene.AddRaft();
        DryRegion cabin = scene.Add<DryRegion>();
        (cabin.transform.parent, cabin.size) = (raft.transform, Vector3.one * 3);
        scene.Run(2);
        Expect.Near(raft.transform.position.y, 0.05, 0.002);
        Expect.That(!Fluids.Sample(Vector3.up * -1).submerged, "no water in the region");
        float swirl = Fluids.Sample(new Vector3(52, -1, 0)).velocity.z;
        whirlpool.speed *= -1;
        scene.Run(0.02f);
        Expect.That(Math.Abs(swirl) > 0.5f, "a swirl");
        Expect.Near(Fluids.Sample(new Vector3(52, -1, 0)).velocity.z, -swirl, 1e-4);
    }

    public static void GridsOutlastARebuildOfTheirWater()
    {
        using var scene = new Scene();
        Water water = scene.Add<Water>();
        FlowMap map = water.gameObject.AddComponent<FlowMap>();
        map.texture = new Texture2D(2, 1);
        map.texture.pixels = new Color[] { new() { r = 1, g = 0.5f }, new() { r = 1, g = 1 } };
        (map.speed, map.tiling) = (2, true);
        OceanGrid grid = water.gameObject.AddComponent<OceanGrid>();
        (grid.resolution, grid.wavelength) = (1, 0);
        scene.Run(0.02f);
        water.Refresh();
        grid.Deliver(Time.fixedTimeAsDouble, new[] { 0.4f });
        m3WaterSample sample = Fluids.Sample(Vector3.zero);
        Expect.Near(sample.depth, 0.4, 1e-5);
        Expect.Near(sample.velocity.x, 2, 1e-5);
        Expect.Near(sample.velocity.z, 2, 1e-5);
        map.texture.isReadable = false;
        map.Refresh();
        scene.Run(0.1f);
        scene.ExpectError("tick Read/Write");
    }

    public static void ALineIsHandedFromOneBodyToAnother()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces raft = scene.AddRaft(), first = scene.AddRaft(), second = scene.AddRaft();
        first.transform.position += Vector3.right * 5;
        second.transform.position += Vector3.right * -8;
        Mooring line = raft.gameObject.AddComponent<Mooring>();
        (line.otherEnd, line.drawing) = (first.transform, scene.Add<LineRenderer>());
        scene.Run(0.1f);
        line.otherEnd = second.transform;
        scene.Run(0.1f);
        Stub.Message(line, "LateUpdate")();
        Expect.Near(line.drawing.points[line.drawing.positionCount - 1].x, second.transform.position.x, 0.05);
    }

    public static void ATowLineOutlastsItsTugsAbsenceAndIsDrawn()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces raft = scene.AddRaft(), tug = scene.AddRaft();
        tug.transform.position += Vector3.right * 10;
        tug.thrusters = new[] { new m3Thruster { position = new(0, -0.15f, 0), thrust = 400 } };
        tug.controls = new[] { 1f };
        Mooring line = raft.gameObject.AddComponent<Mooring>();
        (line.otherEnd, line.drawing, line.massPerMeter) = (tug.transform, scene.Add<LineRenderer>(), 0.1f);
        scene.Run(1);
        tug.enabled = false;
        tug.enabled = true;
        scene.Run(30);
        // Two equal rafts share the thrust.
        Expect.Near(line.Report.tension, 200, 10);
        Stub.Message(line, "LateUpdate")();
        Expect.Near(line.drawing.points[line.drawing.positionCount - 1].x, tug.transform.position.x, 0.05);
    }

    public static void ASwimmerSplashesFloatsAndSwimsAtItsSpeed()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        CharacterController character = scene.Add<CharacterController>();
        character.transform.position = Vector3.up * 2;
        Swimmer swimmer = character.gameObject.AddComponent<Swimmer>();
        int splashes = 0;
        swimmer.enteredWater.AddListener(_ => splashes++);
        scene.Run(10, () =>
        {
            if (!swimmer.Swim(Vector3.right))
            {
                character.Move((character.velocity + Physics.gravity * Time.deltaTime) * Time.deltaTime);
            }
        });
        Expect.Equal(splashes, 1);
        Expect.Near(character.transform.position.y, 1.8 * (0.5 - 0.75), 0.01);
        Expect.Near(character.velocity.x, 2, 0.01);
    }

    public static void ASailThatIsHeldAllRoundHasThePlatesDragAndAFlagStreams()
    {
        using var scene = new Scene();
        scene.Add<Wind>().velocity = Vector3.right * 10;
        FluidCloth Sheet(Bounds held)
        {
            MeshFilter filter = scene.Add<MeshFilter>();
            filter.sharedMesh = new Mesh
            {
                vertices = new Vector3[] { new(0, 0, 0), new(0, 0, 1), new(0, -1, 0), new(0, -1, 1), new(0, 0, 1) },
                triangles = new[] { 0, 1, 2, 2, 4, 3 },
            };
            FluidCloth cloth = filter.gameObject.AddComponent<FluidCloth>();
            (cloth.held, cloth.mass) = (new[] { held }, 0.1f);
            return cloth;
        }
        FluidCloth sail = Sheet(new Bounds(default, Vector3.one * 3));
        FluidCloth flag = Sheet(new Bounds(default, new(1, 0.1f, 3)));
        scene.Run(5);
        Expect.Near(sail.Report.force.x, 0.5 * 1.225 * 100, 1);
        Stub.Message(flag, "LateUpdate")();
        Vector3 fly = flag.GetComponent<MeshFilter>().sharedMesh.vertices[2];
        Expect.Near(fly.magnitude, 1, 0.01);
        Expect.That(fly.x > 0.95f, $"a flag that streams, found {fly.x}");
    }

    public static void FlatBodiesFloatOnTheirAreaUnderTheirOwnGravity()
    {
        using var scene = new Scene();
        Physics2D.gravity = new Vector2(0, -20);
        scene.Add<Water>();
        FluidForces2D Add(float mass, PhysicsShapeType2D type, float radius, params Vector2[] points)
        {
            Rigidbody2D body = scene.Add<Rigidbody2D>();
            (body.mass, body.inertia, body.rotation) = (mass, mass / 3, 10);
            body.gameObject.AddComponent<Collider2D>().shapes.Add((type, radius, points));
            return body.gameObject.AddComponent<FluidForces2D>();
        }
        FluidForces2D raft = Add(
            400, PhysicsShapeType2D.Polygon, 0, new(-1, -0.25f), new(1, -0.25f), new(1, 0.25f), new(-1, 0.25f));
        FluidForces2D log = Add(500, PhysicsShapeType2D.Capsule, 0.5f, new(-1, 0), new(1, 0));
        scene.Run(20);
        Expect.Near(raft.transform.position.y, 0.05, 0.002);
        Expect.Near(raft.GetComponent<Rigidbody2D>().rotation, 0, 0.3);
        Expect.That(raft.GetComponent<Rigidbody2D>().IsSleeping(), "sleep");
        Expect.Near(log.Report.hullVolume, 2 + Math.PI / 4, 0.02);
        Expect.Near(log.Report.submergedVolume, 0.5, 0.005);
    }

    public static void ABakedHullNeedsNoMeshAndFollowsTheScale()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces boat = scene.AddOpenBoat(density: 1500, height: 0);
        boat.BakeHull();
        Stub.Components.RemoveAll(item => item is Collider);
        scene.Run(15);
        Expect.Near(-boat.transform.position.y, 0.149, 0.05 * 0.149);
        boat.transform.lossyScale = new Vector3(3, 1, 1);
        scene.Run(15);
        Expect.Near(-boat.transform.position.y, 0.149 / 3, 0.05 * 0.149 / 3);
    }

    public static void AProposedLoadingRightsABoatAndProbesFloatARaft()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces boat = scene.AddOpenBoat(density: 1, height: 0), raft = scene.AddRaft();
        boat.ProposeLoading();
        boat.transform.rotation = new Quaternion(0.05f, 0, 0, 1).normalized;
        raft.transform.position += Vector3.right * 20;
        raft.model = FluidModel.Probes;
        scene.Run(20);
        Expect.That(boat.GetComponent<Rigidbody>().mass > 300, "a boat's mass");
        Expect.Near((boat.transform.rotation * Vector3.up).y, 1, 1e-4);
        Expect.Near(raft.Report.submergedVolume, 0.8, 0.01);
    }

    public static void EachKindOfBadColliderCostsOneWarning()
    {
        foreach (Action<GameObject> spoil in new Action<GameObject>[]
        {
            body => body.AddComponent<BoxCollider>().size = new Vector3(1, 0, 1),
            body => body.AddComponent<MeshCollider>().sharedMesh = new Mesh { isReadable = false },
            body => body.AddComponent<CharacterController>(),
        })
        {
            using var scene = new Scene();
            scene.Add<Water>();
            FluidForces raft = scene.AddRaft();
            spoil(raft.gameObject);
            scene.Run(2);
            Expect.Near(raft.transform.position.y, 0.05, 0.002);
            Expect.Equal(Stub.Warnings.Count, 1);
        }
    }

    public static void TheSurfaceFacesUpAndFollowsTheCamera()
    {
        using var scene = new Scene();
        MeshFilter filter = scene.Add<MeshFilter>();
        WaterSurface surface = filter.gameObject.AddComponent<WaterSurface>();
        Vector3[] corners = filter.sharedMesh.triangles.Take(6).Select(i => filter.sharedMesh.vertices[i]).ToArray();
        // In Unity's hand, a front face's corners go clockwise, and its normal is this cross product.
        Expect.That(Vector3.Cross(corners[1] - corners[0], corners[2] - corners[0]).y > 0, "a first face up");
        Expect.That(Vector3.Cross(corners[4] - corners[3], corners[5] - corners[3]).y > 0, "a second face up");
        Camera.main = scene.Add<Camera>();
        Camera.main.transform.position = new Vector3(10.1f, 5, -3.2f);
        Stub.Message(surface, "LateUpdate")();
        Camera.main = null;
        Expect.Equal(surface.transform.position, new Vector3(10, 0, -3.25f));
    }
}

// What is built from colliders and meshes has their volume and place, and what is drawn is what bodies feel.
using System;
using System.Linq;
using M3Water;
using M3Water.Unity;
using UnityEngine;

internal static class ShapeTests
{
    private static Mesh Tetrahedron => new Mesh
    {
        vertices = new[] { Vector3.zero, Vector3.right, Vector3.up, new Vector3(0, 0, 1) },
        triangles = new[] { 0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0 },
    };

    public static void AChildsBoxKeepsItsPlaceUnderAMirroringScale()
    {
        (m3FluidReport report, _) = Measure<BoxCollider>((_, box) => box.center = Vector3.right);
        Expect.Near(report.hullVolume, 6, 1e-4);
        Expect.Near(report.centerOfBuoyancy.y, -21, 1e-4);
        Expect.Near(report.centerOfBuoyancy.x, 5, 1e-4);
    }

    public static void RoundCollidersTakeTheLargestScale()
    {
        Expect.Near(Measure<SphereCollider>((_, _) => { }).report.hullVolume, 4 * Math.PI / 3 * 1.5 * 1.5 * 1.5, 0.01);
        // Along the child's x, which is the world's y: 8 m long and 1.5 m in radius.
        (m3FluidReport report, float depth) =
            Measure<CapsuleCollider>((_, pill) => (pill.direction, pill.height) = (0, 8));
        Expect.Near(report.hullVolume, Math.PI * 1.5 * 1.5 * (5 + 2), 0.05);
        Expect.Near(depth, 4, 0.05);
    }

    public static void MeshesAreScaledAsColliderOrAsHull()
    {
        foreach (bool convex in new[] { false, true })
        {
            (m3FluidReport report, _) =
                Measure<MeshCollider>((_, mesh) => (mesh.sharedMesh, mesh.convex) = (Tetrahedron, convex));
            Expect.Near(report.hullVolume, 1, 1e-4);
        }
        (_, float depth) = Measure<MeshFilter>((body, mesh) => (body.hullMesh = mesh).sharedMesh = Tetrahedron);
        Expect.Near(depth, 1, 1e-4);
    }

    public static void TriggersDisabledCollidersAndUnreadableMeshesAreNoHull()
    {
        using var scene = new Scene();
        FluidForces body = scene.AddBody(1);
        body.gameObject.AddComponent<BoxCollider>().isTrigger = true;
        body.gameObject.AddComponent<SphereCollider>().enabled = false;
        scene.Run(0.1f);
        scene.ExpectError("collider");
        body.gameObject.AddComponent<MeshCollider>().sharedMesh = new Mesh { isReadable = false };
        body.Refresh();
        scene.Run(0.1f);
        scene.ExpectError("Read/Write");
    }

    public static void TheEditorBakesAMeshThatAGameCannotRead()
    {
        using var scene = new Scene();
        FluidForces body = scene.AddBody(1);
        var mesh = new Mesh { vertices = Tetrahedron.vertices, triangles = Tetrahedron.triangles };
        body.gameObject.AddComponent<MeshCollider>().sharedMesh = mesh;
        scene.Run(0.02f);
        float volume = body.Report.hullVolume;
        mesh.isReadable = Application.isPlaying = false;
        body.BakeHull();
#if UNITY_EDITOR
        Expect.That(UnityEditor.PrefabUtility.Recorded.Contains(body), "an override of its prefab");
#endif
        Application.isPlaying = true;
        scene.Run(0.1f);
        Expect.That(volume > 0, "a hull");
        Expect.Near(body.Report.hullVolume, volume, 1e-6);
    }

    public static void TheHullFollowsALaterChangeOfScale()
    {
        using var scene = new Scene();
        FluidForces raft = scene.AddRaft();
        scene.Run(0.02f);
        raft.transform.lossyScale = new Vector3(4, 0.5f, 2);
        scene.Run(0.02f);
        Expect.Near(raft.Report.hullVolume, 4, 1e-4);
    }

    public static void TheMaterialGetsTheWavesThatAreSampledAndRidden()
    {
        using var scene = new Scene();
        Ocean ocean = scene.Add<Ocean>();
        (ocean.material, ocean.steepness, ocean.windSpeed) = (new Material(), 0, 12);
        ocean.transform.position = new Vector3(30, 0, 40);
        FluidForces raft = scene.AddRaft();
        scene.Run(10);
        Stub.Message(ocean, "LateUpdate")();
        Vector4[] waves = ocean.material.arrays[Shader.PropertyToID("_M3Waves")];
        Expect.That(Shader.Globals.arrays[Shader.PropertyToID("_M3Waves")] == waves, "the same for a batched shader");
        Vector4 origin = ocean.material.values[Shader.PropertyToID("_M3WaveOrigin")];
        Vector3 at = raft.transform.position;
        double drawn = Enumerable.Range(0, (int)ocean.material.values[Shader.PropertyToID("_M3WaveCount")].x).Sum(i =>
        {
            (Vector4 heading, Vector4 size) = (waves[2 * i], waves[2 * i + 1]);
            float along = heading.x * (at.x - origin.x) + heading.z * (at.z - origin.z);
            return size.x * Math.Cos(size.z * along + heading.w);
        });
        Expect.That(Math.Abs(drawn) > 0.01, "a wave");
        Expect.Near(drawn, at.y + Fluids.Sample(at).depth, 1e-3);
        Expect.Near(at.y - 0.05, drawn, 0.1);
    }

    public static void GizmosShowTheWaterline()
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces raft = scene.AddRaft();
        scene.Run(0.1f);
        Stub.Message(raft, "OnDrawGizmosSelected")();
        double length = Stub.Lines.Where(line => Math.Abs(line.from.y) + Math.Abs(line.to.y) < 1e-4)
            .Sum(line => Math.Abs(line.from.x - line.to.x) + Math.Abs(line.from.z - line.to.z));
        Expect.Near(length, 8, 0.01);
    }

    /// <summary>A sunk body with one child, 5 m along x, scaled (-1, 2, 3) and turned a quarter about z.</summary>
    private static (m3FluidReport report, float depth) Measure<T>(Action<FluidForces, T> configure) where T : Component
    {
        using var scene = new Scene();
        scene.Add<Water>();
        FluidForces body = scene.AddBody(1000, height: -20);
        body.transform.rotation = new Quaternion(0, 0.6f, 0, 0.8f);
        T child = scene.Add<T>();
        child.transform.parent = body.transform;
        child.transform.position = new Vector3(5, -20, 0);
        child.transform.rotation = new Quaternion(0, 0, 1, 1).normalized;
        child.transform.lossyScale = new Vector3(-1, 2, 3);
        configure(body, child);
        scene.Run(0.02f);
        return (body.Report, body.Report.depth - 20);
    }
}

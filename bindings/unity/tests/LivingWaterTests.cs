// Wakes, the seabed and changes of weather reach both the bodies and the material.
using System;
using System.Linq;
using M3Water;
using M3Water.Unity;
using UnityEngine;

internal static class LivingWaterTests
{
    public static void ASplashAndAMovingRaftAreSampledAndDrawn()
    {
        using var scene = new Scene();
        Ocean ocean = scene.Add<Ocean>();
        (ocean.waveCount, ocean.wakes, ocean.material) = (0, true, new Material());
        ocean.AddSplash(Vector3.right * 10, 2, 0.2f);
        Expect.Near(Fluids.Sample(Vector3.right * 10).depth, 0.2, 0.01);
        // The map's middle is at the ocean, and its cells are 0.25 m.
        Expect.Near(Drawn(ocean, "_M3Wakes")[128 * 256 + 128 + 40].x, 0.2, 0.01);

        ocean.wakes = false;
        Rigidbody raft = scene.AddRaft().GetComponent<Rigidbody>();
        scene.Run(0.02f);
        ocean.wakes = true;
        scene.Run(4, () => raft.speed.x = 3);
        Expect.That(Drawn(ocean, "_M3Wakes").Max(texel => texel.x) > 0.01f, "a wake");
    }

    public static void WavesEndAtATerrainsShoreAndInShelter()
    {
        using var scene = new Scene();
        Ocean ocean = scene.Add<Ocean>();
        (ocean.material, ocean.steepness) = (new Material(), 0);
        Terrain beach = scene.Add<Terrain>();
        beach.transform.position = new Vector3(0, -20, 0);
        beach.terrainData.size = new Vector3(200, 25, 200);
        Seabed seabed = ocean.gameObject.AddComponent<Seabed>();
        seabed.resolution = 41;
        // 0.25 m deep, where a wave is at most 0.78 of that from crest to trough.
        Expect.That(Highest(scene, new Vector3(158, 0, 100)) <= 0.39 * 0.25 + 1e-3, "broken waves");
        Expect.That(Highest(scene, new Vector3(20, 0, 100)) > 0.2, "waves offshore");
        Expect.Near(Drawn(ocean, "_M3Seabed")[8].x, 15, 1e-4);
        (seabed.terrain, seabed.shelter) = (beach, new Texture2D(1, 1) { pixels = new Color[1] });
        seabed.Refresh();
        Expect.Near(Highest(scene, new Vector3(20, 0, 100)), 0, 1e-6);
        Expect.Near(Drawn(ocean, "_M3Seabed")[8].y, 0, 1e-6);
    }

    public static void AnAnimatedWindRaisesTheSeaWithNoJump()
    {
        using var scene = new Scene();
        Ocean ocean = scene.Add<Ocean>();
        ocean.windSpeed = 2;
        double calm = Highest(scene, Vector3.zero);
        float last = Fluids.Sample(Vector3.zero).depth;
        scene.Run(30, () =>
        {
            ocean.windSpeed = Math.Min(ocean.windSpeed + 0.02f, 12);
            float now = Fluids.Sample(Vector3.zero).depth;
            Expect.Near(now, last, 5 * Time.fixedDeltaTime);
            last = now;
        });
        Expect.That(Highest(scene, Vector3.zero) > 5 * calm, "a higher sea");
        ocean.SetBeaufort(1);
        scene.Run(20);
        Expect.That(Highest(scene, Vector3.zero) < 0.2, "the ripples of force 1");
    }

    private static m3ShaderTexel[] Drawn(Ocean ocean, string texture)
    {
        Stub.Message(ocean, "LateUpdate")();
        return (m3ShaderTexel[])ocean.material.textures[Shader.PropertyToID(texture)].data;
    }

    private static double Highest(Scene scene, Vector3 place)
    {
        double highest = 0;
        scene.Run(20, () => highest = Math.Max(highest, Fluids.Sample(place).depth));
        return highest;
    }
}

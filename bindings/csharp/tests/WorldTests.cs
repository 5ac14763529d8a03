// The idiomatic layer passes every kind of argument whole, throws what the library refuses, and makes no garbage.
using System;
using System.Numerics;
using System.Text;
using M3Water;

internal static class WorldTests
{
    private const float Dt = 1f / 60;

    public static void ADroppedRaftSplashesOnceAndRestsAtItsDraft()
    {
        using World world = Scenes.StillWater();
        m3BodyId raft = Scenes.AddRaft(world, height: 0.5);
        int splashes = 0;
        for (int step = 0; step < 900; step++)
        {
            world.Step(Dt, 4);
            foreach (m3WaterEvent splash in world.GetWaterEvents().EnterEvents)
            {
                splashes += splash.bodyId == raft ? 1 : 0;
            }
        }
        Expect.Equal(splashes, 1);
        Expect.Near(world.GetPosition(raft).y, 0, 0.0025);
    }

    public static void AVesselIsInBalanceWithItsProposedLoading()
    {
        using World world = Scenes.StillWater();
        m3FloaterState boat = Scenes.OpenBoat(world);
        m3FluidForcesDef forces = m3FluidForcesDef.Default;
        forces.model = M3.m3_vesselModel;
        world.SetFluidForces(boat.floater, forces);
        m3Loading loading = world.ProposeLoading(boat.floater, m3LoadingDef.Default);
        boat.mass = loading.mass;
        boat.localCenter = loading.center;
        boat.position.y = -loading.waterline;
        var reports = new m3FluidReport[1];
        world.ComputeFluidForces(new[] { boat }, new m3FloaterMemory[1], 0, reports);
        Expect.Near(reports[0].force.y, -loading.mass * world.GetGravity().y, 1);
        Expect.Near(reports[0].depth, 0.3 * 0.6, 0.001);
    }

    public static void AHostsOpenBoatFloatsAndKeepsACrateDryWhileItSleeps()
    {
        using World world = Scenes.StillWater();
        m3FloaterState[] states = { Scenes.OpenBoat(world), Scenes.Cube(world) };
        var memories = new m3FloaterMemory[2];
        var reports = new m3FluidReport[2];
        states[1].mass = 30;
        // The boat only heaves, and the crate stands on its floor.
        void Run(float load)
        {
            ref m3FloaterState boat = ref states[0];
            for (int step = 0; step < 900; step++)
            {
                states[1].position.y = boat.position.y + 0.55;
                world.PlaceBoats(states, memories);
                world.ComputeFluidForces(states, memories, Dt, reports);
                Expect.Equal(reports[1].submergedVolume, 0);
                boat.linearVelocity.y += (reports[0].force.y / (boat.mass + load) + world.GetGravity().y) * Dt;
                boat.position.y += boat.linearVelocity.y * Dt;
            }
        }
        Run(load: 0);
        Expect.Near(-states[0].position.y, 0.149, 0.05 * 0.149);
        Run(load: 30);
        Expect.Near(-states[0].position.y, 0.154, 0.002);

        Expect.That(reports[0].canSleep, "a boat that can sleep");
        world.PlaceBoats(states, memories);
        world.ComputeFluidForces(states.AsSpan(1), memories.AsSpan(1), Dt, reports);
        Expect.Equal(reports[0].submergedVolume, 0);
        world.PlaceBoats(default, default);
        world.ComputeFluidForces(states.AsSpan(1), memories.AsSpan(1), Dt, reports);
        Expect.Near(reports[0].submergedVolume, 0.104, 0.002);
    }

    public static void ARefusalThrowsItsCodeAndMessage()
    {
        using var world = new World();
        m3WaterDef def = m3WaterDef.Default;
        def.density = 2e6f;
        M3Exception error = Expect.Throws<M3Exception>(() => world.CreateWater(def));
        Expect.Equal(error.Result, M3.m3_errorLimit);
        Expect.That(error.Message.StartsWith("m3CreateWater: density", StringComparison.Ordinal), error.Message);
        Expect.Throws<M3Exception>(() => new World(default).Dispose());
    }

    public static unsafe void GettersAndSettersThrowTooButOnlyForTheirOwnRefusal()
    {
        using var world = new World();
        m3BodyId raft = Scenes.AddRaft(world);
        M3Exception error = Expect.Throws<M3Exception>(() => world.SetGravityScale(raft, float.NaN));
        Expect.Equal(error.Result, M3.m3_errorInvalid);
        Native.m3Body_SetGravityScale(world.Handle, raft, float.NaN);
        Expect.Equal(world.GetMass(raft), 1000);
        world.DestroyBody(raft);
        Expect.That(!world.IsValid(raft), "a destroyed body not to be valid");
        Expect.Equal(Expect.Throws<M3Exception>(() => world.GetMass(raft)).Result, M3.m3_errorStale);
    }

    public static void ADisposedWorldThrowsAndMayBeDisposedAgain()
    {
        var world = new World();
        world.Dispose();
        world.Dispose();
        Expect.Throws<ObjectDisposedException>(() => world.Step(Dt, 1));
    }

    public static void AShortSpanIsRefusedBeforeTheLibraryOverrunsIt()
    {
        using World world = Scenes.StillWater();
        var states = new m3FloaterState[2];
        m3OceanGrid grid = m3OceanGrid.Default;
        m3FlowMap map = m3FlowMap.Default;
        grid.layout.countX = map.layout.countZ = 4;
        Expect.Throws<ArgumentException>(() => world.ComputeFluidForces(states, default, Dt, new m3FluidReport[1]));
        Expect.Throws<ArgumentException>(
            () => world.ComputeFluidForces(states, new m3FloaterMemory[1], Dt, new m3FluidReport[2]));
        Expect.Throws<ArgumentException>(() => world.PlaceBoats(states, new m3FloaterMemory[1]));
        Expect.Throws<ArgumentException>(() => world.TryFindDisturbed(states, default, new m3Bool[1]));
        Expect.Throws<ArgumentException>(() => world.SampleWater(new m3Pos3[2], new m3WaterSample[1]));
        Expect.Throws<ArgumentException>(() => world.SetOceanGrid(default, grid, new float[3]));
        Expect.Throws<ArgumentException>(() => world.SetOceanGrid(default, grid, new float[4], new m3Vec3[3]));
        Expect.Throws<ArgumentException>(() => world.SetFlowMap(default, map, new m3Vec3[3]));
        Expect.Throws<ArgumentException>(() => world.GetHullMesh(default, new m3Vec3[8], new uint[4]));
    }

    public static void OneBadStateLeavesTheOthersTheirForcesAndABadStepLeavesNone()
    {
        using World world = Scenes.StillWater();
        m3FloaterState[] states = { m3FloaterState.Default, Scenes.Cube(world) };
        var reports = new m3FluidReport[2];
        Expect.Equal(world.TryComputeFluidForces(states, default, 0, reports), M3.m3_errorInvalid);
        Expect.Near(reports[1].force.y, 5000, 1);
        var disturbed = new m3Bool[2];
        world.TryFindDisturbed(states, new m3FloaterMemory[2].AsSpan(2), disturbed);
        Expect.That(disturbed[0] && !disturbed[1], "an empty slice of memories to count as none");
        Expect.Throws<M3Exception>(() => world.ComputeFluidForces(states, default, -1, reports));
        Expect.Equal((reports[1].result, reports[1].force.y), (M3.m3_errorInvalid, 0));
    }

    public static void SmallStructsAndBoolsSurviveBeingPassedAndReturnedByValue()
    {
        using var world = new World();
        m3BodyId raft = Scenes.AddRaft(world);
        var locks = new m3MotionLocks { linearY = true, angularZ = true };
        world.SetMotionLocks(raft, locks);
        Expect.Equal(world.GetMotionLocks(raft), locks);
        world.SetTransform(raft, new m3Pos3(1e12, 2, 3), new Quaternion(0, 1, 0, 0));
        Expect.Equal(world.GetTransform(raft).p, new m3Pos3(1e12, 2, 3));
        Expect.Equal<Quaternion>(world.GetRotation(raft), new Quaternion(0, 1, 0, 0));
        world.SetGravity(new Vector3(1, 2, 3));
        Expect.Equal<Vector3>(world.GetGravity(), new Vector3(1, 2, 3));
        foreach (bool enable in new[] { true, false })
        {
            world.EnableBullet(raft, enable);
            Expect.Equal(world.IsBulletEnabled(raft), enable);
        }
        Expect.Near(Native.m3ComputeCosSin(1).s, Math.Sin(1), 1e-6);
    }

    public static void NamesAreUtf8()
    {
        using var world = new World();
        using var arena = new Arena();
        m3WaterDef def = m3WaterDef.Default;
        def.SetName(arena, "Mývatn");
        m3WaterId lake = world.CreateWater(def);
        Expect.Equal(world.FindWater("Mývatn"), lake);
        Expect.That(world.FindWater("Myvatn").IsNull, "no water of another name");

        m3BodyId raft = Scenes.AddRaft(world);
        world.SetName(raft, "flåte");
        var name = new byte[M3.M3_MAX_BODY_NAME_BYTES];
        Expect.Equal(Encoding.UTF8.GetString(name, 0, world.GetName(raft, name)), "flåte");
    }

    public static void GridsRaiseAndMoveTheWaterUntilTheyAreCleared()
    {
        using var world = new World();
        m3WaterId sea = world.CreateWater(m3WaterDef.Default);
        world.SetOceanGrid(sea, m3OceanGrid.Default, new[] { 2f });
        world.SetFlowMap(sea, m3FlowMap.Default, new[] { new m3Vec3(3, 0, 0) });
        world.SetTime(10);
        m3WaterHit hit = world.CastWaterRay(new m3Pos3(0, 5, 0), new m3Vec3(0, -10, 0));
        Expect.Near(hit.point.y, 2, 1e-3);
        Expect.Near(hit.velocity.x, 3, 1e-3);
        world.ClearOceanGrid(sea);
        world.ClearFlowMap(sea);
        hit = world.CastWaterRay(new m3Pos3(0, 5, 0), new m3Vec3(0, -10, 0));
        Expect.That(hit.hit && Math.Abs(hit.point.y) < 1e-3 && hit.velocity.x == 0, "still water");
    }

    public static void AHostsClosedClothIsBuoyedByItsVolume()
    {
        using World world = Scenes.StillWater();
        m3ClothState cloth = m3ClothState.Default;
        cloth.closed = true;
        cloth.origin.y = -5;
        m3Vec3[] corners = { new(0, 0, 0), new(1, 0, 0), new(0, 1, 0), new(0, 0, 1) };
        uint[] triangles = { 0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3 };
        var forces = new m3Vec3[4];
        void Compute(int room) => world.ComputeClothForces(
            cloth, m3FluidForcesDef.Default, 0, corners, new m3Vec3[4], triangles, new m3ClothScratch[room], forces);
        Expect.Throws<ArgumentException>(() => Compute(3));
        Compute(4);
        Expect.Near(forces[0].y + forces[1].y + forces[2].y + forces[3].y, 1000 * 10 / 6.0, 1);
    }

    public static void ARayMeetsATerrainOfEitherKind()
    {
        foreach (bool asMesh in new[] { false, true })
        {
            using var world = new World();
            m3BodyId ground = world.CreateBody(m3BodyDef.Default);
            m3ShapeDef def = m3ShapeDef.Default;
            Expect.Throws<ArgumentException>(() => world.CreateHeightFieldShape(ground, def, new float[3], 2, 2, 1));
            m3ShapeId terrain = world.CreateHeightFieldShape(ground, def, new float[] { 0, 2, 0, 2 }, 2, 2, 1, asMesh);
            Expect.Equal(world.GetType(terrain), asMesh ? M3.m3_meshShape : M3.m3_heightFieldShape);
            world.CastRayClosest(new(0.25, 5, 0.5), new(0, -9, 0), m3QueryFilter.Default, out m3CastHit hit);
            Expect.Near(hit.point.y, 0.5, 1e-3);
        }
    }

    public static void ABakedHullLoadsFromBytes()
    {
        using var world = new World();
        using var arena = new Arena();
        m3FloaterId cube = Scenes.Cube(world).floater;
        var bytes = new byte[world.GetBakedSize(cube)];
        Expect.Equal(world.Bake(cube, bytes), bytes.Length);
        m3FloaterDef def = m3FloaterDef.Default;
        def.SetBakedHull(arena, bytes);
        Expect.Near(world.GetHullInfo(world.CreateFloater(def)).volume, 1, 1e-6);
    }

    public static void ASnapshotAndAJournalReplayToTheSameHash()
    {
        using World world = Scenes.StillWater();
        Scenes.AddRaft(world, height: 0.5);
        var snapshot = new byte[world.GetSnapshotSize()];
        world.Snapshot(snapshot);
        world.StartJournal(1 << 16);
        Expect.Throws<M3Exception>(() => world.StartJournal(1 << 16));
        for (int step = 0; step < 30; step++)
        {
            world.Step(Dt, 4);
        }
        using var replica = new World();
        replica.Restore(snapshot);
        Expect.That(replica.Hash() != world.Hash(), "the steps to have changed the world");
        replica.ReplayJournal(world.StopJournal());
        Expect.Equal(replica.Hash(), world.Hash());
    }

    public static void AStepMakesNoGarbage()
    {
        using World world = Scenes.StillWater();
        m3BodyId raft = Scenes.AddRaft(world, height: 0.5);
        m3FloaterState[] states = { Scenes.Cube(world), Scenes.Cube(world) };
        var memories = new m3FloaterMemory[2];
        var reports = new m3FluidReport[2];
        Expect.NoGarbage(() =>
        {
            world.ApplyForce(raft, new m3Vec3(1, 0, 0));
            world.Step(Dt, 4);
            foreach (ref readonly m3BodyMoveEvent move in world.GetBodyEvents().MoveEvents)
            {
                world.GetFluidReport(move.bodyId);
            }
            world.SampleWater(stackalloc m3Pos3[] { world.GetPosition(raft) }, stackalloc m3WaterSample[1]);
            world.PlaceBoats(states, memories);
            world.ComputeFluidForces(states, memories, Dt, reports);
            world.TryFindDisturbed(states, memories, stackalloc m3Bool[2]);
        });
    }
}

using M3Water;

internal static class Scenes
{
    public static World StillWater()
    {
        var world = new World();
        world.CreateWater(m3WaterDef.Default);
        return world;
    }

    public static m3BodyId AddBox(World world, m3Vec3 halfExtents, float density)
    {
        m3BodyDef def = m3BodyDef.Default;
        def.type = M3.m3_dynamicBody;
        m3BodyId body = world.CreateBody(def);
        m3ShapeDef shape = m3ShapeDef.Default;
        shape.density = density;
        world.CreateBoxShape(body, shape, halfExtents);
        world.SetFluidForces(body, m3FluidForcesDef.Default);
        return body;
    }

    /// <summary>2 x 0.5 x 2 m and 1000 kg, so it floats half under.</summary>
    public static m3BodyId AddRaft(World world, double height = 0)
    {
        m3BodyId raft = AddBox(world, new m3Vec3(1, 0.25f, 1), 500);
        world.SetTransform(raft, new m3Pos3(0, height, 0), new m3Quat(0, 0, 0, 1));
        return raft;
    }

    /// <summary>A host's boat of five boxes, 4 x 0.6 x 1.5 m and 5 cm thick, with its origin in its bottom.</summary>
    public static m3FloaterState OpenBoat(World world)
    {
        static m3HullPart Box(m3Vec3 position, m3Vec3 halfExtents)
        {
            m3HullPart part = m3HullPart.Default;
            (part.position, part.halfExtents) = (position, halfExtents);
            return part;
        }
        using var arena = new Arena();
        m3FloaterDef def = m3FloaterDef.Default;
        def.SetParts(arena, new[]
        {
            Box(new(0, 0.025f, 0), new(2, 0.025f, 0.75f)),
            Box(new(0, 0.325f, -0.725f), new(2, 0.275f, 0.025f)),
            Box(new(0, 0.325f, 0.725f), new(2, 0.275f, 0.025f)),
            Box(new(-1.975f, 0.325f, 0), new(0.025f, 0.275f, 0.7f)),
            Box(new(1.975f, 0.325f, 0), new(0.025f, 0.275f, 0.7f)),
        });
        m3FloaterState state = m3FloaterState.Default;
        state.floater = world.CreateFloater(def);
        state.mass = 1500 * world.GetHullInfo(state.floater).volume;
        return state;
    }

    /// <summary>A host's cube of 1 m, half under.</summary>
    public static m3FloaterState Cube(World world)
    {
        m3FloaterDef def = m3FloaterDef.Default;
        def.forces.hullSize = new m3Vec3(1, 1, 1);
        m3FloaterState state = m3FloaterState.Default;
        state.floater = world.CreateFloater(def);
        state.mass = 500;
        return state;
    }
}

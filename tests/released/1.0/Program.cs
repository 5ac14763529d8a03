// The quick start of 1.0. The assembly beside it stands for the rest of that release's names.
using System;
using M3Water;

using var world = new World();
world.CreateWater(m3WaterDef.Default);

// A raft of 2 x 0.5 x 2 m. The arena holds the arrays and names that a def points to.
using var arena = new Arena();
m3HullPart box = m3HullPart.Default;
box.halfExtents = new m3Vec3(1, 0.25f, 1);
m3FloaterDef hull = m3FloaterDef.Default;
hull.SetParts(arena, new[] { box });

m3FloaterState[] states = { m3FloaterState.Default };
var memories = new m3FloaterMemory[1];
var reports = new m3FluidReport[1];
ref m3FloaterState raft = ref states[0];
raft.floater = world.CreateFloater(hull);
raft.mass = 800;
raft.position.y = 1;

const float dt = 1f / 60;
for (int step = 1; step <= 1200; step++)
{
    world.SetTime(step * (double)dt);
    world.ComputeFluidForces(states, memories, dt, reports);
    // Your engine's step goes here. It holds the force and the torque for all of dt.
    raft.linearVelocity.y += (reports[0].force.y / raft.mass + world.GetGravity().y) * dt;
    raft.position.y += raft.linearVelocity.y * dt;
}
Console.WriteLine($"The raft draws {reports[0].depth * 100:F0} cm.");
return Math.Abs(reports[0].depth - 0.2f) < 0.002f ? 0 : 1;

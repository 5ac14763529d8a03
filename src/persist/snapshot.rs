//! A whole world as bytes: its records in our own terms, then the solver's caches in a section of their own.

use super::{
    floaters::{self, Catalogue, Entry},
    frames::{Frames, Tag, Writer, damaged, decode},
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, m3_errorCapacity, m3_errorFormat, m3_errorUnsupported, m3_errorVersion},
        ids::Id,
        limits::{M3_MAX_FLOATERS, M3_MAX_WATER_VOLUMES, M3_MAX_WATERS},
        memory,
        pool::Pool,
    },
    dynamics::{Dynamics, require_built_in_world},
    medium::Medium,
    world::{BodyFluid, Capacities, World},
};

const MAGIC: Tag = *b"M3SN";
const WORLD: Tag = *b"WRLD";
const MEDIUM: Tag = *b"MEDM";
const WATER_MOTIONS: Tag = *b"MOVE";
const WATER_LIVES: Tag = *b"LIFE";
const BODIES: Tag = *b"BODY";
const JOINT_TARGETS: Tag = *b"AIMS";
const HULLS: Tag = *b"HULL";
const FLOATERS: Tag = *b"FLOT";
const FLUIDS: Tag = *b"FLUD";
const SOFT_BODIES: Tag = *b"SOFT";
const CHARACTERS: Tag = *b"CHAR";
const CROSSINGS: Tag = *b"CROS";
const HOST_BOATS: Tag = *b"BOAT";
const LINES: Tag = *b"LINE";
const SOLVER: Tag = *b"SOLV";
const END: Tag = *b"END.";

/// About how many bytes of memory a byte of snapshot becomes.
const GROWTH: usize = 8;

/// Whether the solver's caches are read. Unlike the records, they cannot be checked value by value.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Everything,
    RecordsOnly,
}

pub fn snapshot_size(world: &World) -> Result<usize> {
    write(world, &mut [])
}

/// Returns how many bytes it took.
pub fn snapshot(world: &World, buffer: &mut [u8]) -> Result<usize> {
    let (size, capacity) = (write(world, buffer)?, buffer.len());
    if size > capacity {
        return Err(Error::new(
            m3_errorCapacity,
            format!("capacity is {capacity}; the snapshot takes {size}"),
        ));
    }
    Ok(size)
}

pub fn restore(world: &mut World, data: &[u8], trust: Trust) -> Result {
    let restored = open(world, data, trust)?;
    world.become_like(restored);
    Ok(())
}

/// A world that goes on bit for bit as this one would.
pub(super) fn twin_of(world: &World) -> Result<World> {
    let mut bytes = memory::zeroed(snapshot_size(world)?)?;
    write(world, &mut bytes)?;
    open(world, &bytes, Trust::Everything)
}

fn write(world: &World, buffer: &mut [u8]) -> Result<usize> {
    world.check_whole()?;
    let mut catalogue = Catalogue::default();
    let floaters = world.floaters.try_map(|floater| Ok(catalogue.add(floater)))?;
    let fluids = world.fluids.iter().filter(|fluid| world.dynamics.bodies.contains(fluid.body));
    let fluids: Vec<_> = fluids.map(|fluid| (catalogue.add(&fluid.floater), fluid)).collect();

    let mut writer = Writer::new(MAGIC, buffer);
    writer.frame(WORLD, &(world.capacities, world.step_count))?;
    writer.frame(MEDIUM, &world.env.medium)?;
    writer.frame(WATER_MOTIONS, &world.env.medium.water_motions())?;
    if world.env.medium.has_living_water() || world.env.medium.last_trail != 0 {
        writer.frame(WATER_LIVES, &(world.env.medium.lives(), world.env.medium.last_trail))?;
    }
    writer.frame(BODIES, &world.dynamics.records())?;
    let targets = world.dynamics.joint_targets();
    if !targets.is_empty() {
        writer.frame(JOINT_TARGETS, &targets)?;
    }
    writer.frame(HULLS, &catalogue.hulls)?;
    writer.frame(FLOATERS, &(catalogue.entries, floaters))?;
    writer.frame(FLUIDS, &fluids)?;
    writer.frame(SOFT_BODIES, &world.soft_bodies)?;
    writer.frame(CHARACTERS, &world.characters)?;
    writer.frame(CROSSINGS, &world.crossings)?;
    writer.frame(HOST_BOATS, &world.env.host_boats)?;
    if world.lines.has_been_used() {
        writer.frame(LINES, &world.lines)?;
    }
    if let Some(cache) = world.dynamics.solver_cache() {
        writer.frame(SOLVER, &cache)?;
    }
    writer.frame(END, &())?;
    Ok(writer.mark.size)
}

/// Builds a new world. `like` gives the capacities to insist on, and hulls and shapes that need no building again.
fn open(like: &World, data: &[u8], trust: Trust) -> Result<World> {
    let frames = Frames::open(MAGIC, "snapshot", data)?;
    memory::ensure(data.len().saturating_mul(GROWTH))?;
    read(like, frames, trust).map_err(|error| match error {
        Error::Other(m3_errorFormat | m3_errorVersion | m3_errorCapacity, _) => error,
        Error::Other(m3_errorUnsupported, _) if require_built_in_world().is_err() => error,
        _ => damaged(error),
    })
}

fn read(like: &World, mut frames: Frames<'_>, trust: Trust) -> Result<World> {
    let (capacities, step_count): (Capacities, u64) = frames.read(WORLD)?;
    Check::new()
        .require(capacities == like.capacities, "it is of a world with other capacities")
        .require(step_count <= i64::MAX as u64, "its step count is out of range")
        .finish()?;
    let mut world = World::with_settings(like.env.medium.gravity, capacities, like.dynamics.tuning);
    (world.step_count, world.env.hulls) = (step_count, like.env.hulls.clone());
    world.env.medium = frames.read(MEDIUM)?;
    // Format 1 has neither the motions nor the boats.
    world.env.medium.set_water_motions(frames.take(WATER_MOTIONS).map(decode).transpose()?)?;
    if let Some((lives, last_trail)) = frames.take(WATER_LIVES).map(decode).transpose()? {
        world.env.medium.last_trail = last_trail;
        world.env.medium.set_lives(lives, &like.env.medium)?;
    }
    world.dynamics.restore(frames.read(BODIES)?, &like.dynamics)?;
    world.dynamics.restore_joint_targets(&frames.take(JOINT_TARGETS).map_or(Ok(Vec::new()), decode)?)?;
    restore_medium(&mut world.env.medium, &world.dynamics)?;
    read_floaters(&mut world, &mut frames, like)?;
    read_soft_bodies_and_characters(&mut world, &mut frames)?;
    world.crossings = frames.read(CROSSINGS)?;
    world.set_host_boats(&frames.take(HOST_BOATS).map_or(Ok(Vec::new()), decode)?)?;
    if let Some(payload) = frames.take(LINES) {
        world.lines = decode(payload)?;
        world.validate_lines()?;
    }
    if let Some(payload) = frames.take(SOLVER).filter(|_| trust == Trust::Everything) {
        world.dynamics.restore_solver(payload)?;
    }
    frames.read::<()>(END)?;
    Check::new().require(frames.is_empty(), "it goes on past its end").finish()?;
    Ok(world)
}

fn restore_medium(medium: &mut Medium, dynamics: &Dynamics) -> Result {
    let mut carriers = medium.dry_regions.pool().iter().map(|(_, region)| region.def.body);
    let are_alive = carriers.all(|body| body.is_null() || dynamics.bodies.contains(body));
    drop(carriers);
    Check::new()
        .also(medium.volumes.validate(M3_MAX_WATER_VOLUMES))
        .also(medium.waters.pool().validate(M3_MAX_WATERS))
        .also(medium.currents.pool().validate(M3_MAX_WATERS))
        .also(medium.winds.pool().validate(M3_MAX_WATERS))
        .also(medium.dry_regions.pool().validate(M3_MAX_WATERS))
        .require(are_alive, "a dry region is carried by a dead body")
        .finish()?;
    medium.restore()
}

fn read_soft_bodies_and_characters(world: &mut World, frames: &mut Frames<'_>) -> Result {
    (world.soft_bodies, world.characters) = (frames.read(SOFT_BODIES)?, frames.read(CHARACTERS)?);
    if !world.soft_bodies.is_empty() {
        require_built_in_world()?;
    }
    world.soft_bodies.validate(world.capacities.soft_bodies)?;
    world.characters.validate(world.capacities.characters)?;
    world.restore_soft_bodies()?;
    world.validate_characters()
}

fn read_floaters(world: &mut World, frames: &mut Frames<'_>, like: &World) -> Result {
    let hulls: Vec<&[u8]> = frames.read(HULLS)?;
    let (entries, pool): (Vec<Entry<'_>>, Pool<_, u32>) = frames.read(FLOATERS)?;
    pool.validate(M3_MAX_FLOATERS)?;
    let floaters = floaters::build(&hulls, entries, &mut world.env.hulls, like)?;
    let floater =
        |index: &u32| floaters.get(*index as usize).cloned().ok_or(Error::invalid("a floater is missing"));
    world.floaters = pool.try_map(floater)?;
    for (index, fluid) in frames.read::<Vec<(u32, BodyFluid)>>(FLUIDS)? {
        world.restore_fluid(fluid, floater(&index)?)?;
    }
    Ok(())
}

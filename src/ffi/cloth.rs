//! Fluid forces on the cloth of another engine.

use std::{mem::MaybeUninit, ptr};

use glam::DVec3;

use super::{
    fluid_forces::m3FluidForcesDef,
    guard::{self, m3World},
    pointers::{self, Array},
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, m3_errorUnsupported, m3Result},
        limits::*,
        types::{Flag, cookie, m3Pos3, m3Vec3},
    },
    forces::{
        Settings,
        cloth::{Cloth, Node, narrow},
        m3FluidReport,
    },
    medium::Medium,
};

const COOKIE: i32 = cookie::<m3ClothState>(97);

/// A host's cloth or soft body at the start of a step. Start from `m3DefaultClothState`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3ClothState {
    /// What the positions are measured from, m; default 0.
    pub origin: m3Pos3,
    /// Of each vertex, along the world's axes, m, within `M3_GEOMETRY_LIMIT`.
    pub positions: *const m3Vec3,
    /// Of each vertex, m/s.
    pub velocities: *const m3Vec3,
    /// Of each vertex, kg; 0 for one that is held, which is told the force at the given state. Default null: each
    /// has `vertexMass`.
    pub masses: *const f32,
    /// Three to a triangle, each under `vertexCount`.
    pub indices: *const u32,
    /// From 1 to `M3_MAX_CLOTH_VERTICES`.
    pub vertex_count: i32,
    /// At most `M3_MAX_CLOTH_TRIANGLES`.
    pub triangle_count: i32,
    /// kg, from 0 to `M3_MASS_LIMIT`; default 0.1.
    pub vertex_mass: f32,
    /// The factor on gravity with which the host moves it; default 1.
    pub gravity_scale: f32,
    /// Whether the triangles enclose a volume, all wound one way, so that it is buoyed; default false.
    pub closed: Flag,
    /// Must be zero.
    pub reserved: [u32; 14],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// Room for the work on one vertex. It needs no initial value, and holds nothing between calls.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct m3ClothScratch {
    /// Private.
    pub opaque: [f64; 40],
}

const _: () = assert!(size_of::<Node>() <= size_of::<m3ClothScratch>());
const _: () = assert!(align_of::<Node>() <= align_of::<m3ClothScratch>());

/// An open cloth with no vertices yet.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultClothState() -> m3ClothState {
    m3ClothState {
        origin: m3Pos3::default(),
        positions: ptr::null(),
        velocities: ptr::null(),
        masses: ptr::null(),
        indices: ptr::null(),
        vertex_count: 0,
        triangle_count: 0,
        vertex_mass: 0.1,
        gravity_scale: 1.0,
        closed: false.into(),
        reserved: [0; _],
        internal_value: COOKIE,
    }
}

impl m3ClothState {
    fn validate(&self) -> Result {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultClothState")
            .position("origin", self.origin)
            .between("vertexCount", self.vertex_count, 1, M3_MAX_CLOTH_VERTICES)
            .between("vertexMass", self.vertex_mass, 0.0, M3_MASS_LIMIT)
            .within("gravityScale", self.gravity_scale, M3_RATIO_LIMIT)
            .reserved(&self.reserved)
            .finish()
    }

    unsafe fn triangles<'a>(&self) -> Result<&'a [[u32; 3]]> {
        let array = Array("indices", "triangleCount", M3_MAX_CLOTH_TRIANGLES);
        let triangles: &[[u32; 3]] = unsafe { array.input(self.indices.cast(), self.triangle_count) }?;
        let in_range = triangles.as_flattened().iter().all(|&index| index < self.vertex_count as u32);
        Check::new().require(in_range, "an index is not below vertexCount").finish().map(|()| triangles)
    }

    unsafe fn nodes<'a>(&self, scratch: *mut m3ClothScratch) -> Result<&'a mut [Node]> {
        let (array, count) = (|name| Array(name, "vertexCount", M3_MAX_CLOTH_VERTICES), self.vertex_count);
        let positions = unsafe { array("positions").input(self.positions, count) }?;
        let velocities = unsafe { array("velocities").input(self.velocities, count) }?;
        let masses =
            unsafe { array("masses").input(self.masses, if self.masses.is_null() { 0 } else { count }) }?;
        let room = unsafe { array("scratch").output(scratch.cast::<Node>(), count) }?;
        let mut check = Check::new();
        for (index, slot) in room.iter_mut().enumerate() {
            let (offset, velocity) = (DVec3::from(positions[index]), DVec3::from(velocities[index]));
            let mass = masses.get(index).copied().unwrap_or(self.vertex_mass);
            check.vector("positions", offset, M3_GEOMETRY_LIMIT).vector(
                "velocities",
                velocity,
                M3_SPEED_LIMIT,
            );
            check.between("masses", mass, 0.0, M3_MASS_LIMIT);
            slot.write(Node::new(DVec3::from(self.origin) + offset, velocity, mass.into()));
        }
        check.finish()?;
        // SAFETY: every node has just been written.
        Ok(unsafe { &mut *(ptr::from_mut::<[MaybeUninit<Node>]>(room) as *mut [Node]) })
    }
}

/// Leaves the name of the water where it is, since a copy would allocate.
unsafe fn borrow_settings<'a>(def: &m3FluidForcesDef) -> Result<(Settings, Option<&'a str>)> {
    let settings = unsafe { m3FluidForcesDef { water_body: ptr::null(), ..*def }.to_settings() }?;
    settings.validate_for_cloth()?;
    if !settings.has_faces() {
        return Err(Error::new(m3_errorUnsupported, "a host's cloth takes only the surface model"));
    }
    Ok((settings, unsafe { pointers::text("waterBody", def.water_body) }?))
}

unsafe fn compute(
    medium: &Medium,
    (state, def): (&m3ClothState, &m3FluidForcesDef),
    dt: f32,
    (scratch, forces): (*mut m3ClothScratch, *mut m3Vec3),
) -> Result<m3FluidReport> {
    Check::new().also(state.validate()).between("dt", dt, 0.0, M3_STEP_LIMIT).finish()?;
    let ((settings, water), triangles) = unsafe { (borrow_settings(def)?, state.triangles()?) };
    let forces = unsafe { Array("forces", "vertexCount", i32::MAX).output(forces, state.vertex_count) }?;
    let nodes = unsafe { state.nodes(scratch) }?;
    let cloth = Cloth {
        medium,
        settings: &settings,
        only_water: water.map(|name| medium.find_water(name)),
        triangles,
        is_closed: state.closed.get(),
        mass: nodes.iter().map(|node| node.mass).sum(),
        time: medium.time,
        h: dt.into(),
    };
    let report = cloth.compute(nodes);
    if dt > 0.0 {
        cloth.stabilise(nodes, medium.gravity.as_dvec3() * f64::from(state.gravity_scale));
    }
    forces.iter_mut().zip(&*nodes).for_each(|(force, node)| _ = force.write(narrow(node.force)));
    Ok(report)
}

/// Fills `forces[i]` with what water and air do to vertex i at the world's time, N, to hold over a step of `dt`.
/// There is no gravity in it, and it is stable at any mass and step. With a `dt` of 0 it is the instantaneous
/// force. `scratch` and `forces` have an element for each vertex.
///
/// `reportOut` may be null. Its sums are those at the given state, and it tells of no crossing. A refusal zeroes
/// the forces. The call changes nothing in the world and allocates nothing, so any number of threads may make it at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_ComputeClothForces(
    world: *const m3World,
    cloth: *const m3ClothState,
    def: *const m3FluidForcesDef,
    dt: f32,
    scratch: *mut m3ClothScratch,
    forces: *mut m3Vec3,
    report_out: *mut m3FluidReport,
) -> m3Result {
    unsafe {
        let report = guard::read("m3World_ComputeClothForces", world, |world| {
            let given = (pointers::input("cloth", cloth)?, pointers::input("def", def)?);
            compute(&world.env.medium, given, dt, (scratch, forces))
        });
        if let (Err(_), Ok(cloth)) = (&report, pointers::input("cloth", cloth))
            && cloth.vertex_count <= M3_MAX_CLOTH_VERTICES
        {
            pointers::fill(forces, cloth.vertex_count, m3Vec3::default());
        }
        let refusal = |result| m3FluidReport { result, ..m3FluidReport::default() };
        pointers::offer(report_out, report.unwrap_or_else(refusal));
        guard::code(report)
    }
}

//! Bodies in calm water, on long waves or in air, with one in each lane, from their states to their reports.
//!
//! A body's state is copied into a bin, and its memory is read where it lies. What bodies tend to share, a floater
//! and a water, is kept in rows, and is written again only when a lane's new body differs from its last.

mod ahead;
mod intake;
mod kernel;
mod meshes;
mod shapes;

use std::{marker::PhantomData, ptr};

use glam::{DVec3, Vec3};

pub use self::{
    ahead::Ahead,
    intake::{Queue, Validate},
};
use self::{
    kernel::StepBin,
    meshes::Meshes,
    shapes::{Balls, Closed},
};
use super::{
    floater::Floater,
    report::m3FluidReport,
    solids::{Capsules, Cuboids, Cylinders, Spheres},
    state::m3FloaterState,
    step::{Ambient, WORDS, m3FloaterMemory},
};
use crate::{
    base::{
        ids::{m3WaterId, m3WaterVolumeId},
        lanes::{BLOCK, Quad, Row},
        simd,
        types::m3Vec3,
    },
    hull::Form,
    medium::{Calm, WaterRef},
};

/// The kinds of hull that have a bin each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Box,
    Sphere,
    /// A sphere about the centre of mass, at a level surface, with no locks.
    Ball,
    Capsule,
    Cylinder,
    /// Or probes.
    Mesh,
}

impl Kind {
    pub const COUNT: usize = Self::Mesh as usize + 1;

    pub fn of(form: Form) -> Self {
        match form {
            Form::Box => Self::Box,
            Form::Sphere { .. } => Self::Sphere,
            Form::Capsule { .. } => Self::Capsule,
            Form::Cylinder { .. } => Self::Cylinder,
            Form::Mesh | Form::Primitive => Self::Mesh,
        }
    }
}

/// The water at one body, but for its depth.
#[derive(Clone, Copy)]
pub struct Bathing {
    pub water: Option<WaterRef>,
    pub normal: Vec3,
    pub flow: Vec3,
    pub density: f32,
    /// What waves add to buoyancy, over the weight displaced.
    pub lean: Option<Vec3>,
}

impl Bathing {
    #[inline(always)]
    pub fn dry(up: Vec3) -> Self {
        Self { water: None, normal: up, flow: Vec3::ZERO, density: 0.0, lean: None }
    }

    #[inline(always)]
    pub fn new(Calm { water, surface, density }: Calm, lean: Option<Vec3>) -> Self {
        Self { water: Some(water), normal: surface.normal, flow: surface.flow, density, lean }
    }

    /// Whether the surface is square to gravity and has no waves.
    #[inline(always)]
    pub fn is_level(&self, ambient: &Ambient) -> bool {
        self.normal == ambient.up && self.lean.is_none()
    }
}

/// A floater's numbers: its centre, radius and half size, its coefficients, and for a mesh its `Bulk`.
pub type FloaterWords = [f32; PRIMITIVE_WORDS + 11];
pub const PRIMITIVE_WORDS: usize = 17;

/// A number for each lane.
#[repr(align(64))]
#[derive(Default)]
struct Rows {
    floater: [Row; PRIMITIVE_WORDS + 11],
    /// Of the body's origin.
    depth: Row,
    density: Row,
    normal: [Row; 3],
    flow: [Row; 3],
    lean: [Row; 3],
    wind: [Row; 3],
}

/// Bodies of one kind.
pub struct Bin<'a> {
    rows: Rows,
    /// Out, for each body.
    histories: [[Quad; WORDS / 4]; BLOCK],
    /// Out: 0, then the force, torque, buoyancy, drag and lift; the centre of buoyancy from the body's origin; the
    /// submerged volume and fraction, the hull's volume and the depth.
    results: [[Quad; 6]; BLOCK],
    pub queue: Queue<'a>,
    /// What the next step fetches as it goes.
    pub ahead: Option<Ahead>,
    kind: Kind,
    floaters: [&'a Floater; BLOCK],
    /// A byte for each axis, as in `m3MotionLocks`.
    locks: [u64; BLOCK],
    waters: [(m3WaterId, m3WaterVolumeId); BLOCK],
    /// Whether any water so far has had a flow.
    has_flow: bool,
    /// A bit a lane.
    in_only_water: u32,
    on_waves: u32,
    can_sleep: u32,
}

#[inline(always)]
fn put(rows: &mut [Row], lane: usize, words: &[f32]) {
    for (row, &word) in rows.iter_mut().zip(words) {
        row[lane] = word;
    }
}

impl<'a> Bin<'a> {
    /// With its first body in every lane.
    pub fn new(kind: Kind, state: &'a m3FloaterState, floater: &'a Floater) -> Self {
        Self {
            rows: Rows { floater: floater.brief.words.map(|word| [word; BLOCK]), ..Rows::default() },
            histories: Default::default(),
            results: Default::default(),
            queue: Queue::new(state),
            ahead: None,
            kind,
            floaters: [floater; _],
            locks: [0; _],
            waters: Default::default(),
            has_flow: false,
            in_only_water: 0,
            on_waves: 0,
            can_sleep: 0,
        }
    }

    /// A body that feels no air needs no wind.
    #[inline(always)]
    pub fn set_body(&mut self, lane: usize, floater: &'a Floater, locks: u64, wind: Option<Vec3>) {
        let lane = lane % BLOCK;
        self.locks[lane] = locks;
        if !ptr::eq(self.floaters[lane], floater) {
            self.set_floater(lane, floater);
        }
        if let Some(wind) = wind {
            put(&mut self.rows.wind, lane, wind.as_ref());
        }
    }

    #[inline(never)]
    fn set_floater(&mut self, lane: usize, floater: &'a Floater) {
        let (lane, (primitive, bulk)) = (lane % BLOCK, floater.brief.words.split_at(PRIMITIVE_WORDS));
        self.floaters[lane] = floater;
        put(&mut self.rows.floater, lane, primitive);
        if self.kind == Kind::Mesh {
            put(&mut self.rows.floater[PRIMITIVE_WORDS..], lane, bulk);
        }
    }

    #[inline(always)]
    pub fn set_water(&mut self, lane: usize, bathing: &Bathing, depth: f32) {
        let (lane, rows) = (lane % BLOCK, &mut self.rows);
        (self.waters[lane], rows.depth[lane], rows.density[lane]) =
            (WaterRef::ids(bathing.water), depth, bathing.density);
        put(&mut rows.normal, lane, bathing.normal.as_ref());
        put(&mut rows.flow, lane, bathing.flow.as_ref());
        if bathing.lean.is_some() || self.on_waves >> lane & 1 != 0 {
            put(&mut rows.lean, lane, bathing.lean.unwrap_or_default().as_ref());
            self.on_waves = self.on_waves & !(1 << lane) | u32::from(bathing.lean.is_some()) << lane;
        }
        self.has_flow |= bathing.flow != Vec3::ZERO;
        self.in_only_water &= !(1 << lane);
    }

    /// For the world's only water, which is the same at every call of this. It leaves the depth as it is.
    #[inline(always)]
    pub fn set_only_water(&mut self, lane: usize, bathing: &Bathing) {
        if self.in_only_water >> lane & 1 == 0 {
            self.enter_only_water(lane, bathing);
        }
    }

    #[inline(always)]
    pub fn set_depth(&mut self, lane: usize, depth: f32) {
        self.rows.depth[lane % BLOCK] = depth;
    }

    #[inline(never)]
    fn enter_only_water(&mut self, lane: usize, bathing: &Bathing) {
        self.set_water(lane, bathing, self.rows.depth[lane]);
        self.in_only_water |= 1 << lane;
    }

    /// Returns a bit for each body that is valid and that one pass served. Nothing counts in the other lanes.
    pub fn compute(&mut self, memories: &[&m3FloaterMemory; BLOCK], ambient: &Ambient) -> u32 {
        let (kind, bin) = (self.kind, self);
        match kind {
            Kind::Box => {
                simd::run(StepBin::<Closed<Cuboids>> { bin, memories, ambient, shapes: PhantomData })
            }
            Kind::Sphere => {
                simd::run(StepBin::<Closed<Spheres>> { bin, memories, ambient, shapes: PhantomData })
            }
            Kind::Ball => simd::run(StepBin::<Balls> { bin, memories, ambient, shapes: PhantomData }),
            Kind::Capsule => {
                simd::run(StepBin::<Closed<Capsules>> { bin, memories, ambient, shapes: PhantomData })
            }
            Kind::Cylinder => {
                simd::run(StepBin::<Closed<Cylinders>> { bin, memories, ambient, shapes: PhantomData })
            }
            Kind::Mesh => simd::run(StepBin::<Meshes> { bin, memories, ambient, shapes: PhantomData }),
        }
    }

    #[inline(always)]
    pub fn report(&self, lane: usize) -> m3FluidReport {
        let words = self.results[lane].as_flattened();
        let vector = |i: usize| m3Vec3 { x: words[i], y: words[i + 1], z: words[i + 2] };
        let center = DVec3::from(self.queue.states[lane].position) + DVec3::from(vector(16));
        let (water, water_volume) = if self.is_wet(lane) { self.waters[lane] } else { Default::default() };
        m3FluidReport {
            // It is 0, and taken from the words so that they are copied four at a time.
            result: words[0].to_bits() as i32,
            force: vector(1),
            torque: vector(4),
            buoyancy: vector(7),
            drag: vector(10),
            lift: vector(13),
            center_of_buoyancy: if words[20] > 0.0 { center } else { DVec3::ZERO }.into(),
            submerged_volume: words[20],
            submerged_fraction: words[21],
            hull_volume: words[22],
            hull_triangles: self.floaters[lane].brief.triangles,
            depth: words[23],
            status: self.floaters[lane].brief.status,
            water,
            water_volume,
            can_sleep: self.can_sleep >> lane & 1 != 0,
            ..m3FluidReport::default()
        }
    }

    #[inline(always)]
    pub fn remember(&self, lane: usize, memory: &mut m3FloaterMemory) {
        memory.words_mut()[..WORDS].copy_from_slice(self.histories[lane].as_flattened());
        if self.is_wet(lane) {
            memory.set_water(self.waters[lane]);
        }
    }

    #[inline(always)]
    fn is_wet(&self, lane: usize) -> bool {
        self.results[lane][5][3] > 0.0
    }
}

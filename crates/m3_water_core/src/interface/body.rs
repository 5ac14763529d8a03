//! One body of the host's engine.

use glam::{BVec3, DVec3, Mat3, Quat, Vec3};

use super::{
    DryRegionId, Floater, Report,
    twin::{Twin, twin_struct},
};
use crate::{
    base::types::m3Vec3,
    forces::{Settings, m3FloaterMemory, m3FloaterState, m3FluidReport, m3LocalWater},
    medium::WATER_DENSITY,
};

twin_struct! {
    /// A body as your engine has it at the start of a step. The default is 1 kg at rest at the origin.
    ///
    /// Tell it what you know. A force that you leave out, such as that of a load or a rope, is inferred from the body's
    /// motion a step or two late.
    #[derive(Copy)]
    pub struct BodyState: m3FloaterState {
        /// Of the body's origin, m.
        pub position: DVec3,
        /// Of length 1, within 1 percent.
        pub rotation: Quat,
        /// Of the centre of mass, m/s.
        pub linear_velocity: Vec3,
        /// Along the world's axes, rad/s.
        pub angular_velocity: Vec3,
        /// Of the floater's hull, for this body; default 1.
        pub scale: Vec3,
        /// kg. At 0, for a body that you drive, it is measured and gets no force.
        pub mass: f32,
        /// The centre of mass in the body's frame, m. It is not scaled.
        pub local_center: Vec3,
        /// In the body's frame, about the centre of mass, kg m². The default, 0, is the hull's own at uniform density.
        pub inertia: Mat3,
        /// The share of gravity that your engine applies to it; default 1.
        pub gravity_scale: f32,
        /// Any other force that you will apply this step, N.
        pub applied_force: Vec3,
        /// Any other torque, N m.
        pub applied_torque: Vec3,
        /// How many substeps your engine holds the force over; default 1.
        pub substeps: usize,
        /// A body that only drifts can sleep once no point of it is faster than this, m/s. The default, 0, is 0.05.
        pub sleep_threshold: f32,
    }
    also {
        /// Whether your engine has put it to sleep. It then keeps its last report, but for `can_sleep`.
        pub asleep: bool,
        /// The world axes along which your engine holds it still.
        pub locked_translation: BVec3,
        /// The world axes about which it does.
        pub locked_rotation: BVec3,
        /// The dry region that it carries, which does not dry its own hull.
        pub own_dry_region: Option<DryRegionId>,
        /// It replaces the environment's waters for this body.
        pub local_water: Option<LocalWater>,
    }
}

/// The water at one body, for a game whose own ocean answers a query for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LocalWater {
    /// A point of the surface.
    pub point: DVec3,
    /// Out of the water, of any length; default +y. With 0 there is no local water.
    pub normal: Vec3,
    /// Of the water there, m/s.
    pub velocity: Vec3,
    /// kg/m³; default 1000.
    pub density: f32,
    /// How many seconds old the answer is. The surface moves on at its velocity for that long.
    pub age: f32,
}

impl Default for LocalWater {
    fn default() -> Self {
        Self { point: DVec3::ZERO, normal: Vec3::Y, velocity: Vec3::ZERO, density: WATER_DENSITY, age: 0.0 }
    }
}

/// What you keep beside each rigid body: its floater and state, what it remembers from step to step, and its report.
///
/// Write `state` before each step, and apply [`report`](Self::report) after it. Clone it for rollback.
#[derive(Clone, Debug)]
pub struct Body {
    /// Where it is, and how it moves.
    pub state: BodyState,
    /// Throttles, deflections, openings and pumps, by the index that each fitting names. It starts with a 0 for each,
    /// and one past the end reads as 0.
    pub controls: Vec<f32>,
    pub(super) floater: Floater,
    pub(super) flood_volumes: Vec<f32>,
    pub(super) part_forces: Vec<m3Vec3>,
    pub(super) memory: m3FloaterMemory,
    pub(super) report: m3FluidReport,
}

impl Body {
    /// A new body, with no water aboard. Its first step reports no crossing.
    pub fn new(floater: &Floater, state: BodyState) -> Self {
        let mut body = Self {
            state,
            controls: Vec::new(),
            floater: floater.clone(),
            flood_volumes: Vec::new(),
            part_forces: Vec::new(),
            memory: m3FloaterMemory::default(),
            report: m3FluidReport::default(),
        };
        body.set_floater(floater);
        body
    }

    /// Its hull and settings.
    pub fn floater(&self) -> &Floater {
        &self.floater
    }

    /// Changes its hull or its settings. It keeps its controls, and the water in the compartments that it still has.
    pub fn set_floater(&mut self, floater: &Floater) {
        let settings = &floater.shared.settings;
        self.controls.resize(self.controls.len().max(control_count(settings)), 0.0);
        self.flood_volumes.resize(settings.flooding.compartments.len(), 0.0);
        self.part_forces.resize(settings.part_count(), m3Vec3::default());
        self.floater = floater.clone();
    }

    /// Of its last step.
    pub fn report(&self) -> Report {
        Report::of(&self.report)
    }

    /// The force of each lift surface and then of each thruster in its last step, N.
    pub fn part_forces(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.part_forces.iter().map(|&force| force.into())
    }

    /// The water in each compartment, m³.
    pub fn flood_volumes(&self) -> &[f32] {
        &self.flood_volumes
    }

    /// The same, to fill or to drain them.
    pub fn flood_volumes_mut(&mut self) -> &mut [f32] {
        &mut self.flood_volumes
    }

    /// Call it when you teleport the body, or the jump is taken for a force on it.
    pub fn forget_motion(&mut self) {
        self.memory.forget_motion();
    }

    /// Its pointers stay null, as the pipeline asks its host for the arrays.
    pub(super) fn record(&self) -> m3FloaterState {
        let state = &self.state;
        let locks: [[bool; 3]; 2] = [state.locked_translation.into(), state.locked_rotation.into()];
        m3FloaterState {
            floater: self.floater.id,
            motion_locks: bytemuck::cast(locks.map(|axes| axes.map(u8::from))),
            control_count: self.controls.len().record(),
            part_capacity: self.part_forces.len().record(),
            compartment_count: self.flood_volumes.len().record(),
            own_dry_region: state.own_dry_region.map(|region| region.record()).unwrap_or_default(),
            local_water: state.local_water.map_or(m3FloaterState::default().local_water, |water| {
                m3LocalWater {
                    point: water.point.into(),
                    normal: water.normal.into(),
                    velocity: water.velocity.into(),
                    density: water.density,
                    age: water.age,
                }
            }),
            ..state.record()
        }
    }
}

/// One more than the highest index that a fitting names.
fn control_count(settings: &Settings) -> usize {
    let foils = settings.lift_surfaces.iter().map(|surface| surface.control);
    let thrusters = settings.thrusters.iter().map(|thruster| thruster.control.max(thruster.steering_control));
    let openings = settings.flooding.openings.iter().map(|opening| opening.control);
    let pumps = settings.flooding.pumps.iter().map(|pump| pump.control);
    foils.chain(thrusters).chain(openings).chain(pumps).max().map_or(0, |highest| highest as usize + 1)
}

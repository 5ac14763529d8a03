//! What a body's step does to a water that has wakes.

use glam::{DVec3, Mat3, Vec3};

use super::{
    floater::Floater, memory::m3FloaterMemory, report::m3FluidReport, state::m3FloaterState,
    terms::wave_making,
};
use crate::{
    base::{
        error::m3_success,
        ids::Id,
        math::{Matrix3, Real, Sym3, smoothstep},
    },
    medium::{Displacement, Medium, Stir},
};

/// A body makes no waves while it goes in or out slower than the first, and along slower than the second, m/s.
const QUIET: (f32, f32) = (0.003, 0.25);

/// The stirs of one step.
pub struct Stirs<'a> {
    medium: &'a Medium,
    dt: f32,
    pub list: Vec<Stir>,
    pub last_trail: u32,
}

impl<'a> Stirs<'a> {
    pub fn new(medium: &'a Medium, dt: f32) -> Self {
        Self { medium, dt, list: Vec::new(), last_trail: medium.last_trail }
    }

    /// `report` is the one for this state. Numbers that are out of range make no ring.
    #[inline]
    pub fn add(
        &mut self,
        floater: &Floater,
        state: &m3FloaterState,
        report: &m3FluidReport,
        memory: &mut m3FloaterMemory,
    ) {
        if report.result != m3_success || !floater.feels_water {
            return;
        }
        let volume = report.submerged_volume;
        let before = std::mem::replace(&mut memory.wake_mut().volume, -volume.abs());
        let change = if before.is_sign_negative() { volume + before } else { 0.0 };
        if volume == 0.0 && change == 0.0 {
            return;
        }
        let (water, center) = match volume {
            0.0 => (memory.water().0, state.position.into()),
            _ => (report.water, DVec3::from(report.center_of_buoyancy)),
        };
        let flow =
            (!water.is_null() && center.is_finite()).then(|| self.medium.flow_for_wakes(water, center));
        let Some(flow) = flow.flatten() else { return };
        let velocity = Vec3::from(state.linear_velocity) - flow;
        let area = report.hull_volume / (floater.reach() * Vec3::from(state.scale).abs().max_element());
        if change.abs() <= QUIET.0 * self.dt * area && velocity.length_squared() <= QUIET.1 * QUIET.1 {
            return;
        }
        let gravity = self.medium.gravity.length();
        let density = Vec3::from(report.buoyancy).length() / (gravity * volume);
        let lifted = -Vec3::from(report.lift).dot(self.medium.down) / (gravity * density);
        let body = Displacement {
            center,
            velocity,
            spread: spread_of(floater, state),
            depth: report.depth,
            volume,
            change,
            lifted: if lifted > 0.0 { lifted.min(report.hull_volume) } else { 0.0 },
            resistance: wave_resistance(floater, state, report, velocity, gravity),
            pierces: report.submerged_fraction < 1.0,
        };
        let trail = &mut memory.wake_mut().trail;
        if *trail == 0 {
            self.last_trail = self.last_trail.wrapping_add(1).max(1);
            *trail = self.last_trail;
        }
        let mut stir = self.medium.stir_of(water, flow, &body);
        stir.trail = *trail;
        self.list.push(stir);
    }
}

/// Whether a wake would move a sleeper, whose last report this is.
pub fn is_in_wake(
    medium: &Medium,
    floater: &Floater,
    state: &m3FloaterState,
    report: &m3FluidReport,
    memory: &m3FloaterMemory,
) -> bool {
    let center = DVec3::from(state.position)
        + state.rotation.unit() * (floater.extent.centroid * DVec3::from(state.scale));
    floater.feels_water
        && medium.is_in_wake(report.water, center, memory.flood().wake.trail, || spread_of(floater, state))
}

/// In the world's axes.
fn spread_of(floater: &Floater, state: &m3FloaterState) -> Sym3<f32> {
    let axes = Matrix3::splat(0.0, Mat3::from_quat(glam::Quat::from(state.rotation).normalize()));
    Sym3::from(floater.extent.spread).narrow().scaled(Vec3::from(state.scale).into()).in_axes(&axes)
}

/// A vessel's wave resistance, as the volume of water that weighs so much, and how far that falls short of the truth, from 0
/// to 1. Its table has nothing for a blunt bow, or for going sideways.
fn wave_resistance(
    floater: &Floater,
    state: &m3FloaterState,
    report: &m3FluidReport,
    velocity: Vec3,
    gravity: f32,
) -> [f32; 2] {
    let Some((vessel, _)) = floater.vessel() else { return [0.0, 1.0] };
    let long = vessel.frame.section_axes()[0];
    let along = Vec3::from(state.scale) * vessel.frame.axes[long];
    let length = (vessel.ends[1] - vessel.ends[0]) * vessel.frame.size * along.length();
    let speed = velocity.dot(glam::Quat::from(state.rotation).normalize() * along.normalize());
    let (draft, _) = &vessel.draft_at(report.submerged_fraction.held(0.0, 1.0));
    let share = wave_making::resistance(&draft.wave_resistance, speed.abs() / (gravity * length).sqrt());
    let bluntness = smoothstep((draft.form.bluffness[long][usize::from(speed >= 0.0)] - 0.35) / 0.4);
    let leeway = smoothstep((0.95 - speed.abs() / velocity.length()) / 0.4);
    [share * report.submerged_volume, bluntness.max(leeway)]
}

//! The law of `world/steadying.rs` for a host, which tells us of no contacts and has one factor for a whole inertia.
//!
//! A float is seen to be held when its velocity is not what the known forces would have made it.

use glam::{DVec3, Mat3, Vec3};

use super::{member::m3Member, track::Track};
use crate::{
    base::limits::M3_RATIO_LIMIT,
    forces::{Survey, m3FloaterState, m3FluidReport},
    world::steadying::{LIGHT, TURNING_SHARE, steady_mass},
};

/// A contact opens and closes, so a float stays steadied for this long after it was last seen held, s.
const HOLD: f32 = 0.25;
/// A scale follows only a change of this ratio, since an engine may be slow to take it.
const HYSTERESIS: f32 = 1.25;
/// A host's solver takes no more sweeps for a light body, so a float gets this share of the mass that it displaces.
const LOAD_SHARE: f64 = 0.25;
/// Its inertia is this many times what the water's damping and stiffness add in an implicit step.
const STEP_MARGIN: f64 = 4.0;
/// But no more than this many times what it would be if the load were part of it.
const MOST_TURNING: f64 = 2.0;

#[inline(always)]
pub(super) fn is_light(state: &m3FloaterState, report: &m3FluidReport, gravity: f32) -> bool {
    let most = LIGHT as f32 * state.mass * gravity;
    Vec3::from(report.buoyancy).length_squared() > most * most
}

/// Whether more than its own weight held it down in the last step, which took `dt`.
pub(super) fn was_held(
    track: &Track,
    member: &m3Member,
    state: &m3FloaterState,
    gravity: DVec3,
    dt: f32,
) -> bool {
    let mass = f64::from(state.mass * member.mass_scale);
    let weight = gravity * (mass * f64::from(state.gravity_scale));
    let known = weight + DVec3::from(member.force) + DVec3::from(state.applied_force);
    let change = DVec3::from(state.linear_velocity) - DVec3::from(track.velocity);
    let unknown = change * (mass / f64::from(dt)) - known;
    unknown.dot(gravity) > f64::from(state.mass) * gravity.length_squared()
}

/// Returns whether the scales have changed. The survey's state is valid, and `report` is of the last step.
pub(super) fn steady(
    track: &mut Track,
    member: &mut m3Member,
    survey: Survey<'_>,
    report: &m3FluidReport,
    (is_held, dt): (bool, f32),
) -> bool {
    track.held_for = if is_held { HOLD } else { track.held_for - dt };
    if track.held_for <= 0.0 {
        return release(member);
    }
    let (mass_scale, inertia_scale) = scales(survey, report, dt);
    let is_near = |a: f32, b: f32| a.max(b) < HYSTERESIS * a.min(b);
    if !is_held || is_near(mass_scale, member.mass_scale) && is_near(inertia_scale, member.inertia_scale) {
        return false;
    }
    member.mass_scale = mass_scale;
    member.inertia_scale = inertia_scale;
    true
}

/// Returns whether it was steadied.
pub(super) fn release(member: &mut m3Member) -> bool {
    let was_steadied = member.is_steadied();
    member.mass_scale = 1.0;
    member.inertia_scale = 1.0;
    was_steadied
}

/// Of the mass, and of the inertia.
fn scales(survey: Survey<'_>, report: &m3FluidReport, dt: f32) -> (f32, f32) {
    let state = survey.state;
    let own_mass = f64::from(state.mass);
    let gravity = survey.medium.gravity.as_dvec3().length();
    let lift = DVec3::from(report.buoyancy).length();
    let loading = lift / gravity / own_mass;
    let reach = survey.floater.reach() * Vec3::from(state.scale).abs().max_element();
    let mass_scale = (steady_mass(lift, gravity, reach.into(), dt) / own_mass).max(LOAD_SHARE * loading);

    let resistance = |dt| survey.turning_resistance(dt).map_or(DVec3::ZERO, |it| it.diagonal());
    let added = resistance(0.0);
    let wanted = added * TURNING_SHARE + (resistance(dt) - added) * STEP_MARGIN;
    let own = Mat3::from(state.inertia).as_dmat3().diagonal();
    let lacking = DVec3::select(own.cmpgt(DVec3::ZERO), wanted / own, DVec3::ZERO).max_element();
    let inertia_scale = lacking.min(MOST_TURNING * loading).max(mass_scale);
    let bounded = |scale: f64| (scale as f32).clamp(1.0, M3_RATIO_LIMIT);
    (bounded(mass_scale), bounded(inertia_scale))
}

/// The body as the engine will step it, but for the weight of the added mass.
pub(super) fn steadied(state: &m3FloaterState, member: &m3Member) -> m3FloaterState {
    m3FloaterState {
        mass: state.mass * member.mass_scale,
        inertia: (Mat3::from(state.inertia) * member.inertia_scale).into(),
        gravity_scale: state.gravity_scale / member.mass_scale,
        ..*state
    }
}

/// What cancels that weight.
pub(super) fn counterweight(state: &m3FloaterState, member: &m3Member, gravity: Vec3) -> DVec3 {
    gravity.as_dvec3() * f64::from(state.gravity_scale * state.mass * (1.0 - member.mass_scale))
}

//! What the vessel model adds to a hull's faces. It is found once a step, at the starting state, and is then linear in
//! the motion.

mod attitude;
mod cuts;
mod inertia;
mod soundings;
mod strips;

use self::{
    attitude::{Attitude, Placement},
    inertia::Hydrodynamics,
    soundings::{Soundings, sound},
    strips::{StripJob, Strips},
};
use super::hull::HullJob;
use crate::{
    base::{
        math::{Real, Spatial, Sym3, Sym6, Twist, V3, Wrench, smoothstep},
        simd,
    },
    forces::{
        loads::HullLoads,
        terms::{friction, hull_lift, munk, wave_making},
    },
    hull::vessel::{Matrix6, Vessel},
};

/// Under this speed, m/s, resistance is linear.
const RESTING: f32 = 1e-6;

/// How a vessel's wet faces meet the water.
#[derive(Clone, Copy)]
pub struct Flow {
    /// What a normal is multiplied by, for pressure drag.
    pub streamlining: Sym3<f32>,
    /// In place of `skinDrag`.
    pub friction: f32,
    /// Of the faces' own wave damping, which serves a hull that is not upright.
    pub wave_share: f32,
}

impl Flow {
    /// As on the surface model, for a hull that is wet between its sections alone.
    pub fn plain(friction: f32) -> Self {
        Self { streamlining: Sym3::diagonal(V3::all(1.0)), friction, wave_share: 1.0 }
    }
}

#[derive(Clone, Copy)]
pub struct VesselLoads {
    pub flow: Flow,
    /// Each at the starting motion, with how it falls as that grows.
    lift: (Wrench<f32>, Sym6<f32>),
    drag: Wrench<f32>,
    pub radiation: Sym6<f32>,
    /// The line that resistance acts along, and its rate.
    resistance: (Spatial<f32>, f32),
}

/// A vessel whose sections are in the water.
pub struct Afloat<'a> {
    vessel: &'a Vessel,
    placement: Placement,
    attitude: Attitude,
    strips: Strips,
    /// How fast the water turns under it, and how fast that changes.
    swell: [V3<f32>; 2],
    /// 1 while the tables of its drafts hold.
    uprightness: f32,
    pub flow: Flow,
}

impl<'a> Afloat<'a> {
    /// `None` if it is dry, or no vessel.
    #[inline(never)]
    pub fn new(job: &HullJob<'_, 'a>) -> Option<Self> {
        let (vessel, sections) = job.placed.floater.vessel()?;
        let body = job.placed.body;
        let placement = Placement::new(vessel, body);
        let water = &mut Soundings::default();
        let (attitude, rolling) = sound(job, vessel, sections, &placement, water)?;
        let deep = vessel.deep_added_mass().unpacked().linear;
        let mass_along = |way: V3<f32>| deep.apply(placement.in_frame(way)).dot(placement.in_frame(way));
        let slenderness = [attitude.side, attitude.up]
            .map(|way| hull_lift::slenderness(mass_along(attitude.axis), mass_along(way)));
        let gravity = job.placed.ambient.gravity;
        let motion = body.motion;
        let strips =
            simd::run(StripJob { sections, attitude: &attitude, water, motion, slenderness, gravity })?;
        let uprightness = smoothstep((placement.axes[1].dot(attitude.normal) - 0.5) / 0.35);
        let [pitch, roll] = [attitude.axis, attitude.side].map(|way| way.cross(attitude.normal));
        let swell = [
            pitch * strips.pitch_rate + roll * rolling[0],
            pitch * strips.pitch_acceleration + roll * rolling[1],
        ];

        let form = vessel.form_at(strips.wet_share);
        let velocity = motion.of_point(body.shape.centroid) - strips.flow;
        let long = vessel.frame.section_axes()[0];
        let bluffness = [0, 1, 2]
            .map(|axis| form.bluffness[axis][usize::from(velocity.dot(placement.axes[axis]) >= 0.0)]);
        let outer = |axis: usize| Sym3::outer(placement.axes[axis], friction::streamlining(bluffness[axis]));
        let speed = Spatial::new(velocity, motion.angular).top_speed(0.5 * body.shape.radius);
        let friction = friction::coefficient(
            job.coefficients.skin_drag,
            speed,
            strips.wet_length,
            form.stoutness,
            bluffness[long],
        );
        let wave_share = if vessel.given.is_some() { 0.0 } else { 1.0 - uprightness };
        let flow = Flow {
            streamlining: outer(0) + outer(1) + outer(2),
            friction: friction * strips.pile_up,
            wave_share,
        };
        Some(Self { vessel, placement, attitude, strips, swell, uprightness, flow })
    }

    /// Takes the density and the wet volume from what the faces found, and gives them the added mass.
    #[inline(never)]
    pub fn loads(&self, job: &HullJob<'_, '_>, hull: &mut HullLoads<f32>) -> VesselLoads {
        let Self { strips, attitude, .. } = self;
        let (body, ambient, wet) = (job.placed.body, job.placed.ambient, hull.immersion);
        let share = (wet.volume / body.shape.volume).min(1.0);
        let density = (wet.mass * wet.volume.safe_inverse()).max(0.0);
        // The sections do not see walls.
        let strip_density = density * (1.5 * share / strips.wet_share).min(1.0);
        let draft = &self.vessel.draft_at(share);
        let afloat = self.uprightness * attitude.levelness * smoothstep((1.0 - share) * 5.0);
        let Hydrodynamics { added_mass: at_rest, damping } =
            self.hydrodynamics(job, draft, share, density, afloat);
        let level =
            |of: Spatial<f32>| Spatial::new(of.linear.across(body.up), body.up * of.angular.dot(body.up));
        let planing = afloat * strips.planing;
        let mut added_mass = at_rest;
        if planing > 0.0 && self.vessel.given.is_none() {
            // A hull that planes is wet only aft, which its tables do not know.
            let at_speed =
                Matrix6(at_rest.to_array()).seen_through(level) + strips.added_mass * strip_density;
            added_mass = at_rest * (1.0 - planing) + at_speed * planing;
        }
        hull.resistance.added += added_mass;

        let motion = Spatial::new(body.motion.linear - strips.flow, body.motion.angular - self.swell[0]);
        // The water that a displacing hull moves lies with the surface, and turns with it only in yaw.
        let displacing = afloat - planing;
        let turning = level(munk::load(&added_mass, level(motion))) * displacing
            + munk::load(&added_mass, motion) * (1.0 - displacing);
        let steadiness = munk::steadiness(&(body.mass_matrix(0.0) + added_mass), turning, motion, ambient.dt);
        let diffraction = added_mass.apply(Spatial::new(V3::default(), self.swell[1]));
        let relief = strips.relief * job.coefficients.buoyancy;
        let lift = (strips.lift + relief) * strip_density + turning * steadiness + diffraction;

        let waves = wave_making::resistance(&draft.0.wave_resistance, strips.froude) * self.uprightness;
        let resistance = waves * ambient.gravity * wet.mass.max(0.0) * job.coefficients.wave_damping
            + strips.transom_drag * strip_density * job.coefficients.drag;
        let way = Spatial::at(wet.moment * wet.volume.safe_inverse(), attitude.axis);
        let rate = resistance / strips.speed.abs().max(RESTING);
        let drag = way * (-rate * way.dot(motion)) - damping.apply(motion);
        VesselLoads {
            flow: self.flow,
            lift: (lift, strips.damping * strip_density),
            drag,
            radiation: damping,
            resistance: (way, rate),
        }
    }
}

impl VesselLoads {
    /// For a `change` of the motion. It returns the lift.
    pub fn add(&self, change: Twist<f32>, hull: &mut HullLoads<f32>) -> Wrench<f32> {
        let damping = self.radiation + Sym6::outer(self.resistance.0, self.resistance.1);
        hull.resistance.drag += self.drag - damping.apply(change);
        hull.resistance.damping += damping + self.lift.1;
        self.lift.0 - self.lift.1.apply(change)
    }
}

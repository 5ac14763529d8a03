//! The step of a set of lines. It is backward Euler: each line's pull `F` is the one that it has where its ends come to,
//!
//! ```text
//! span(F) - beta (stretch(F) - stretch(F0)) = d0 + dt u(F)
//! ```
//!
//! `d0` is the span at the start and `u` the velocity of end A from end B at the end, under all forces. `F0` is the pull
//! at rest over `d0`, and `beta = tau / (tau + dt)` damps the stretch with the time `tau` (Kelvin-Voigt).
//!
//! The lines are solved in turn until none changes. Each takes its ends to yield alike in all directions, and no less
//! than they do. That keeps it in a plane, and no sweep overshoots.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3};

use super::{
    catenary::Catenary,
    def::{m3LineDef, m3LineReport},
    end::{End, Load},
    line::{Line, Plane},
};
use crate::{
    base::{limits::M3_FORCE_LIMIT, types::m3Vec3},
    medium::Medium,
};

const MOST_SWEEPS: usize = 64;
/// A pull that would change by less than this share is left as it is.
const SETTLED: f64 = 1e-6;

/// Bodies and the lines between them, for one step. Each body has a key, of the caller's choosing.
pub struct Rigging<'a, Key> {
    medium: &'a Medium,
    dt: f64,
    /// Where each body is in `bodies`.
    places: BTreeMap<Key, usize>,
    bodies: Vec<(End, Load)>,
    ties: Vec<Tie>,
}

struct Tie {
    catenary: Catenary,
    up: DVec3,
    /// `d0 - beta stretch(F0)`
    start: DVec3,
    /// For end A and end B: its body's place, and its arm from that body's centre of mass.
    holds: [Option<(usize, DVec3)>; 2],
    /// The target that was last solved for, and the pull that met it.
    solved: Option<(DVec3, DVec2)>,
    forces: [DVec3; 2],
}

impl<'a, Key: Copy + Ord> Rigging<'a, Key> {
    /// A `dt` of 0 gives the pulls at rest.
    pub fn new(medium: &'a Medium, dt: f64) -> Self {
        Self { medium, dt, places: BTreeMap::new(), bodies: Vec::new(), ties: Vec::new() }
    }

    /// `def` has passed its checks, and the two bodies differ.
    pub fn add(&mut self, def: &m3LineDef, body_a: (Key, End), body_b: Option<(Key, End)>) {
        let point_a = body_a.1.motion.point(def.local_point_a.into());
        let point_b = body_b.map(|(_, end)| end.motion.point(def.local_point_b.into()));
        let line = Line::new(self.medium, def, point_a, point_b);
        let holds = [Some((body_a, point_a)), body_b.zip(point_b)].map(|held| {
            let ((key, end), point) = held?;
            let place = *self.places.entry(key).or_insert_with(|| {
                self.bodies.push((end, Load::NONE));
                self.bodies.len() - 1
            });
            Some((place, point - end.center))
        });
        // What hangs from the bottom moves with end A, and a free line is shared by its ends.
        let mass = f64::from(def.mass_per_meter) * line.catenary.hanging(line.pull);
        let shares = if line.catenary.has_bottom { [1.0, 0.0] } else { [0.5; 2] };
        for (hold, share) in holds.into_iter().zip(shares).filter(|_| self.dt > 0.0) {
            let Some((place, _)) = hold else { continue };
            self.bodies[place].1.mass += mass * share;
        }
        let damping_time = f64::from(def.damping_time);
        let beta = if self.dt > 0.0 { damping_time / (damping_time + self.dt) } else { 0.0 };
        self.ties.push(Tie {
            catenary: Catenary { compliance: line.catenary.compliance * (1.0 - beta), ..line.catenary },
            up: line.plane.up,
            start: line.ends[0] - line.ends[1] - line.plane.in_world(line.catenary.stretch(line.pull)) * beta,
            holds,
            solved: None,
            forces: [DVec3::ZERO; 2],
        });
    }

    pub fn solve(&mut self) {
        for _ in 0..MOST_SWEEPS {
            let mut has_changed = false;
            for tie in &mut self.ties {
                has_changed |= tie.relax(&mut self.bodies, self.dt);
            }
            if !has_changed {
                break;
            }
        }
    }

    /// For each body, the force and the torque to hold over the step at its centre of mass.
    pub fn loads(&self) -> impl Iterator<Item = (Key, DVec3, DVec3)> {
        self.places.iter().map(|(&key, &place)| {
            let (end, load) = &self.bodies[place];
            let (force, torque) = end.wrench(load, self.dt);
            (key, bounded(force), bounded(torque))
        })
    }

    /// In the order in which the lines were added.
    pub fn reports(&self) -> impl Iterator<Item = m3LineReport> {
        self.ties.iter().map(|tie| {
            let pull = tie.solved.map_or(DVec2::ZERO, |(_, pull)| pull);
            let [force_a, force_b] = tie.forces.map(bounded);
            m3LineReport {
                force_a: m3Vec3::from(force_a),
                force_b: m3Vec3::from(force_b),
                tension: force_a.length().max(force_b.length()) as f32,
                length_on_bottom: (tie.catenary.length - tie.catenary.hanging(pull)) as f32,
                reserved: [0; _],
            }
        })
    }
}

impl Tie {
    /// Returns whether its pull changed.
    fn relax(&mut self, bodies: &mut [(End, Load)], dt: f64) -> bool {
        let mut span = self.start;
        let mut give = 0.0;
        for (hold, sign) in self.holds.into_iter().zip([1.0, -1.0]) {
            let Some((place, arm)) = hold else { continue };
            let end = bodies[place].0.under(&bodies[place].1, dt);
            span += end.velocity_after(dt, arm) * (sign * dt);
            give += end.mobility_at(arm) * (dt * dt);
        }
        let target = span - self.forces[0] * give;
        let softness = self.catenary.length * self.catenary.compliance + give;
        let is_settled =
            |(before, pull): (DVec3, DVec2)| target.distance(before) <= SETTLED * softness * pull.length();
        if self.solved.is_some_and(is_settled) {
            return false;
        }
        let plane = Plane::new(target, self.up);
        let pull = self.catenary.pull(plane.span, give, self.solved.map(|(_, pull)| pull));
        let forces = [-plane.in_world(pull), plane.in_world(self.catenary.at_foot(pull))];
        for (index, hold) in self.holds.into_iter().enumerate() {
            let Some((place, arm)) = hold else { continue };
            bodies[place].1.replace(arm, self.forces[index], forces[index]);
        }
        self.solved = Some((target, pull));
        self.forces = forces;
        true
    }
}

/// Several inputs at their limits at once can take a force past any range.
fn bounded(force: DVec3) -> DVec3 {
    if force.is_finite() { force.clamp_length_max(M3_FORCE_LIMIT.into()) } else { DVec3::ZERO }
}

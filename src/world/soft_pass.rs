//! The soft bodies' part of a step: each substep, the fluids act on the particles and the solver moves them.

use glam::DVec3;

use super::{Soft, World, m3WaterEvent};
use crate::{
    base::{
        ids::{m3SoftBodyId, m3WaterId},
        types::m3Pos3,
    },
    dynamics::{Holder, Point, SoftSolver, Step},
    forces::{
        CLEARANCE, Settings,
        cloth::{self, Cloth, Node},
        m3_enteredWater, m3_leftWater, m3_statusNoHull, m3FluidReport,
    },
    medium::{Medium, m3WaterSample},
};

/// What a plain particle is buoyed as, kg/m3.
const PARTICLE_DENSITY: f64 = 1000.0;
/// How fast, per second, the world's wind pulls a plain particle along.
const WIND_RATE: f64 = 0.5;
/// A surface in a fluid takes at least this many substeps a second, or its edges could not hold it. It is just
/// under 240, so that the float nearest 1/60 s takes four.
const LEAST_RATE: f64 = 239.0;
/// A flat cloth in a wind along it would stand like a board for ever. This unevenness, m/s2, lets it buckle.
const FLAW: f64 = 1e-6;

impl World {
    pub(super) fn pass_soft_bodies(&mut self, step: &Step) {
        self.anchored_groups().iter().for_each(|group| self.step_group(group, step));
    }

    /// The soft bodies that are anchored to one another, each group by ascending slot.
    fn anchored_groups(&self) -> Vec<Vec<m3SoftBodyId>> {
        let slots = self.soft_bodies.iter().last().map_or(0, |(id, _)| id.index1 as usize + 1);
        let mut parents: Vec<usize> = (0..slots).collect();
        let root = |parents: &[usize], id: m3SoftBodyId| {
            let line = std::iter::successors(Some(id.index1 as usize), |&at| {
                Some(parents[at]).filter(|&up| up != at)
            });
            line.last().unwrap_or(0)
        };
        for (id, soft) in self.soft_bodies.iter() {
            for anchor in &soft.body.anchors {
                if let Holder::Soft(other, _) = anchor.holder {
                    let (a, b) = (root(&parents, id), root(&parents, other));
                    parents[a.max(b)] = a.min(b);
                }
            }
        }
        let mut groups = vec![Vec::new(); slots];
        self.soft_bodies.iter().for_each(|(id, _)| groups[root(&parents, id)].push(id));
        groups.retain(|group| !group.is_empty());
        groups
    }

    fn step_group(&mut self, group: &[m3SoftBodyId], step: &Step) {
        let bodies: Vec<_> = group.iter().map(|&id| (id, &self.soft_bodies[id].body)).collect();
        let has_surface = group.iter().any(|&id| self.soft_bodies[id].surface_settings().is_some());
        let least = if has_surface { (step.dt * LEAST_RATE).ceil() as u32 } else { 1 };
        let substeps = step.substeps.max(least);
        let h = step.dt / f64::from(substeps);
        let mut solver = SoftSolver::new(&self.dynamics, &bodies, step.dt, substeps);
        let (mut nodes, mut reports) = (Vec::new(), vec![m3FluidReport::default(); group.len()]);
        for done in 1..=substeps {
            let time = self.env.medium.time - h * f64::from(substeps - done);
            for (index, &id) in group.iter().enumerate() {
                let launch = Launch { medium: &self.env.medium, soft: &self.soft_bodies[id], time, h };
                reports[index] = launch.run(solver.points_of(index), &mut nodes);
            }
            solver.substep(&self.dynamics, &bodies, f64::from(done) / f64::from(substeps));
        }
        let is_sound = solver.land(&mut self.dynamics);
        for (index, &id) in group.iter().enumerate() {
            let soft = &mut self.soft_bodies[id];
            for (particle, point) in soft.body.particles.iter_mut().zip(solver.points_of(index)) {
                (particle.position, particle.velocity) = if is_sound {
                    (point.position, point.velocity)
                } else {
                    (particle.position, DVec3::ZERO)
                };
            }
            soft.note_crossing(
                &self.env.medium,
                if is_sound { reports[index] } else { m3FluidReport::default() },
            );
            self.crossings.push(
                soft.report.crossing,
                m3WaterEvent { soft_body_id: id, ..m3WaterEvent::of(&soft.report) },
            );
        }
    }
}

impl Soft {
    /// `None` if its particles are plain, as a rope's always are.
    fn surface_settings(&self) -> Option<&Settings> {
        self.settings.as_deref().filter(|it| it.has_faces() && !self.body.frame.triangles.is_empty())
    }

    fn only_water(&self, medium: &Medium) -> Option<m3WaterId> {
        Some(medium.find_water(self.settings.as_ref()?.water_body.as_ref()?))
    }

    /// Takes the report of the step, and adds how the deepest particle stands at its end.
    fn note_crossing(&mut self, medium: &Medium, mut report: m3FluidReport) {
        let mut deepest = (0, m3WaterSample { depth: f32::MIN, ..m3WaterSample::default() });
        if medium.has_water() {
            let points: Vec<m3Pos3> =
                self.body.particles.iter().map(|particle| particle.position.into()).collect();
            medium.sample_some_water(self.only_water(medium), medium.time, &points, |index, sample| {
                if sample.is_over_floor() && sample.depth > deepest.1.depth {
                    deepest = (index, sample);
                }
            });
        }
        let (particle, sample) = (self.body.particles[deepest.0], deepest.1);
        let was_wet = self.is_wet == Some(true);
        let is_wet = sample.depth > if was_wet { -CLEARANCE } else { 0.0 };
        report.depth = medium
            .open_depth(self.only_water(medium), &sample, particle.position, medium.time)
            .max(0.0) as f32;
        if is_wet {
            (report.water, report.water_volume) = (sample.water, sample.water_volume);
        } else if was_wet {
            (report.water, report.water_volume) = (self.report.water, self.report.water_volume);
        }
        if self.is_wet == Some(!is_wet) {
            let under = if sample.has_water { f64::from(sample.depth) } else { 0.0 };
            report.crossing = if is_wet { m3_enteredWater } else { m3_leftWater };
            report.crossing_point = (particle.position - medium.down.as_dvec3() * under).into();
            report.crossing_speed = particle.velocity.distance(sample.velocity.into()) as f32;
        }
        (self.report, self.is_wet) = (report, Some(is_wet));
    }
}

/// Gives a body's free points their velocity for a substep.
struct Launch<'a> {
    medium: &'a Medium,
    soft: &'a Soft,
    time: f64,
    h: f64,
}

impl Launch<'_> {
    fn run(&self, points: &mut [Point], nodes: &mut Vec<Node>) -> m3FluidReport {
        let (medium, body) = (self.medium, &self.soft.body);
        let gravity = medium.gravity.as_dvec3() * f64::from(body.def.gravity_scale);
        let Some(settings) = self.soft.surface_settings() else {
            let wind = medium.world_wind.velocity(medium.time).map(|wind| wind.as_dvec3());
            points
                .iter_mut()
                .filter(|point| point.is_free())
                .for_each(|point| self.plain(point, gravity, wind));
            let status = if body.frame.triangles.is_empty() { m3_statusNoHull } else { 0 };
            return m3FluidReport { status, ..m3FluidReport::default() };
        };
        let mass = f64::from(body.def.particle_mass);
        nodes.clear();
        nodes.extend(points.iter().map(|point| Node::new(point.position, point.velocity, mass)));
        let cloth = Cloth {
            medium,
            settings,
            only_water: self.soft.only_water(medium),
            triangles: &body.frame.triangles,
            is_closed: body.frame.is_closed,
            mass: mass * points.len() as f64,
            time: self.time,
            h: self.h,
        };
        let report = cloth.compute(nodes);
        if body.def.pressure > 1.0 {
            cloth::stiffen(nodes, f64::from(body.def.compliance) / (self.h * self.h));
        }
        for (index, (point, node)) in
            points.iter_mut().zip(&*nodes).enumerate().filter(|(_, it)| it.0.is_free())
        {
            let flaw = if cloth.is_closed { 0.0 } else { FLAW * ((index % 3) as f64 - 1.0) };
            point.mobility = node.mobility();
            point.velocity += point.mobility * (node.force + (gravity + flaw) * mass) * self.h;
        }
        report
    }

    /// m3's rule: gravity, the world's wind, then the first volume that holds the particle.
    fn plain(&self, point: &mut Point, gravity: DVec3, wind: Option<DVec3>) {
        let (h, at) = (self.h, point.position);
        let mut velocity = point.velocity + gravity * h;
        if let Some(wind) = wind {
            velocity += (wind - velocity) * (WIND_RATE * h).min(1.0);
        }
        let mut volumes = self.medium.volumes.iter().map(|(_, volume)| volume);
        if let Some(volume) = volumes.find(|it| it.lower().cmple(at).all() && at.cmple(it.upper()).all())
            && !(self.medium.has_cockpits() && self.medium.aboard(at, 0.0, 0.0, &|| at).is_some())
        {
            let flow = DVec3::from(volume.flow);
            velocity -= gravity * (h * (f64::from(volume.density) / PARTICLE_DENSITY));
            velocity = flow + (velocity - flow) / (1.0 + h * f64::from(volume.linear_drag));
        }
        point.velocity = velocity;
    }
}

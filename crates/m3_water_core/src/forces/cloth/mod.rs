//! Water and air on a surface of particles. Each triangle is cut at the water's surface, and its corners share
//! its forces. Nothing here allocates.

mod clip;
mod node;
mod skin;
mod whole;

use glam::{DMat3, DVec3, Vec3};

use self::skin::Skin;
pub use self::{node::Node, whole::stiffen};
use super::{
    report::*,
    settings::{Settings, m3_probeModel},
};
use crate::{
    base::{
        error::{Error, Result, m3_errorUnsupported},
        ids::{Id, m3WaterId},
        types::{m3Pos3, m3Vec3},
    },
    medium::Medium,
};

/// How many vertices are sampled in one go.
const CHUNK: usize = 64;

/// A surface, and the step that it is about to take.
pub struct Cloth<'a, I> {
    pub medium: &'a Medium,
    pub settings: &'a Settings,
    /// The one water that it reads; the null id if no water has that name.
    pub only_water: Option<m3WaterId>,
    pub triangles: &'a [[I; 3]],
    pub is_closed: bool,
    /// Of all its vertices.
    pub mass: f64,
    pub time: f64,
    pub h: f64,
}

/// A force or a torque, held to the range of a float.
pub fn narrow(value: DVec3) -> m3Vec3 {
    value.as_vec3().clamp(Vec3::MIN, Vec3::MAX).into()
}

impl Settings {
    /// Also refuses what only a rigid body can have.
    pub fn validate_for_cloth(&self) -> Result {
        self.validate()?;
        let rigid = [
            (self.model == m3_probeModel, "a soft body or a cloth cannot take the probe model"),
            (self.part_count() > 0, "a soft body or a cloth cannot take lift surfaces or thrusters"),
            (!self.flooding.compartments.is_empty(), "a soft body or a cloth cannot take compartments"),
            (self.hull_box().is_some(), "a soft body or a cloth cannot take a hullSize"),
        ];
        rigid.iter().find(|rule| rule.0).map_or(Ok(()), |rule| Err(Error::new(m3_errorUnsupported, rule.1)))
    }
}

impl<I: Copy + Into<u32>> Cloth<'_, I> {
    /// Gives each of the new nodes its force and mobility, and reports their sums. There is at least one.
    pub fn compute(&self, nodes: &mut [Node]) -> m3FluidReport {
        self.sample(nodes);
        let mut report = Skin::new(self, nodes).sum(nodes);
        let center = self.center_of_mass(nodes);
        self.add_viscosity(nodes);
        let lift = self.add_magnus(nodes, &report);
        let (mut force, mut torque, mut buoyancy) = (DVec3::ZERO, DVec3::ZERO, DVec3::ZERO);
        for node in &*nodes {
            force += node.force;
            torque += (node.position - center).cross(node.force);
            buoyancy += node.buoyancy;
        }
        (report.force, report.torque) = (narrow(force), narrow(torque));
        (report.buoyancy, report.lift) = (narrow(buoyancy), narrow(lift));
        report.drag = narrow(force - buoyancy - lift);
        let wet = nodes.iter().filter(|node| node.has_water() && node.depth > 0.0);
        if let Some(deepest) = wet.max_by(|a, b| a.depth.total_cmp(&b.depth)) {
            (report.depth, (report.water, report.water_volume)) = (deepest.depth as f32, deepest.water);
        }
        m3FluidReport { hull_triangles: self.triangles.len() as i32, status: self.status(), ..report }
    }

    fn add_viscosity(&self, nodes: &mut [Node]) {
        for node in
            nodes.iter_mut().filter(|node| self.settings.water && node.viscosity > 0.0 && node.depth > 0.0)
        {
            let rate = node.mass * f64::from(node.viscosity);
            node.force += (node.flow.as_dvec3() - node.velocity) * rate;
            node.resistance += DMat3::from_diagonal(DVec3::splat(self.h * rate));
        }
    }

    fn status(&self) -> u32 {
        let has_air = self.settings.air && self.medium.air_density > 0.0;
        let flags = [
            (self.triangles.is_empty(), m3_statusNoHull),
            (!has_air && !self.medium.has_water(), m3_statusNoFluid),
            (self.only_water.is_some_and(Id::is_null), m3_statusWaterMissing),
        ];
        flags.iter().filter(|flag| flag.0).map(|flag| flag.1).sum()
    }

    fn center_of_mass(&self, nodes: &[Node]) -> DVec3 {
        let (origin, mass) = (nodes[0].position, nodes.iter().map(|node| node.mass).sum::<f64>());
        let share = |node: &Node| if mass > 0.0 { node.mass / mass } else { 1.0 / nodes.len() as f64 };
        origin + nodes.iter().map(|node| (node.position - origin) * share(node)).sum::<DVec3>()
    }

    fn sample(&self, nodes: &mut [Node]) {
        if self.settings.air {
            nodes.iter_mut().for_each(|node| node.wind = self.medium.wind_at_time(node.position, self.time));
        }
        if !self.medium.has_water() {
            return;
        }
        for chunk in nodes.chunks_mut(CHUNK) {
            let mut points = [m3Pos3::default(); CHUNK];
            points.iter_mut().zip(&*chunk).for_each(|(point, node)| *point = node.position.into());
            let points = &points[..chunk.len()];
            self.medium.sample_some_water(self.only_water, self.time, points, |at, sample| {
                let depth = self.medium.open_depth(self.only_water, &sample, points[at].into(), self.time);
                chunk[at].soak(&sample, depth, self.medium.layer_of(&sample));
            });
        }
        // The surface carries on past a wall, so that a triangle across one is still cut at the waterline.
        let (origin, down) = (nodes[0].position, self.medium.down.as_dvec3());
        let known = nodes.iter().filter(|node| node.has_water());
        let level = known.clone().map(|node| node.depth - (node.position - origin).dot(down)).sum::<f64>();
        let count = known.count();
        for node in nodes.iter_mut().filter(|node| count > 0 && !node.has_water()) {
            node.depth = level / count as f64 + (node.position - origin).dot(down);
        }
    }

    /// Replaces each free node's force with the one that gives its implicit step when a host, which adds the
    /// weight, holds it over that step.
    pub fn stabilise(&self, nodes: &mut [Node], gravity: DVec3) {
        let (mut inertia, mut load, mut handed) = (DMat3::ZERO, DVec3::ZERO, DVec3::ZERO);
        for node in nodes.iter_mut().filter(|node| node.mass > 0.0) {
            let net = node.force + gravity * node.mass;
            let kept = node.mobility() * net * node.mass;
            (inertia, load, handed) = (inertia + node.inertia(), load + net, handed + kept);
            node.force = kept - gravity * node.mass;
        }
        // The host's constraints know only the bare masses. For a free closed body, the sum is put right to that
        // of an implicit step of the whole, so that it comes to rest at its true draft.
        if self.is_closed && nodes.iter().all(|node| node.mass > 0.0) {
            let missing = node::inverse(inertia) * load - handed / self.mass;
            nodes.iter_mut().for_each(|node| node.force += missing * node.mass);
        }
    }
}

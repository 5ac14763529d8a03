//! What acts on a closed body as a whole, through the rigid motion that best fits its vertices.

use glam::{DMat3, DVec3};

use super::{
    Cloth,
    node::{Node, inverse, outer},
};
use crate::forces::{loads::Magnus, report::m3FluidReport, terms::magnus};

/// An edge whose compliance over h^2 is this many times a particle's mobility is solved in one sweep.
const SOLVED: f64 = 4.0;

/// The vertices as equal points.
struct Cloud {
    center: DVec3,
    /// The mean over them of the inertia of a unit mass.
    inertia: DMat3,
    count: f64,
}

impl Cloud {
    fn new(nodes: &[Node]) -> Self {
        let (origin, count) = (nodes[0].position, nodes.len() as f64);
        let center = origin + nodes.iter().map(|node| node.position - origin).sum::<DVec3>() / count;
        let spread: DMat3 = nodes.iter().map(|node| outer(node.position - center, 1.0 / count)).sum();
        Self { center, inertia: DMat3::IDENTITY * spread.diagonal().element_sum() - spread, count }
    }

    /// The shift and the turn that best fit a vector at each vertex.
    fn fit(&self, nodes: &[Node], of: impl Fn(&Node) -> DVec3) -> (DVec3, DVec3) {
        let moment = nodes.iter().map(|node| (node.position - self.center).cross(of(node))).sum::<DVec3>();
        let turn = inverse(self.inertia) * moment / self.count;
        (nodes.iter().map(of).sum::<DVec3>() / self.count, if turn.is_finite() { turn } else { DVec3::ZERO })
    }

    /// The most that the fluids add to a vertex's mass, on the mean, in a shift along an axis or a turn about one.
    fn resistance(&self, nodes: &[Node]) -> f64 {
        let shifting = nodes.iter().map(|node| node.resistance.diagonal()).sum::<DVec3>();
        let turning = nodes.iter().map(|node| {
            let ways = DVec3::AXES.map(|axis| axis.cross(node.position - self.center));
            DVec3::from(ways.map(|way| way.dot(node.resistance * way)))
        });
        let turning = turning.sum::<DVec3>() / self.inertia.diagonal().max(DVec3::splat(f64::MIN_POSITIVE));
        shifting.max(turning).max_element() / self.count
    }
}

/// For an inflated skin of equal particles, whose edges have the compliance `give` over h^2.
///
/// A solver's edges are no stiffer than their particles are heavy, so a light skin would dent, and its wet part would
/// shrink. This keeps the sum of the forces and their torque, but only the share of their denting that the stiffness
/// asked for would allow, and gives all the particles one mobility.
pub fn stiffen(nodes: &mut [Node], give: f64) {
    let (mass, cloud) = (nodes[0].mass, Cloud::new(nodes));
    if give * mass >= SOLVED {
        return;
    }
    let (resistance, (shift, turn)) = (cloud.resistance(nodes), cloud.fit(nodes, |node| node.force));
    let most = nodes.iter().map(|node| node.resistance.diagonal().element_sum()).fold(mass, f64::max);
    let denting = (give * mass / SOLVED).min((mass + resistance) / most);
    for node in nodes {
        node.force = (shift + turn.cross(node.position - cloud.center)).lerp(node.force, denting);
        node.resistance = DMat3::IDENTITY * resistance;
    }
}

impl<I> Cloth<'_, I> {
    /// Shares out the force of a rigid ball of the same volume and spin, and returns it.
    pub(super) fn add_magnus(&self, nodes: &mut [Node], report: &m3FluidReport) -> DVec3 {
        let (settings, volume) = (self.settings, f64::from(report.hull_volume));
        if settings.magnus == 0.0 || volume == 0.0 {
            return DVec3::ZERO;
        }
        let cloud = Cloud::new(nodes);
        let (velocity, spin) = cloud.fit(nodes, |node| node.velocity);
        let (mut density, mut momentum) = (0.0, DVec3::ZERO);
        for node in &*nodes {
            let (own, flow) = if node.has_water() && node.depth > 0.0 {
                (self.water_density(node, volume), node.flow)
            } else {
                (self.air_density(), node.wind)
            };
            (density, momentum) = (density + own, momentum + (velocity - flow.as_dvec3()) * own);
        }
        let share = volume / cloud.count;
        let magnus: Magnus<f64> =
            magnus::on(settings.magnus.into(), spin.into(), density * share, (momentum * share).into());
        let force = DVec3::from(magnus.over_step(if self.mass > 0.0 { self.h / self.mass } else { 0.0 }));
        nodes.iter_mut().for_each(|node| node.force += force / cloud.count);
        force
    }

    /// As it acts on this body, which encloses `volume`.
    #[inline(always)]
    pub(super) fn water_density(&self, node: &Node, volume: f64) -> f64 {
        match (self.settings.water, self.settings.density > 0.0 && volume != 0.0) {
            (false, _) => 0.0,
            (true, true) => self.mass / (f64::from(self.settings.density) * volume.abs()),
            (true, false) => node.density.into(),
        }
    }

    #[inline(always)]
    pub(super) fn air_density(&self) -> f64 {
        if self.settings.air { self.medium.air_density.into() } else { 0.0 }
    }
}

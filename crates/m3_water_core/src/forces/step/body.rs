//! A body as the step sees it: in its own axes, about its centre of mass.

use glam::Vec3;

use crate::{
    base::{
        lanes::{NOISE, Real},
        vector::V3,
    },
    forces::algebra::{Factored, M3, Six, Sym3},
    medium::Medium,
};

/// What all bodies of one call share.
#[derive(Clone, Copy, Debug)]
pub struct Ambient {
    /// Against gravity; +y without any.
    pub up: Vec3,
    pub gravity: f32,
    pub air_density: f32,
    /// 0 for a what-if query.
    pub dt: f32,
    /// How many times the usual imbalance still counts as rest.
    pub rest_slack: f32,
}

impl Ambient {
    pub fn new(medium: &Medium, dt: f32) -> Self {
        let gravity = medium.gravity.as_dvec3();
        let up = (-gravity).try_normalize().map_or(Vec3::Y, |up| up.as_vec3());
        Self { up, gravity: gravity.length() as f32, air_density: medium.air_density, dt, rest_slack: 1.0 }
    }

    /// A sleeper is woken by more than it took to keep it awake, so that it does not flicker.
    pub fn for_sleepers(medium: &Medium) -> Self {
        Self { rest_slack: 3.0, ..Self::new(medium, 0.0) }
    }
}

/// The numbers of an `m3FloaterState`.
pub struct Given<F> {
    pub axes: M3<F>,
    pub velocity: V3<F>,
    pub spin: V3<F>,
    pub mass: F,
    /// All zero, or positive definite.
    pub inertia: Sym3<F>,
    pub gravity_scale: F,
    pub applied: Six<F>,
    pub substeps: F,
}

/// A hull as a whole, at this body's scale.
#[derive(Clone, Copy, Debug)]
pub struct Bulk<F> {
    pub volume: F,
    pub area: F,
    /// From the centre of mass.
    pub centroid: V3<F>,
    /// Of a sphere about the centre of mass that holds the hull.
    pub radius: F,
    /// The mean of `r r'` about the centroid.
    pub spread: Sym3<F>,
}

pub struct Body<F> {
    pub axes: M3<F>,
    pub bulk: Bulk<F>,
    /// In the world's axes.
    pub velocity: V3<F>,
    pub world_up: V3<F>,
    pub up: V3<F>,
    pub motion: Six<F>,
    pub mass: F,
    pub over_mass: F,
    pub inertia: Sym3<F>,
    pub factored_inertia: Factored<F>,
    /// Gravity and the applied force, in the world's axes.
    pub declared_force: V3<F>,
    pub declared_torque: V3<F>,
    /// How much less far than in one step a host's substeps move the body under a steady force.
    pub lag: F,
    /// One over the mass that a push on the hull meets. A small inertia makes it less than the body's.
    pub mobility: F,
}

impl<F: Real> Body<F> {
    #[inline(always)]
    pub fn new(given: &Given<F>, bulk: Bulk<F>, ambient: &Ambient) -> Self {
        let (axes, mass) = (given.axes, given.mass);
        let (mut inertia, has_inertia) = (given.inertia, given.inertia.diagonal.x.is_positive());
        if F::any(!has_inertia) {
            let own = bulk.own_inertia(mass);
            inertia.diagonal = V3::select(has_inertia, inertia.diagonal, own.diagonal);
            inertia.off = V3::select(has_inertia, inertia.off, own.off);
        }
        inertia.off = inertia.off.unless_under(inertia.trace().times(NOISE));
        let (velocity, spin) =
            (given.velocity.unless_under(mass.splat(NOISE)), given.spin.unless_under(mass.splat(NOISE)));
        let (factored_inertia, over_mass) = (Factored::new(&inertia), mass.inverse());
        let gyration =
            Sym3::diagonal(bulk.spread.diagonal + bulk.centroid.scaled(bulk.centroid)).inertia().diagonal;
        let turning = gyration.scaled(factored_inertia.inverse_pivots());
        let world_up = V3::splat(mass, ambient.up);
        Self {
            axes,
            bulk,
            velocity,
            world_up,
            up: axes.apply_transposed(world_up),
            motion: Six::new(axes.apply_transposed(velocity), axes.apply_transposed(spin)),
            mass,
            over_mass,
            inertia,
            factored_inertia,
            declared_force: given.applied.linear
                - world_up * (mass * given.gravity_scale).times(ambient.gravity),
            declared_torque: axes.apply_transposed(given.applied.angular),
            lag: (given.substeps + given.substeps).inverse() * given.substeps.plus(-1.0),
            mobility: turning.x.at_least(turning.y).at_least(turning.z).times(0.5).at_least(over_mass),
        }
    }
}

impl<F: Real> Bulk<F> {
    /// At uniform density. It is kept off zero, which a line of probes would give.
    #[inline(always)]
    pub fn own_inertia(&self, mass: F) -> Sym3<F> {
        let inertia = self.spread.inertia();
        (inertia + Sym3::diagonal(V3::all(inertia.trace().times(1e-7)))) * mass
    }
}

//! A body as the pipeline sees it: in its own axes, about its centre of mass.

use glam::Vec3;

use crate::{
    base::math::{Factored, Matrix3, Real, Sym3, Sym6, Twist, V3, Wrench, lanewise},
    medium::Medium,
};

/// How far clear of the surface a body must be to have left the water, m.
pub const CLEARANCE: f32 = 0.01;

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

    /// How far under a body a surface matters: as far as the step may look ahead, and its clearance.
    #[inline(always)]
    pub fn travel<F: Real>(&self, speed: F) -> F {
        speed.plus(self.gravity * self.dt).times(1.5 * self.dt).plus(2.0 * CLEARANCE)
    }
}

/// A hull or its probes as a whole, at this body's scale.
#[derive(Clone, Copy, Debug)]
pub struct Shape<F> {
    pub scale: V3<F>,
    /// The middle of its bounds, and half their size.
    pub middle: V3<F>,
    pub half: V3<F>,
    /// Of a sphere about the middle that holds it.
    pub radius: F,
    /// The same about the centre of mass.
    pub reach: F,
    pub volume: F,
    pub area: F,
    pub centroid: V3<F>,
    /// The mean of `r r'` about the centroid.
    pub spread: Sym3<F>,
}

/// The sizes of a primitive, scaled, in the body's axes.
#[derive(Clone, Copy, Debug)]
pub struct Size<F> {
    /// From the centre of mass.
    pub center: V3<F>,
    /// Half the extents of a box, or half the axis of a capsule or a cylinder.
    pub half: V3<F>,
    /// Of any but a box.
    pub radius: F,
}

#[derive(Clone, Copy, Debug)]
pub struct Body<F> {
    /// In the world.
    pub axes: Matrix3<F>,
    /// From the body's origin.
    pub mass_center: V3<F>,
    pub shape: Shape<F>,
    pub up: V3<F>,
    pub motion: Twist<F>,
    /// In the world's axes.
    pub velocity: V3<F>,
    /// A body of mass 0 is only measured, and is given 1 kg so that nothing divides by 0.
    pub mass: F,
    pub over_mass: F,
    pub inertia: Sym3<F>,
    pub factored_inertia: Factored<F>,
    /// Gravity and the applied load. The force is in the world's axes.
    pub declared: Wrench<F>,
    /// How much less far than in one step a host's substeps move the body under a steady force.
    pub lag: F,
    /// One over the mass that a push on the hull meets. A small inertia makes it less than the body's.
    pub mobility: F,
}

lanewise!(Shape { scale, middle, half, radius, reach, volume, area, centroid, spread });
lanewise!(Size { center, half, radius });
lanewise!(Body {
    axes,
    mass_center,
    shape,
    up,
    motion,
    velocity,
    mass,
    over_mass,
    inertia,
    factored_inertia,
    declared,
    lag,
    mobility,
});

impl<F: Real> Shape<F> {
    /// About how far it sinks from dry to all under, when it lies flat.
    #[inline(always)]
    pub fn thickness(&self) -> F {
        self.half.least().times(2.0).at_most(self.volume.times(6.0) * self.area.safe_inverse())
    }

    /// At uniform density. It is kept off zero, which a line of probes would give.
    #[inline(always)]
    pub fn own_inertia(&self, mass: F) -> Sym3<F> {
        let inertia = self.spread.inertia() * mass;
        inertia + Sym3::diagonal(V3::all(inertia.trace().times(1e-6).plus(1e-30)))
    }
}

impl<F: Real> Body<F> {
    /// With `carried` more along up.
    #[inline(always)]
    pub fn mass_matrix(&self, carried: F) -> Sym6<F> {
        let linear = Sym3::about_axis(self.up, self.mass + carried, self.mass);
        Sym6 { linear, angular: self.inertia, ..Sym6::zero(self.mass) }
    }

    /// The square of the phase that bobbing on a spring of this stiffness goes through in a step.
    #[inline(always)]
    pub fn step_stiffness(&self, stiffness: F, ambient: &Ambient) -> F {
        (stiffness * self.mobility).times(ambient.dt * ambient.dt)
    }

    /// From the body's origin to the end of `arm`, in the world's axes.
    #[inline(always)]
    pub fn offset_of(&self, arm: V3<F>) -> V3<F> {
        self.axes.apply(arm + self.mass_center)
    }
}

/// Under this `Body::step_stiffness`, buoyancy changes too little within a step to matter.
pub const SOFT: f32 = 0.05;

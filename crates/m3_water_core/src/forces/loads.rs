//! What the fluids are like at a body, and the sums of what they do to it. All is in the body's axes, about its centre of mass.

use crate::base::math::{Matrix3, Real, Spatial, Sym3, Sym6, Twist, V3, Wrench, lanewise};

lanewise!(Plane { normal, depth });
lanewise!(Bath { surface, flow, spin, lean, surface_motion, density });
lanewise!(Resistance { drag, damping, added });
lanewise!(Buoyancy { lift, moment, uneven, stiffness });
lanewise!(Immersion { volume, moment, mass, depth, flow, surface_motion });
lanewise!(HullLoads { buoyancy, resistance, immersion, most_stiffness, most_drag, stirring });
lanewise!(FittingLoads { foils, thrust, water_aboard });

/// A water's surface. A point `r` is at the depth `depth - normal . r`.
#[derive(Clone, Copy, Debug)]
pub struct Plane<F> {
    pub normal: V3<F>,
    pub depth: F,
}

impl<F: Real> Plane<F> {
    #[inline(always)]
    pub fn depth_at(&self, point: V3<F>) -> F {
        self.depth - self.normal.dot(point)
    }

    /// Of each column.
    #[inline(always)]
    pub fn depths_at(&self, points: &Matrix3<F>) -> V3<F> {
        V3::all(self.depth) - points.apply_transposed(self.normal)
    }
}

/// One fluid's density times each of a body's coefficients.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fluid<F> {
    /// Its velocity at the centre of mass, and how it turns about that.
    pub flow: V3<F>,
    pub spin: V3<F>,
    /// Pressure drag is `drag u_n^2` on each square metre that meets the flow.
    pub drag: F,
    /// Skin drag is `skin |u_t| u_t` on each square metre.
    pub skin: F,
    /// See `radiation::rate`.
    pub wave: F,
    /// Added mass is `added l` on each square metre, along its normal.
    pub added: F,
}

/// The part of a hull that is under a surface.
#[derive(Clone, Copy, Debug, Default)]
pub struct Displaced<F> {
    pub volume: F,
    /// The volume times its centre.
    pub moment: V3<F>,
    /// Of the hull's lowest point; negative above the water.
    pub depth: F,
    pub waterplane: Waterplane<F>,
}

/// The cut through a hull at the surface.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waterplane<F> {
    pub area: F,
    pub center: V3<F>,
    /// The mean of `r r'` about the centre. What lies along the normal does not count.
    pub spread: Sym3<F>,
}

/// The forces that depend on how a body moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resistance<F> {
    pub drag: Wrench<F>,
    /// `-d drag / du`, or a little more.
    pub damping: Sym6<F>,
    pub added: Sym6<F>,
}

impl<F: Real> Resistance<F> {
    #[inline(always)]
    pub fn zero(zero: F) -> Self {
        Self { drag: Spatial::all(zero.nothing()), damping: Sym6::zero(zero), added: Sym6::zero(zero) }
    }

    /// The part of wave damping's matrix that involves heave.
    #[inline(always)]
    pub fn add_heave_damping(&mut self, up: V3<F>, heave: F, with_spin: V3<F>) {
        self.damping.linear += Sym3::outer(up, heave);
        for axis in 0..3 {
            self.damping.coupling.0[axis] += up * with_spin[axis];
        }
    }
}

/// A water that is linear over a body.
#[derive(Clone, Copy, Debug)]
pub struct Bath<F> {
    pub surface: Plane<F>,
    /// As in `Fluid`.
    pub flow: V3<F>,
    pub spin: V3<F>,
    /// What uneven pressure adds to buoyancy, and its torque about the centre of that, over the weight displaced.
    pub lean: Wrench<F>,
    pub surface_motion: Twist<F>,
    /// Of its top layer, before any `density` setting; 0 where there is no water.
    pub density: F,
}

/// A surface this far under a body leaves it dry, m.
pub const FAR_BELOW: f32 = -1e9;

/// The force of the fluids' pressure.
#[derive(Clone, Copy, Debug)]
pub struct Buoyancy<F> {
    /// The part that is straight up, and that times its centre. It is kept apart so that rounding in the body's
    /// rotation gives no side force and no yaw.
    pub lift: F,
    pub moment: V3<F>,
    /// The rest, from waves and slopes.
    pub uneven: Wrench<F>,
    /// How it falls as the body moves.
    pub stiffness: Sym6<F>,
}

/// What of a body is in the water.
#[derive(Clone, Copy, Debug)]
pub struct Immersion<F> {
    pub volume: F,
    /// The volume times its centre.
    pub moment: V3<F>,
    /// Of the water displaced.
    pub mass: F,
    /// Of the lowest point; negative above the water.
    pub depth: F,
    /// Of the water that holds most of the body.
    pub flow: V3<F>,
    pub surface_motion: Twist<F>,
}

/// What the fluids do to a hull or its probes.
#[derive(Clone, Copy, Debug)]
pub struct HullLoads<F> {
    pub buoyancy: Buoyancy<F>,
    pub resistance: Resistance<F>,
    pub immersion: Immersion<F>,
    /// At most what buoyancy gains for each metre of sinking, N/m.
    pub most_stiffness: F,
    /// At most what drag is for each (m/s)^2.
    pub most_drag: F,
    /// The speed of the fastest water that acts.
    pub stirring: F,
}

impl<F: Real> HullLoads<F> {
    #[inline(always)]
    pub fn none(like: F) -> Self {
        let (zero, none) = (like.nothing(), V3::all(like.nothing()));
        let still = Spatial::all(zero);
        let depth = like.splat(FAR_BELOW);
        Self {
            buoyancy: Buoyancy { lift: zero, moment: none, uneven: still, stiffness: Sym6::zero(zero) },
            resistance: Resistance::zero(zero),
            immersion: Immersion {
                volume: zero,
                moment: none,
                mass: zero,
                depth,
                flow: none,
                surface_motion: still,
            },
            most_stiffness: zero,
            most_drag: zero,
            stirring: zero,
        }
    }
}

/// These are reported apart from the hull's. How they change with the motion is in its matrices.
#[derive(Clone, Copy, Debug, Default)]
pub struct FittingLoads<F> {
    pub foils: Wrench<F>,
    pub thrust: Wrench<F>,
    /// Its weight.
    pub water_aboard: Wrench<F>,
}

/// A force `turning x v`, which bends a path and does no work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Magnus<F> {
    pub force: V3<F>,
    pub turning: V3<F>,
}

/// All that the fluids do to a block of bodies. What is `None` is zero in every lane.
pub struct Loads<F> {
    pub hull: HullLoads<F>,
    pub fittings: Option<FittingLoads<F>>,
    pub magnus: Option<Magnus<F>>,
}

impl<F> From<HullLoads<F>> for Loads<F> {
    #[inline(always)]
    fn from(hull: HullLoads<F>) -> Self {
        Self { hull, fittings: None, magnus: None }
    }
}

impl<F: Real> Loads<F> {
    /// Those that depend on where the body is.
    #[inline(always)]
    pub fn of_pose(&self, up: V3<F>) -> Wrench<F> {
        let Buoyancy { lift, moment, uneven, .. } = self.hull.buoyancy;
        let buoyancy = Spatial::new(up * lift, moment.cross(up)) + uneven;
        match &self.fittings {
            Some(fittings) => buoyancy + fittings.water_aboard,
            None => buoyancy,
        }
    }

    /// Those that depend on how it moves, but for the Magnus force.
    #[inline(always)]
    pub fn of_motion(&self) -> Wrench<F> {
        match &self.fittings {
            Some(fittings) => self.hull.resistance.drag + (fittings.foils + fittings.thrust),
            None => self.hull.resistance.drag,
        }
    }
}

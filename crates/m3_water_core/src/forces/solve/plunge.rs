//! A body that passes through more than a part of its own thickness in a step.
//!
//! The implicit step takes drag at the end speed on the starting wet area, so such a body would go far too deep. Along
//! its path `s`, drag that is square in the speed gives
//!
//! ```text
//! v dv/ds = a - k(s) v^2
//! ```
//!
//! where `k` grows as it goes in. This finds the damping that brings the step to that speed.

use glam::{DVec3, Vec3};

use super::linear::Step;
use crate::{
    base::math::{Lanes, Lanewise, SetBits, V3, decay},
    forces::{
        batch::Host,
        body::Body,
        integrate::Scene,
        loads::Loads,
        locate::Placed,
        settings::Coefficients,
        terms::{pressure_drag, skin_drag},
    },
    medium::WATER_DENSITY,
};

/// Of its thickness.
const LEAST_TRAVEL: f32 = 0.25;
/// m/s. The implicit step serves what is slower.
const LEAST_SPEED: f32 = 1.0;
/// Of the momentum. Less braking is not worth the Newton passes.
const LEAST_LOSS: f32 = 0.02;

/// The lanes that are fast, and in or near water.
#[inline(always)]
pub fn fast_lanes<F: Lanes>(body: &Body<F>, loads: &Loads<F>, dt: f32) -> u32 {
    let velocity = body.motion.linear - loads.hull.immersion.flow;
    let squared = velocity.dot(velocity);
    if !F::any(squared.gt(squared.splat(LEAST_SPEED * LEAST_SPEED))) {
        return 0;
    }
    let travel = squared.sqrt().times(dt);
    let is_fast =
        travel.gt(body.shape.thickness().times(LEAST_TRAVEL).at_least(travel.splat(LEAST_SPEED * dt)));
    F::bits(is_fast & (loads.hull.immersion.depth + travel.times(1.5)).is_positive())
}

/// Each `u32` has a bit for each lane.
#[derive(Default)]
pub struct Plunges {
    pub braked: u32,
    /// Dry, with nothing between it and the water that it is headed for.
    pub diving: u32,
}

impl<'r, F: Lanes> Step<'r, F> {
    /// Adds the damping of those of the fast `lanes` that need any.
    #[inline(never)]
    pub fn brake(&mut self, scene: &Scene<'_, '_, F>, host: &dyn Host, lanes: u32) -> Plunges {
        let mut plunges = Plunges::default();
        for lane in SetBits(lanes) {
            let body = self.body.lane(lane);
            let placed = Placed::new(scene.lookup, scene.members, scene.found, &body, lane);
            let mut path = self.path_of(lane, &body);
            if path.depth <= 0.0 {
                let Some(way) = path.way_to_surface() else { continue };
                let index = scene.members.indices[lane];
                let entry = body.shape.centroid + way - body.up * path.half_height;
                if !placed.is_water_at(entry) || host.is_blocked(index, body.axes.apply(way).into()) {
                    continue;
                }
                plunges.diving |= 1 << lane;
            }
            if path.goes_deeper(body.shape.thickness()) {
                let density = Some(scene.around.bath.density.lane(lane))
                    .filter(|&it| it > 0.0)
                    .unwrap_or(WATER_DENSITY);
                let coefficients = scene.block.coefficients.lane(lane);
                let felt = coefficients.felt_density(density, body.mass, body.shape.volume);
                if path.is_turned_back_by(felt * body.shape.volume * scene.lookup.ambient.gravity) {
                    continue;
                }
                path.sunk_drag = sunk_drag(&placed, &coefficients, density, path.heading) / path.mass;
            }
            if let Some(damping) = path.damping() {
                self.braking.set_lane(lane, &(damping * self.dt));
                self.slam
                    .linear
                    .set_lane(lane, &(self.slam.linear.lane(lane) - path.heading * (path.speed * damping)));
                plunges.braked |= 1 << lane;
            }
        }
        plunges
    }

    #[inline(always)]
    fn path_of(&self, lane: usize, body: &Body<f32>) -> Path {
        let hull = &self.loads.hull;
        let velocity = body.motion.linear - hull.immersion.flow.lane(lane);
        let heading = velocity.unit();
        let speed = velocity.length();
        let mut pushed = self.external.linear.lane(lane)
            + hull.buoyancy.uneven.linear.lane(lane)
            + body.up * hull.buoyancy.lift.lane(lane);
        if let Some(fittings) = &self.loads.fittings {
            let fittings = fittings.lane(lane);
            pushed += (fittings.foils + fittings.thrust + fittings.water_aboard).linear;
        }
        let added = hull.resistance.added.linear.lane(lane).apply(heading).dot(heading);
        let mass = body.mass + self.carried.lane(lane) + added;
        Path {
            heading,
            speed,
            descent: -heading.dot(body.up),
            depth: hull.immersion.depth.lane(lane),
            half_height: body.up.abs().dot(body.shape.half).min(body.shape.radius),
            mass,
            acceleration: pushed.dot(heading) / mass,
            drag: (-hull.resistance.drag.linear.lane(lane).dot(heading)).max(0.0) / (mass * speed * speed),
            sunk_drag: 0.0,
            dt: self.dt,
            lag: body.lag,
        }
    }

    /// The lanes whose lowest point ends the step under the surface, if the fluids' whole `force` is held over it.
    #[inline(always)]
    pub fn ends_wet(&self, force: V3<F>) -> u32 {
        let body = self.body;
        let gain = (force + self.external.linear) * (body.over_mass * (-body.lag).plus(1.0)).times(self.dt);
        F::bits(
            (self.loads.hull.immersion.depth - (self.sinking().linear + gain).dot(body.up).times(self.dt))
                .is_positive(),
        )
    }
}

/// A body's way through the water, as if it were straight.
struct Path {
    heading: V3<f32>,
    speed: f32,
    /// How much deeper it gets for each metre.
    descent: f32,
    /// Of its lowest point.
    depth: f32,
    /// The faces that meet the flow are taken to be wet at this depth.
    half_height: f32,
    mass: f32,
    /// `a`, and `k` as it is now and when it is all under.
    acceleration: f32,
    drag: f32,
    sunk_drag: f32,
    dt: f32,
    lag: f32,
}

impl Path {
    /// The most that it may sink in the step.
    fn sinking(&self) -> f32 {
        (self.speed + self.acceleration.max(0.0) * self.dt) * self.dt * self.descent
    }

    fn way_to_surface(&self) -> Option<V3<f32>> {
        (self.sinking() > -self.depth).then(|| self.heading * (-self.depth / self.descent))
    }

    fn goes_deeper(&self, thickness: f32) -> bool {
        self.depth < 2.0 * self.half_height && self.sinking() > 0.5 * LEAST_TRAVEL * thickness
    }

    /// Whether the way that a host's substeps take it in, however it is braked, is more than it could go against this
    /// much buoyancy. The step must then turn it back.
    fn is_turned_back_by(&self, lift: f32) -> bool {
        let sunk = self.lag * self.speed * self.dt * self.descent + self.depth.min(0.0);
        lift * sunk > 0.25 * self.mass * self.speed * self.speed
    }

    /// The integral of `k` over a length.
    fn exponent(&self, length: f32) -> f32 {
        let gain = self.sunk_drag - self.drag;
        let sunk = length * self.descent + self.depth.min(0.0);
        if gain <= 0.0 || sunk <= 0.0 {
            return self.drag * length;
        }
        let ramp = (self.half_height - self.depth.max(0.0)).max(0.0);
        let wetted = if sunk < ramp { 0.5 * sunk * sunk / ramp } else { sunk - 0.5 * ramp };
        self.drag * length + gain * wetted / self.descent
    }

    fn speed_after(&self, length: f32) -> f32 {
        let twice = 2.0 * self.exponent(length);
        let kept = decay(twice);
        let mean_kept = if twice > 0.01 { (1.0 - kept) / twice } else { 1.0 - 0.5 * twice };
        (self.speed * self.speed * kept + 2.0 * self.acceleration * length * mean_kept).max(0.0).sqrt()
    }

    /// The speed at which the host's step ends where that speed is right, by bisection.
    fn end_speed(&self) -> f32 {
        let mut slow = 1e-3 * self.speed;
        let mut fast = self.speed + self.acceleration.max(0.0) * self.dt;
        for _ in 0..16 {
            let middle = (slow * fast).sqrt();
            let length = (self.lag * self.speed + (1.0 - self.lag) * middle) * self.dt;
            *(if self.speed_after(length) > middle { &mut slow } else { &mut fast }) = middle;
        }
        fast
    }

    /// N s/m. One that is on its way out has none, since its drag ends.
    fn damping(&self) -> Option<f32> {
        let is_leaving = self.descent < 0.0 && self.depth + self.sinking() < 2.0 * self.half_height;
        if is_leaving || self.exponent(self.speed * self.dt) < LEAST_LOSS {
            return None;
        }
        let end = self.end_speed();
        let lacking = self.speed - end + (self.acceleration - self.drag * end * end) * self.dt;
        (lacking > LEAST_LOSS * self.speed).then(|| self.mass * lacking / (end * self.dt))
    }
}

/// The drag along `heading` on all of the body, for each (m/s)^2.
#[inline(never)]
fn sunk_drag(
    placed: &Placed<'_, '_>,
    coefficients: &Coefficients<f32>,
    density: f32,
    heading: V3<f32>,
) -> f32 {
    let Placed { floater, body, .. } = *placed;
    let felt = coefficients.felt_density(density, body.mass, body.shape.volume);
    let Some(hull) = floater.surface().filter(|_| floater.probes.is_none()) else {
        return floater.settings.probes.quadratic_drag * body.shape.volume * felt / density;
    };
    let pressure = pressure_drag::coefficient(felt, coefficients.drag);
    let skin = skin_drag::coefficient(felt, coefficients.skin_drag);
    // A closed surface is pressed on its front; either face of a sheet may be the front.
    let mirror = placed.scale().element_product().signum();
    let on = |corners: [DVec3; 3], side: f64| {
        let [a, b, c] = corners.map(|corner| corner * placed.scale());
        let (normal, doubled) = ((b - a).cross(c - a) * (side * mirror)).as_vec3().normalize_and_length();
        let outward = normal.dot(Vec3::from(heading));
        let sliding = (1.0 - outward * outward).max(0.0);
        let area = 0.5 * doubled;
        pressure * area * pressure_drag::on(outward).push * outward
            + skin_drag::rate(skin, area, sliding) * sliding
    };
    let sheets = hull.sheets.corners().map(|corners| on(corners, 1.0) + on(corners, -1.0));
    hull.solid.corners().map(|corners| on(corners, 1.0)).chain(sheets).sum()
}

//! The ring that a disturbance makes: a hump for water that is pushed aside, and a dipole for travel.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::{Stir, ring::Ring};
use crate::base::lane_math::{decay, smoothstep};

/// A hump lasts for at most so many radians of its own frequency, and a slow wake for so many of its rings.
const LONGEST_HUMP: f32 = 120.0;
const LONGEST_WAKE: f32 = 96.0;
/// A body's hump is widened until it is no higher than this many times its size. The rest would be spray.
const STEEPEST: f32 = 0.6;
/// No hull's waves take more than this share of its weight.
const MOST_RESISTANCE: f32 = 0.15;
/// A source that has been widened makes up for that by no more than so many times the volume of its body.
const MOST_VOLUME: f32 = 1.5;
/// The least size of a ring, m. Shorter waves are ruled by surface tension.
pub(super) const LEAST_SIZE: f32 = 0.01;

/// The covariance of a body's plan: xx, xz and zz.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Plan(pub [f32; 3]);

impl Plan {
    fn widened(self, variance: f32) -> Self {
        let [xx, xz, zz] = self.0;
        Self([xx + variance, xz, zz + variance])
    }

    /// The geometric mean of its standard deviations.
    pub fn size(self) -> f32 {
        let [xx, xz, zz] = self.0;
        (xx * zz - xz * xz).max(0.0).sqrt().sqrt().max(LEAST_SIZE)
    }

    /// Its variance along a unit vector.
    pub fn along(self, way: Vec2) -> f32 {
        let [xx, xz, zz] = self.0;
        (xx * way.x * way.x + 2.0 * xz * way.x * way.y + zz * way.y * way.y).max(LEAST_SIZE * LEAST_SIZE)
    }

    /// With these variances along a unit vector and across it.
    fn aligned(way: Vec2, along: f32, across: f32) -> Self {
        let extra = along - across;
        Self([across + extra * way.x * way.x, extra * way.x * way.y, across + extra * way.y * way.y])
    }
}

/// What a ring's life depends on.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub gravity: f32,
    /// Waves that are lower than this are not worth keeping, m.
    pub faint: f32,
}

impl Setting {
    /// Between the humps of a body: about a fifth of its period.
    pub fn hump_interval(&self, plan: Plan) -> f32 {
        1.2 * (plan.size() / self.gravity).sqrt()
    }

    pub fn hump(&self, volume: f32, plan: Plan) -> Ring<f32> {
        let size = plan.size();
        let radian = (size / self.gravity).sqrt();
        // Its highest waves have k = 1 / size, and go at half of size / radian.
        let fading = 0.27 * volume.abs() / (size * size * self.faint);
        let height = volume.abs() / (TAU * size * size);
        Ring {
            start: 0.0,
            life: radian * fading.clamp(0.2 * LONGEST_HUMP, LONGEST_HUMP),
            volume,
            spread: plan.0,
            size,
            frequency: 1.0 / radian,
            growth: 1.6 * size / radian,
            skirt: 7.0 * plan.0[0].max(plan.0[2]).sqrt(),
            froth: smoothstep(2.5 * height / size - 0.25),
            froth_radius: 2.0 * size,
            ..Ring::VACANT
        }
    }

    /// For the `volume` that a body has displaced at this depth in the last `interval`, in which it went `travel`.
    pub fn hump_of_body(
        &self,
        volume: f32,
        plan: Plan,
        depth: f32,
        travel: Vec2,
        interval: f32,
    ) -> Option<Ring<f32>> {
        let blur = Plan::aligned(travel.normalize_or(Vec2::X), travel.length_squared() / 6.0, 0.0);
        let plan = Plan(std::array::from_fn(|entry| plan.0[entry] + blur.0[entry]));
        let mut plan = plan.widened(depth * depth + 1e-3 * (plan.0[0] + plan.0[2]));
        let least = libm::cbrtf(volume.abs() / (TAU * STEEPEST));
        plan = plan.widened((least * least - plan.size() * plan.size()).max(0.0));
        let ring = Ring {
            place: (-0.5 * travel).into(),
            interval,
            head_start: 0.5 * interval,
            ..self.hump(volume, plan)
        };
        (ring.peak() > 2.0 * self.faint).then_some(ring)
    }

    /// From 0 at the speed whose waves are too short to matter beside a body, to 1 a little past that.
    pub fn wake_share(&self, plan: Plan, velocity: Vec2) -> f32 {
        let length = 4.0 * plan.along(velocity.normalize_or(Vec2::X)).sqrt();
        let shortest = (length / 12.0).max((length / 2.0).min(0.5)).max(0.05);
        smoothstep(2.0 * (TAU * velocity.length_squared() / self.gravity / shortest - 1.0))
    }

    /// The wave resistance of a body that has no table of its own, as the volume of water that weighs so much. A Gaussian
    /// has next to none when it is slow, where a real bow still makes waves.
    pub fn resistance(&self, volume: f32, plan: Plan, depth: f32, velocity: Vec2, pierces: bool) -> f32 {
        let (way, nu) = (velocity.normalize_or(Vec2::X), self.gravity / velocity.length_squared());
        let smooth = volume * volume * havelock(nu, [plan.along(way), plan.along(way.perp())], depth);
        let froude_squared = 1.0 / (nu * 4.0 * plan.along(way).sqrt());
        let hump = froude_squared / 0.2;
        let of_bow =
            if pierces { 0.4 * froude_squared * froude_squared / (1.0 + hump * hump * hump) } else { 0.0 };
        smooth.max(of_bow * volume).min(MOST_RESISTANCE * volume)
    }

    /// The next ring of a wake that carries the energy of this `resistance`. Its `interval` holds even if it is too faint
    /// to keep, which its `life` of 0 then says.
    pub fn wake(&self, resistance: f32, body: &Stir, step: f32) -> Ring<f32> {
        let Stir { plan, depth, velocity, pierces, .. } = *body;
        let (way, speed) = (velocity.normalize_or(Vec2::X), velocity.length());
        let nu = self.gravity / (speed * speed);
        let [length, beam] = [way, way.perp()].map(|way| plan.along(way).sqrt());
        // The source is cut down to a bow that can make waves of this length. A fast one is widened, since few rings
        // could not follow its shortest waves.
        let deep = depth.min(0.5 / nu);
        let across = libm::hypotf(beam.min(1.2 / nu), deep).max((0.04 / nu).min(3.0 * beam));
        // Its rings must overlap while they are young.
        let leisure = 2.0 * (across / self.gravity).sqrt();
        let interval = leisure.min(2.8 * across / speed).max(step);
        let bow = length.min(1.2 / nu);
        let along = libm::hypotf(libm::hypotf(bow, deep), 0.29 * speed * interval);
        let variances = [along * along, across * across];
        let volume =
            (resistance / havelock(nu, variances, 0.0)).sqrt().min(MOST_VOLUME * (body.volume + body.lifted));
        // The energy spreads over a wedge that is about 0.35 U t wide. A wake is kept until it is five times as high as
        // a faint hump, since it is so much the larger.
        let fading = 4.0 * resistance / (0.35 * speed * 25.0 * self.faint * self.faint);
        let life = fading.min(LONGEST_WAKE * leisure.min(1.5 * interval));
        let ring = Ring {
            place: (way * (0.5 * speed * interval + 1.7 * (length - bow))).into(),
            start: 0.0,
            head_start: -0.5 * interval,
            interval,
            life: if life > 8.0 * interval { life } else { 0.0 },
            rank: 2.0,
            volume: 0.0,
            dipole: volume * interval,
            velocity: velocity.into(),
            spread: Plan::aligned(way, variances[0], variances[1]).0,
            size: (along * across).sqrt(),
            frequency: (self.gravity / (along * across).sqrt()).sqrt(),
            growth: speed / 4.0,
            // A Fresnel zone of the waves at the edge of the wedge.
            margin: 0.7 * (speed / nu).sqrt() * (2.0 * nu * across / 0.45).min(1.0).sqrt().sqrt(),
            skirt: 3.5 * along.max(across),
            froth: if pierces { smoothstep((speed - 0.8) / 4.0) } else { 0.0 },
            froth_radius: 2.0 * beam,
        };
        Ring { dipole: ring.dipole * (STEEPEST * ring.size / ring.peak()).min(1.0), ..ring }
    }
}

/// The wave resistance of a Gaussian of unit volume at a depth, over `rho g`, for `nu = g / U^2` (Havelock 1932):
///
/// ```text
/// (nu^3 / pi) integral of s^3 exp(-nu^2 s^2 (along + across u^2) - 2 nu s^2 depth) du,    s^2 = 1 + u^2
/// ```
fn havelock(nu: f32, [along, across]: [f32; 2], depth: f32) -> f32 {
    const NODES: u8 = 16;
    let end =
        (8.0 / (nu * nu * across)).sqrt().sqrt().min((8.0 / (nu * nu * along + 2.0 * nu * depth)).sqrt());
    let step = end / f32::from(NODES);
    let term = |node: u8| {
        let u = (f32::from(node) + 0.5) * step;
        let secant_squared = 1.0 + u * u;
        let exponent = nu * secant_squared * (nu * (along + across * u * u) + 2.0 * depth);
        if exponent < 16.0 { secant_squared * secant_squared.sqrt() * decay(exponent) } else { 0.0 }
    };
    nu * nu * nu / PI * step * (0..NODES).map(term).sum::<f32>()
}

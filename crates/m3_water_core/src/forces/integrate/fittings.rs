//! The loads of one body's lift surfaces and thrusters.

use std::f32::consts::PI;

use glam::Vec3;

use super::{
    hull::{Findings, HullJob},
    probes::share_inside,
};
use crate::{
    base::{
        math::{Real, Spatial, Sym3, Sym6, V3, Wrench},
        types::m3Vec3,
    },
    forces::{
        fittings::{Foil, m3LiftSurface, m3Thruster},
        loads::{FittingLoads, HullLoads},
        settings::Settings,
        terms::{
            propeller::{DEFLECTED, Screw},
            thruster,
        },
    },
    medium::Column,
};

/// How many fittings are looked for in the water at a time.
const GROUP: usize = 16;

/// How much of a fitting is in water, and what the water that holds most of it is like.
#[derive(Clone, Copy, Default)]
struct Soak {
    share: f32,
    most: f32,
    density: f32,
    flow: V3<f32>,
    up: V3<f32>,
}

#[derive(Clone, Copy)]
enum Fitting<'r> {
    Foil(&'r m3LiftSurface),
    Thruster(&'r m3Thruster),
}

impl<'r> Fitting<'r> {
    /// By its place in `partForces`.
    fn of(settings: &'r Settings, part: usize) -> Self {
        let foils = &settings.lift_surfaces;
        foils.get(part).map_or_else(|| Self::Thruster(&settings.thrusters[part - foils.len()]), Self::Foil)
    }

    fn position(self) -> m3Vec3 {
        match self {
            Self::Foil(surface) => surface.position,
            Self::Thruster(thruster) => thruster.position,
        }
    }
}

/// Their matrices go to the hull's.
#[inline(never)]
pub fn sum(job: &HullJob<'_, '_>, hull: &mut HullLoads<f32>, findings: &mut Findings) -> FittingLoads<f32> {
    let (placed, settings) = (job.placed, &job.placed.floater.settings);
    let mut loads = FittingLoads::default();
    for first in (0..settings.part_count()).step_by(GROUP) {
        let parts = first..settings.part_count().min(first + GROUP);
        let mut soaks: arrayvec::ArrayVec<_, GROUP> = parts.clone().map(|_| Soak::default()).collect();
        job.soak(first, &mut soaks, findings);
        for (part, soak) in parts.zip(&soaks) {
            let (load, total) = match Fitting::of(settings, part) {
                Fitting::Foil(surface) => (job.lift(surface, soak, hull), &mut loads.foils),
                Fitting::Thruster(thruster) => (job.thrust(thruster, soak, hull), &mut loads.thrust),
            };
            *total += load;
            if let Some(force) = placed.channel.part_forces.get(part).filter(|_| job.trial.ahead.is_none()) {
                force.set((Vec3::from(placed.body.axes.apply(load.linear)) + 0.0).into());
            }
        }
    }
    loads
}

impl HullJob<'_, '_> {
    /// Finds the water at the fittings from the `first` on.
    fn soak(&self, first: usize, soaks: &mut [Soak], findings: &mut Findings) {
        let (placed, settings) = (self.placed, &self.placed.floater.settings);
        let fittings = (first..first + soaks.len()).map(|part| Fitting::of(settings, part));
        let point_of =
            |fitting: Fitting<'_>| Vec3::from(self.arm_to(fitting.position()) - placed.body.shape.middle);
        placed.around_fittings(&mut |wetting| {
            let Some(water) = wetting.water else { return };
            let up = placed.body.axes.apply_transposed(water.up().into());
            let mut each = fittings.clone().zip(&mut *soaks);
            placed.sound(water, fittings.clone().map(point_of), |Column { depth, velocity, .. }| {
                let Some((fitting, soak)) = each.next() else { return };
                let height = self.height_of(fitting, up).max(1e-6);
                let inside = share_inside(point_of(fitting).into(), V3::all(height), wetting.walls);
                let share = (0.5 + depth / height).clamp(0.0, 1.0) * inside;
                soak.share = (soak.share + share).min(1.0);
                if share > soak.most {
                    let layers = water.layers();
                    let layer =
                        layers.iter().rfind(|layer| layer.depth <= depth - water.cover).unwrap_or(&layers[0]);
                    let density = layer.density * self.felt_share(layers[0].density);
                    *soak = Soak { most: share, density, flow: velocity, up, ..*soak };
                    findings.is_unsteady |= !water.is_steady();
                }
            });
        });
    }

    /// Over which it goes under. For a level foil that is a tenth of its chord, about its thickness.
    fn height_of(&self, fitting: Fitting<'_>, up: V3<f32>) -> f32 {
        match fitting {
            Fitting::Thruster(thruster) => {
                2.0 * thruster.reach() * self.placed.body.shape.scale.abs().largest()
            }
            Fitting::Foil(surface) => {
                let (Foil { sides: [chord, span], normal, .. }, up) =
                    (self.foil(surface), Vec3::from(up).as_dvec3());
                (chord.dot(up).abs() + span.dot(up).abs() + 0.1 * chord.length() * normal.dot(up).abs())
                    as f32
            }
        }
    }

    fn foil(&self, surface: &m3LiftSurface) -> Foil {
        surface.foil(self.placed.scale(), self.placed.channel.control(surface.control))
    }

    /// Its wet share meets the water and the rest the air, each at its own centre.
    fn lift(&self, surface: &m3LiftSurface, soak: &Soak, hull: &mut HullLoads<f32>) -> Wrench<f32> {
        let (foil, arm) = (self.foil(surface), self.arm_to(surface.position));
        let [chord, span] = foil.sides.map(|side| V3::from(side.as_vec3()));
        let rise = span.dot(soak.up).abs() + chord.dot(soak.up).abs() + 0.1 * chord.length();
        let upward = span * (0.5 * span.dot(soak.up) / rise.max(1e-30));
        let wet = (soak.share, soak.density, arm - upward * (1.0 - soak.share), soak.flow);
        let dry = (1.0 - soak.share, self.air_density(), arm + upward * soak.share, self.wind_at(arm));
        let parts = [(wet, false), (dry, true)].map(|((share, density, arm, flow), is_air)| {
            let (blown, jet) = if share > 0.0 {
                self.slipstream_on(&foil, arm, (density, flow), is_air)
            } else {
                Default::default()
            };
            [(share * (1.0 - blown) * density, arm, flow), (share * blown * density, arm, flow + jet)]
        });

        let mut load = Spatial::default();
        for (density, arm, flow) in parts.into_iter().flatten() {
            let weight = density * foil.area as f32;
            if weight > 0.0 {
                let (force, rate) = foil.force(Vec3::from(self.trial.motion.of_point(arm) - flow).as_dvec3());
                load += Spatial::at(arm, V3::from(force.as_vec3()) * weight);
                hull.resistance.damping += Sym6::at(arm, rate.narrow() * weight);
                hull.most_drag += weight * foil.slope() as f32;
                hull.stirring = hull.stirring.max(flow.length());
            }
        }
        load
    }

    /// On a vessel: the share of a foil that is in the slipstreams of the thrusters ahead of it, and their velocity
    /// through the fluid. They are taken to be in the foil's own fluid and flow.
    fn slipstream_on(
        &self,
        foil: &Foil,
        arm: V3<f32>,
        (density, flow): (f32, V3<f32>),
        is_air: bool,
    ) -> (f32, V3<f32>) {
        let (mut blown, mut jet) = (0.0, V3::default());
        let thrusters = self.placed.floater.settings.thrusters.iter().filter(|it| it.in_air.get() == is_air);
        for thruster in thrusters.filter(|_| self.flow.is_some()) {
            let screw = self.screw(thruster, density);
            let (hub, heading) = (self.arm_to(thruster.position), self.heading_of(thruster));
            let aft = heading * -screw.throttle.signum();
            let [chord, span] = foil.sides.map(|side| V3::from(side.as_vec3()));
            let distance = (arm - hub).dot(aft);
            let advance = (self.placed.body.motion.of_point(hub) - flow).dot(heading);
            let (speed, radius) = screw.slipstream(advance, distance.max(0.0));
            let offset = (arm - hub).across(aft);
            let (half, along) = (0.5 * span.length(), offset.dot(span.unit()));
            let beside = offset.across(span.unit()).length() - 0.25 * chord.length();
            let overlap = ((along + half).min(radius) - (along - half).max(-radius)).max(0.0)
                * (2.0 * half).safe_inverse();
            let most = DEFLECTED * PI * radius * radius * ((foil.area * foil.slope()) as f32).safe_inverse();
            let share = overlap.min(most)
                * (2.0 - 2.0 * beside / radius).clamp(0.0, 1.0)
                * (1.0 + distance / radius).clamp(0.0, 1.0);
            if speed > 0.0 {
                (blown, jet) = (blown + share, jet + aft * (speed * share));
            }
        }
        (blown.min(1.0), jet * blown.safe_inverse())
    }

    fn screw<'t>(&self, thruster: &'t m3Thruster, density: f32) -> Screw<'t> {
        let throttle = (self.placed.channel.control(thruster.control) as f32).clamp(-1.0, 1.0);
        Screw {
            thruster,
            throttle,
            radius: thruster.reach() * self.placed.body.shape.scale.abs().largest(),
            density,
        }
    }

    fn heading_of(&self, thruster: &m3Thruster) -> V3<f32> {
        thruster
            .heading(self.placed.scale(), self.placed.channel.control(thruster.steering_control))
            .as_vec3()
            .into()
    }

    fn thrust(&self, thruster: &m3Thruster, soak: &Soak, hull: &mut HullLoads<f32>) -> Wrench<f32> {
        let (channel, arm) = (&self.placed.channel, self.arm_to(thruster.position));
        let direction = Spatial::at(arm, self.heading_of(thruster));
        let (bite, flow) = match thruster.in_air.get() {
            true if self.air_density() > 0.0 => (1.0 - soak.share, self.wind_at(arm)),
            true => (0.0, V3::default()),
            false => (soak.share * self.coefficients.water, soak.flow),
        };
        let advance = (self.trial.motion.of_point(arm) - flow).dot(direction.linear);
        let mut shaft = Spatial::default();
        let (push, rate) = if self.flow.is_some() {
            let screw =
                self.screw(thruster, if thruster.in_air.get() { self.air_density() } else { soak.density });
            let start = (self.placed.body.motion.of_point(arm) - flow).dot(direction.linear);
            let rate = screw.side_rate(start) * bite;
            shaft =
                Spatial::at(arm, (self.trial.motion.of_point(arm) - flow).across(direction.linear) * -rate);
            shaft.angular += direction.linear * (screw.torque(screw.push(start).0) * bite);
            hull.resistance.damping += Sym6::at(arm, Sym3::about_axis(direction.linear, 0.0, rate));
            screw.push(advance)
        } else {
            thruster::push(thruster, channel.control(thruster.control) as f32, advance)
        };
        if rate > 0.0 {
            hull.resistance.damping += Sym6::outer(direction, rate * bite);
        }
        direction * (push * bite) + shaft
    }

    fn arm_to(&self, position: m3Vec3) -> V3<f32> {
        let body = self.placed.body;
        V3::from(Vec3::from(position)).scaled(body.shape.scale) - body.mass_center
    }

    fn wind_at(&self, arm: V3<f32>) -> V3<f32> {
        let body = self.placed.body;
        if !self.is_wind_uneven {
            return self.wind;
        }
        body.axes.apply_transposed(self.placed.local_wind().sample(body.axes.apply(arm - body.shape.middle)))
    }
}

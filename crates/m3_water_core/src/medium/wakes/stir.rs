//! From what bodies and gameplay do to a water, to its rings.
//!
//! A body makes a hump of the water that it has pushed aside, and dipoles as it travels. Neither acts back on it: its own
//! drag has paid for them.

use std::f32::consts::PI;

use glam::{DVec2, DVec3, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{
    Wakes,
    ring::Ring,
    ripple::{Gauge, plan_of},
    source::{LEAST_SIZE, Plan, Setting},
    train::{Key, Origin},
};
use crate::{
    base::{
        algebra::Sym3,
        check::Check,
        error::{Error, Result, m3_errorState},
        ids::m3WaterId,
        lane_math::decay,
        limits::M3_LOCAL_LIMIT,
    },
    medium::{Medium, site::Basin, water::Water},
};

/// On still water, waves are kept until they are this low, m. A sea hides this share of its own height.
const FAINT: f32 = 1e-3;
const HIDDEN: f32 = 0.01;
/// Waves may work a body in and out of the water by up to so many times their height. It makes no hump for that, or a
/// crowd of bodies would keep one another going.
const RESONANCE: f32 = 4.0;
/// A body goes on bobbing for about so many of its intervals after the waves have passed.
const RINGING: f32 = 12.0;

/// A longer gap between a body's stirs is a pause, s.
const LONGEST_STEP: f64 = 0.1;

/// One body in one step, in the world's axes.
pub struct Displacement {
    /// Of what is under water.
    pub center: DVec3,
    /// Through the water, but for its waves.
    pub velocity: Vec3,
    /// The mean of `r r'` over the body.
    pub spread: Sym3<f32>,
    /// Of its lowest point.
    pub depth: f32,
    /// What it displaces, how much more that is than a step ago, and the water that weighs as much as its lift, m3.
    pub volume: f32,
    pub change: f32,
    pub lifted: f32,
    /// Its wave resistance as far as that is known, as the volume of water that weighs so much, and the share of an estimate
    /// that is to stand for the rest.
    pub resistance: [f32; 2],
    pub pierces: bool,
}

/// The same in its water's frame, as a journal keeps it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stir {
    water: m3WaterId,
    pub trail: u32,
    place: DVec2,
    pub(super) velocity: Vec2,
    current: Vec2,
    pub(super) plan: Plan,
    /// Of its centre of buoyancy.
    pub(super) depth: f32,
    pub(super) volume: f32,
    change: f32,
    pub(super) lifted: f32,
    resistance: [f32; 2],
    pub(super) pierces: bool,
}

/// A body that is making waves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Trail {
    last: Stir,
    /// When that was.
    seen: f64,
    /// Since the one before.
    step: f32,
    /// What it has displaced since the time of its last hump.
    displaced: f32,
    last_hump: f64,
    next_dipole: f64,
    /// The height of the wakes that it has lately been in.
    rocking: f32,
    /// How many dipoles it has made.
    count: u32,
    /// The trains of its humps, and of each rank of its dipoles.
    open: [Option<Key>; 4],
}

impl Medium {
    /// Whether any water has wakes.
    pub fn has_wakes(&self) -> bool {
        self.living.values().any(|&id| self.waters.pool()[id].life.has_wakes())
    }

    /// Whether `stir` has work to do even with no stirs.
    pub fn has_open_trails(&self) -> bool {
        let mut all = self.living.values().filter_map(|&id| self.waters.pool()[id].life.wakes.as_deref());
        all.any(Wakes::has_work)
    }

    /// The velocity at a point of a water that has wakes, but for its waves.
    #[inline]
    pub fn flow_for_wakes(&self, id: m3WaterId, point: DVec3) -> Option<Vec3> {
        let water = self.waters.pool().find(id).filter(|water| water.life.has_wakes())?;
        if !water.has_relief() && self.currents.pool().is_empty() {
            return Some(water.wave_current());
        }
        Some(self.site(Basin::Water(water), point, self.time).column(point).0.velocity.narrow())
    }

    /// Of a water that `flow_for_wakes` gave this `flow` for. Its trail is yet to be named.
    pub fn stir_of(&self, id: m3WaterId, flow: Vec3, body: &Displacement) -> Stir {
        let water = &self.waters.pool()[id];
        let (plan, half_height) = plan_of(&body.spread, &water.frame);
        Stir {
            water: id,
            trail: 0,
            place: water.place_of(body.center, self.time),
            velocity: water.level_part(body.velocity),
            current: water.current_of(flow),
            plan: Plan(plan),
            depth: (body.depth - half_height).max(0.45 * body.depth),
            volume: body.volume,
            change: body.change,
            lifted: body.lifted,
            resistance: body.resistance,
            pierces: body.pierces,
        }
    }

    /// Whether a wake would move a body whose middle is at `center`.
    pub fn is_in_wake(
        &self,
        id: m3WaterId,
        center: DVec3,
        trail: u32,
        spread: impl FnOnce() -> Sym3<f32>,
    ) -> bool {
        self.waters.pool().find(id).is_some_and(|water| {
            water.rings().is_some_and(|wakes| wakes.may_reach(water.place_of(center, self.time), 0.0)) && {
                let basin = Basin::Water(water);
                self.ripple_on(basin, center, &spread(), basin.still_depth(center) as f32, trail).is_some()
            }
        })
    }

    /// Takes in one step's stirs, and makes the rings that are due. A stir that makes no sound ring makes none. Returns
    /// whether any water's bounds changed.
    pub fn stir(&mut self, stirs: &[Stir], last_trail: u32) -> bool {
        self.last_trail = last_trail;
        let (now, gravity) = (self.time, self.gravity_strength());
        for stir in stirs {
            let wakes = self.waters.record_mut(stir.water).ok().and_then(|water| water.life.wakes.as_mut());
            wakes.into_iter().for_each(|wakes| wakes.note(stir, now));
        }
        let mut changed = false;
        for &id in self.living.values() {
            let edit = self.waters.edit(id, |water| Ok(water.make_rings(now, gravity)));
            changed |= edit.is_ok_and(|bounds| bounds.is_some());
        }
        changed
    }

    /// A hump of `height exp(-r^2 / radius^2)`.
    pub fn splash(&mut self, id: m3WaterId, point: DVec3, radius: f32, height: f32) -> Result {
        self.waters.pool().get(id)?;
        Check::new()
            .position("position", point)
            .between("radius", radius, 2.0 * LEAST_SIZE, M3_LOCAL_LIMIT)
            .within("height", height, M3_LOCAL_LIMIT)
            .finish()?;
        let message = "the water has no wakes; set wakes in its def, or call m3Water_SetWakes";
        let flow = self.flow_for_wakes(id, point).ok_or(Error::invalid(message))?;
        let (now, gravity) = (self.time, self.gravity_strength() as f32);
        if gravity <= 1e-6 {
            return Err(Error::new(m3_errorState, "the world has no gravity, which waves need"));
        }
        let splash = |water: &mut Water| {
            let plan = Plan([0.5 * radius * radius, 0.0, 0.5 * radius * radius]);
            let ring = water.setting_of_rings(gravity).hump(PI * radius * radius * height, plan);
            let (place, current) = (water.place_of(point, now), water.current_of(flow));
            let budget = water.life.wake_budget();
            let is_afloat = water.bed.depth_at(water.frame.local(point).xz()) > 0.0;
            if let Some(wakes) = water.life.wakes.as_mut().filter(|_| height != 0.0 && is_afloat) {
                wakes.add(Origin { place, time: now, current, trail: 0, serial: 0 }, &ring, None);
                wakes.settle(budget);
            }
            Ok(water.follow_crest())
        };
        self.waters.edit(id, splash).map(drop)
    }
}

impl Water {
    fn level_part(&self, vector: Vec3) -> Vec2 {
        self.frame.local_vector(vector.as_dvec3()).xz().as_vec2()
    }

    /// What carries a ring, beyond what carries the waves. A host's ocean moves to and fro, and carries nothing.
    fn current_of(&self, flow: Vec3) -> Vec2 {
        if self.ocean.is_some() { Vec2::ZERO } else { self.level_part(flow - self.wave_current()) }
    }

    /// A seabed may shelter the place, so it hides nothing.
    fn setting_of_rings(&self, gravity: f32) -> Setting {
        let hidden = if self.life.seabed.is_some() { 0.0 } else { HIDDEN * self.present_sea().typical_crest };
        Setting { gravity, faint: FAINT.max(hidden) }
    }

    /// Whether its bounds changed.
    fn make_rings(&mut self, now: f64, gravity: f64) -> bool {
        let Some(mut wakes) = self.life.wakes.take_if(|wakes| wakes.has_work()) else { return false };
        // What was made after a time that the clock has gone back to would be made twice.
        let count = wakes.trains.len();
        wakes.trains.retain(|train| train.origin.time <= now);
        let mut has_changed = wakes.trains.len() < count;
        let (setting, mut rings) = (self.setting_of_rings(gravity as f32), Vec::new());
        let mut trails = std::mem::take(&mut wakes.trails);
        trails.retain(|_, trail| gravity > 1e-6 && trail.is_alive(now, &setting));
        for (&id, trail) in &mut trails {
            rings.extend(self.hump_of(trail, &wakes, &setting, now).map(|ring| (id, ring)));
            rings.extend(self.dipole_of(trail, &setting, now).map(|ring| (id, ring)));
        }
        for (id, ring) in rings {
            let kind = (ring.rank + 1.0) as usize;
            trails.entry(id).and_modify(|trail| {
                let Stir { place, current, .. } = trail.last;
                let origin = Origin { place, time: now, current, trail: id, serial: 0 };
                trail.open[kind] = wakes.add(origin, &ring, trail.open[kind]);
            });
            has_changed = true;
        }
        wakes.trails = trails;
        if has_changed {
            wakes.settle(self.life.wake_budget());
        }
        self.life.wakes = Some(wakes);
        self.follow_crest()
    }

    fn hump_of(&self, trail: &mut Trail, wakes: &Wakes, setting: &Setting, now: f64) -> Option<Ring<f32>> {
        let (Stir { place, plan, depth, velocity, .. }, interval) =
            (trail.last, (now - trail.last_hump) as f32);
        let due = setting.hump_interval(plan);
        if interval < due {
            return None;
        }
        let displaced = std::mem::take(&mut trail.displaced);
        (trail.last_hump, trail.rocking) = (now, trail.rocking * decay(interval / (RINGING * due)));
        let waterplane = 12.0 * plan.size() * plan.size();
        let allowed = |height: f32| RESONANCE * height * waterplane * (interval / due).min(2.0);
        let mut excess = displaced.abs() - allowed(self.heaving(place, plan.size() + depth, setting, now));
        if excess > allowed(trail.rocking) + setting.faint * waterplane {
            let gauge = Gauge { place, time: now, spread: [0.0; 3], under: 0.0, trail: trail.last.trail };
            let height =
                wakes.ripple(&gauge, &self.frame, setting.gravity).map_or(0.0, |ripple| ripple.amplitude);
            trail.rocking = trail.rocking.max(height);
            excess -= allowed(trail.rocking);
            return setting.hump_of_body(
                excess.max(0.0).copysign(displaced),
                plan,
                depth,
                velocity * interval,
                interval,
            );
        }
        None
    }

    /// The height of the sea at a place, less the waves that are so long that a body of this size rides them.
    fn heaving(&self, place: DVec2, size: f32, setting: &Setting, now: f64) -> f32 {
        let state = self.sea_state(now, setting.gravity.into());
        let bed = state.bed.map(|bed| bed.sound(bed.spans(place + state.drift).as_ref()));
        let felt = state
            .sea
            .components
            .iter()
            .map(|wave| wave.term.amplitude * (wave.term.wavenumber * size).min(1.0));
        let sea =
            felt.map(|height| height * height).sum::<f32>().sqrt() * bed.map_or(1.0, |[_, shelter]| shelter);
        sea + self.ocean.as_ref().map_or(0.0, |ocean| 0.1 * ocean.crest)
    }

    fn dipole_of(&self, trail: &mut Trail, setting: &Setting, now: f64) -> Option<Ring<f32>> {
        let Stir { place, velocity, plan, depth, volume, lifted, resistance, pierces, .. } = trail.last;
        if now < trail.next_dipole || trail.seen != now || setting.wake_share(plan, velocity) == 0.0 {
            return None;
        }
        // A vessel's table knows nothing of the weight that it planes on.
        let ([known, unknown], whole) = (resistance, volume + lifted);
        let estimate = setting.resistance(whole, plan, depth, velocity, pierces);
        let resistance = known.max(estimate * unknown.max(2.0 * lifted / whole).min(1.0));
        // A body that a swell swings to and fro is not going through the water.
        let state = self.sea_state(now, setting.gravity.into());
        let orbit =
            if state.sea.crest > 0.0 { self.level_part(state.orbital_velocity(place)) } else { Vec2::ZERO };
        let through = ((velocity - orbit).length() / velocity.length()).min(1.0);
        let share = setting.wake_share(plan, velocity * through) * through * through;
        let mut ring = setting.wake(resistance * share, &trail.last, trail.step);
        // A ring is made on a step, but stands for the moment that it was due, so that they are evenly spaced.
        let late = (now - trail.next_dipole) as f32;
        let late = if late < ring.interval { late } else { 0.0 };
        trail.next_dipole = now + f64::from(ring.interval - late);
        ring.rank = trail.count.trailing_zeros().min(2) as f32;
        trail.count = trail.count.wrapping_add(1);
        ring.head_start += late;
        ring.place = (Vec2::from(ring.place) - velocity * late).into();
        (ring.life > 0.0).then_some(ring)
    }
}

impl Trail {
    fn is_alive(&self, now: f64, setting: &Setting) -> bool {
        let patience = f64::from(RINGING * setting.hump_interval(self.last.plan));
        (self.seen..self.seen + patience).contains(&now) && self.last_hump <= now
    }
}

impl Wakes {
    fn has_work(&self) -> bool {
        !self.trails.is_empty() || self.trains.iter().any(|train| train.origin.time > self.now)
    }

    /// The first ring waits a step, so a body whose memory is wiped at each step makes none.
    fn note(&mut self, stir: &Stir, now: f64) {
        let new = Trail {
            last: *stir,
            seen: now,
            step: 0.0,
            displaced: 0.0,
            last_hump: now,
            next_dipole: now.next_up(),
            rocking: 0.0,
            count: 0,
            open: [None; _],
        };
        let trail = self.trails.entry(stir.trail).or_insert(new);
        if trail.seen > now {
            *trail = new;
        }
        (trail.last, trail.step, trail.seen) = (*stir, (now - trail.seen).min(LONGEST_STEP) as f32, now);
        trail.displaced += stir.change;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRAVITY: f32 = 9.81;

    /// The waves of a Gaussian of unit volume that has always gone along x, at a place from it (Havelock 1934).
    fn steady_wake(speed: f32, [xx, _, zz]: [f32; 3], place: Vec2) -> f32 {
        let nu = GRAVITY / (speed * speed);
        let step = (16.0 / (nu * nu * zz)).sqrt().sqrt() / 1000.0;
        let wave = |node: i16| {
            let tangent = (f32::from(node) + 0.5) * step;
            let k = nu * (1.0 + tangent * tangent).sqrt() * Vec2::new(1.0, tangent);
            let spectrum = libm::expf(-0.5 * (xx * k.x * k.x + zz * k.y * k.y));
            k.x * k.x * spectrum * libm::sinf(k.dot(place).min(0.0))
        };
        (-1000..1000).map(wave).sum::<f32>() * step / PI
    }

    #[test]
    fn the_rings_of_a_boat_add_up_to_the_wake_of_linear_theory() {
        for speed in [4.0, 7.0, 11.0, 25.0] {
            let boat = Stir {
                water: m3WaterId::default(),
                trail: 1,
                place: DVec2::ZERO,
                velocity: Vec2::X * speed,
                current: Vec2::ZERO,
                plan: Plan([1.56, 0.0, 0.18]),
                depth: 0.13,
                volume: 1.0,
                change: 0.0,
                lifted: 0.0,
                resistance: [0.0; 2],
                pierces: true,
            };
            let first = Setting { gravity: GRAVITY, faint: FAINT }.wake(0.05, &boat, 1.0 / 60.0);
            let front = |count: u16| {
                let start = -first.interval * f32::from(count);
                let (place, rank) = ([speed * start, 0.0], count.trailing_zeros().min(2) as f32);
                Ring { place, start, head_start: 0.0, rank, life: 1e3, ..first }.front_at(0.0)
            };
            let fronts: Vec<_> = (0..200).map(front).collect();
            let (mut error, mut whole) = (0.0, 0.0);
            // From 5 to 10 s astern.
            for at in 0..600_u16 {
                let astern = speed * (5.0 + f32::from(at / 60) / 2.0);
                let (place, mut height) = (astern * Vec2::new(-1.0, f32::from(at % 60) / 150.0), 0.0);
                for front in &fronts {
                    front.wavelets(place.into(), [0.0; 3], GRAVITY, |wave| height += wave.height);
                }
                let expected = first.dipole / first.interval * steady_wake(speed, first.spread, place);
                (error, whole) =
                    (error + (height - expected) * (height - expected), whole + expected * expected);
            }
            println!("{speed} m/s: {:.2}", (error / whole).sqrt());
            assert!((error / whole).sqrt() < 0.4, "{speed} m/s");
        }
    }
}

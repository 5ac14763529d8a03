//! The water aboard one body: how it moves in a step, and what it does to the body.

use std::cell::Cell;

use arrayvec::ArrayVec;
use glam::DVec3;

use super::{scene::Scene, sums::Sums, trial::Trial};
use crate::{
    base::{
        limits::{M3_MAX_COMPARTMENTS, M3_MAX_FITTINGS},
        vector::V3,
    },
    forces::{
        algebra::{Six, Sym3, Sym6},
        flooding::{Gap, MOST_STATIONS, Port, Tank, m3Opening},
        sums::Plane,
    },
    medium::{SAMPLE_COUNT, Samples, WATER_DENSITY},
};

const SHARP_EDGE: f64 = 0.6;
const MOST_PORTS: usize = M3_MAX_FITTINGS as usize + MOST_STATIONS;

pub type Tanks<'a> = ArrayVec<Tank<'a>, { M3_MAX_COMPARTMENTS as usize }>;
pub type Volumes = ArrayVec<f32, { M3_MAX_COMPARTMENTS as usize }>;

/// All the water aboard, as it lies at the start of the step, about the centre of mass.
#[derive(Clone, Copy, Default)]
pub struct Aboard {
    mass: f64,
    /// The mass times its centre.
    moment: V3<f64>,
    /// As if it were frozen.
    inertia: Sym6<f64>,
    is_flowing: bool,
}

impl Aboard {
    pub fn has_mass(&self) -> bool {
        self.mass > 0.0
    }
}

impl<'a> Scene<'a> {
    /// Lets the water run for the step and takes it aboard. Returns the volumes that this leaves.
    #[inline(never)]
    pub fn flood(&mut self, volumes: &[Cell<f32>]) -> Volumes {
        let (mut tanks, dt) = (self.tanks(volumes), f64::from(self.ambient.dt));
        self.run_pumps(&mut tanks, dt);
        for (index, tank) in tanks.iter_mut().enumerate() {
            self.open_to_sea(index, tank, dt);
        }
        for opening in &self.floater.settings.flooding.openings {
            let Some(other) = opening.other() else { continue };
            if let Ok([one, other]) = tanks.get_disjoint_mut([opening.compartment as usize, other as usize]) {
                one.meet(other, self.gap_of(opening), dt);
            }
        }
        self.aboard = Some(self.weigh(&tanks));
        tanks.iter().map(|tank| self.rounded(tank)).collect()
    }

    /// A compartment that has no volume to keep its water in is left out.
    pub fn tanks(&self, volumes: &[Cell<f32>]) -> Tanks<'a> {
        let (rooms, up) = (self.floater.rooms.iter().zip(volumes), self.body.up.into());
        rooms.map(|(room, volume)| Tank::new(room, self.scale, up, volume.get().into())).collect()
    }

    fn run_pumps(&self, tanks: &mut Tanks<'_>, dt: f64) {
        for pump in &self.floater.settings.flooding.pumps {
            let rate = f64::from(pump.rate) * self.control(pump.control).clamp(-1.0, 1.0);
            let (own, other) = (Some(pump.compartment as usize), pump.other().map(|other| other as usize));
            let (from, to) = if rate > 0.0 { (other, own) } else { (own, other) };
            if rate == 0.0 || own.max(other) >= Some(tanks.len()) {
                continue;
            }
            let supply = from.map_or_else(|| self.supply_at(pump.position.into()), |from| tanks[from].volume);
            let most = supply.min(to.map_or(f64::INFINITY, |to| tanks[to].room_left()));
            for (end, sign) in [(from, -1.0), (to, 1.0)] {
                if let Some(end) = end.filter(|_| most > 0.0) {
                    tanks[end].is_flowing = true;
                    tanks[end].add(sign * most.min(rate.abs() * dt));
                }
            }
        }
    }

    fn supply_at(&self, intake: DVec3) -> f64 {
        let mut is_wet = false;
        self.sound(&[intake], |_, _| is_wet = true);
        if is_wet { f64::INFINITY } else { 0.0 }
    }

    fn open_to_sea(&self, index: usize, tank: &mut Tank<'_>, dt: f64) {
        let openings = self.floater.settings.flooding.openings.iter();
        let openings = openings.filter(|it| it.other().is_none() && it.compartment as usize == index);
        let holes = openings.map(|opening| (opening.position.into(), self.gap_of(opening)));
        let rim = tank.room.rim.iter().map(|station| {
            let area = station.length * tank.room.area_per_length;
            (station.position, self.gap(station.position, station.length, area, SHARP_EDGE))
        });
        let (mut points, mut ports) = (ArrayVec::<_, MOST_PORTS>::new(), ArrayVec::<_, MOST_PORTS>::new());
        for (point, gap) in holes.chain(rim).filter(|(_, gap)| gap.area > 0.0) {
            points.push(point);
            ports.push(Port { gap, head: 0.0 });
        }
        self.sound(&points, |index, head| ports[index].head = head);
        tank.meet_sea(&ports, dt);
    }

    /// Until it runs full, water spills over the four sides of a square of its area.
    fn gap_of(&self, opening: &m3Opening) -> Gap {
        let open =
            if opening.is_controlled.get() { self.control(opening.control).clamp(0.0, 1.0) } else { 1.0 };
        let (area, given) = (f64::from(opening.area) * open, f64::from(opening.discharge_coefficient));
        self.gap(
            opening.position.into(),
            4.0 * area.sqrt(),
            area,
            if given > 0.0 { given } else { SHARP_EDGE },
        )
    }

    fn gap(&self, position: DVec3, width: f64, area: f64, discharge: f64) -> Gap {
        let stretch =
            if self.scale == DVec3::ONE { 1.0 } else { libm::cbrt(self.scale.element_product().abs()) };
        let factor = discharge * (2.0 * f64::from(self.ambient.gravity)).sqrt() * stretch;
        Gap {
            height: (position * self.scale).dot(self.body.up.into()),
            width: width * factor,
            area: area * factor * stretch,
        }
    }

    /// Gives `note` the index and the head of each point of the body's frame that is under water.
    fn sound(&self, points: &[DVec3], mut note: impl FnMut(usize, f64)) {
        self.for_pieces(false, |piece| {
            for (group, points) in points.chunks(SAMPLE_COUNT).enumerate() {
                let (mut offsets, mut samples) = ([[0.0; SAMPLE_COUNT]; 3], Samples::default());
                for (i, &point) in points.iter().enumerate() {
                    let offset = self.body.axes.apply(self.about_middle(point).into()).narrow();
                    (0..3).for_each(|axis| offsets[axis][i] = offset[axis]);
                }
                self.with_water(piece.source, |water| {
                    water.sample(&offsets, points.len(), 0.0, &mut samples)
                });
                for (i, &point) in points.iter().enumerate().filter(|&(i, _)| samples.depth[i] > 0.0) {
                    if piece.walls.iter().all(|wall| wall.normal.dot(self.about_middle(point)) <= wall.offset)
                    {
                        note(group * SAMPLE_COUNT + i, samples.head[i].max(0.0).into());
                    }
                }
            }
        });
    }

    fn weigh(&self, tanks: &Tanks<'_>) -> Aboard {
        let sea: f64 = self.first_water().map_or(WATER_DENSITY, |water| water.layers()[0].density).into();
        let felt = self.coefficients.felt_density(sea, self.state.mass.into(), self.body.bulk.volume) / sea;
        let mut aboard = Aboard::default();
        for (tank, compartment) in tanks.iter().zip(&self.floater.settings.flooding.compartments) {
            aboard.is_flowing |= tank.is_flowing;
            let Some((center, spread)) = tank.water() else { continue };
            let density = if compartment.density > 0.0 { compartment.density.into() } else { sea };
            let mass = tank.volume * density * felt;
            let arm = V3::from(center * self.scale - DVec3::from(self.state.local_center));
            aboard.mass += mass;
            aboard.moment += arm * mass;
            aboard.inertia += Sym6::at(arm, Sym3::diagonal(V3::all(mass)));
            aboard.inertia.angular += Sym3::from(spread).scaled(self.scale.into()).inertia() * mass;
        }
        aboard
    }

    /// A slow leak into a large compartment adds less in a step than a float can show. Rounding up or down by
    /// the clock keeps the mean rate.
    fn rounded(&self, tank: &Tank<'_>) -> f32 {
        let nearest = tank.volume as f32;
        if !tank.is_flowing || tank.room_left() == 0.0 {
            return nearest;
        }
        let lower = if f64::from(nearest) > tank.volume { nearest.next_down() } else { nearest };
        let chance = (self.medium.time.to_bits().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32;
        let chance = f64::from((chance ^ chance >> 15).wrapping_mul(0x85EB_CA6B)) / f64::from(u32::MAX);
        let is_up = tank.volume - f64::from(lower) > chance * f64::from(lower.next_up() - lower);
        if is_up { lower.next_up() } else { lower }
    }

    /// The water's weight joins buoyancy, and its inertia joins drag as `-M (u - u0) / dt`. It turns with the
    /// pose ahead but runs downhill only between steps: that part upsets a body, and is stable when explicit.
    pub fn sum_aboard(&self, aboard: &Aboard, trial: Trial, sums: &mut Sums) {
        let (up, gravity, dt) = (self.body.up, f64::from(self.ambient.gravity), f64::from(self.ambient.dt));
        let back = trial.turn_back(Plane { normal: up, depth: 0.0 });
        let moment = back.map_or(aboard.moment, |back| (back * DVec3::from(aboard.moment)).into());
        sums.weight_aboard = up * (-gravity * aboard.mass);
        sums.statics.buoyancy += Six::new(sums.weight_aboard, up.cross(moment) * gravity);
        sums.is_steady &= !aboard.is_flowing;
        if dt > 0.0 {
            let (rate, righting) = (aboard.inertia * (1.0 / dt), (-aboard.moment.dot(up) * gravity).max(0.0));
            sums.statics.stiffness.angular += Sym3::about_axis(up, 0.0, righting);
            sums.resistance.damping += rate;
            sums.resistance.drag += rate.apply(self.body.motion - trial.motion);
        }
    }
}

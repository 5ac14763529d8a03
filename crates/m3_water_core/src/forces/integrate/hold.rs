//! The water aboard one body: how it moves in a step, and what it then weighs.

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3};

use crate::{
    base::{
        limits::{M3_MAX_COMPARTMENTS, M3_MAX_FITTINGS},
        math::Sym3,
    },
    forces::{
        flooding::{Gap, Port, Room, Tank, m3Opening},
        locate::Placed,
        memory::{FloodMemory, m3FloaterMemory},
        settings::Coefficients,
        terms::water_aboard::WaterAboard,
    },
    hull::{MOST_HOLLOWS, MOST_STATIONS},
    medium::WATER_DENSITY,
};

/// The discharge coefficient of a sharp edge.
const SHARP_EDGE: f64 = 0.6;
const MOST_PORTS: usize = M3_MAX_FITTINGS as usize + MOST_STATIONS;
const MOST_COMPARTMENTS: usize = M3_MAX_COMPARTMENTS as usize;

pub struct Hold {
    pub water: WaterAboard,
    pub is_flowing: bool,
    /// What the step leaves in each compartment.
    pub volumes: ArrayVec<f32, MOST_COMPARTMENTS>,
    pub memory: FloodMemory,
}

/// Those of the compartments that have a volume to keep their water in.
pub fn compartment_tanks<'a>(
    placed: &Placed<'_, 'a>,
    memory: Option<&m3FloaterMemory>,
) -> impl Iterator<Item = Tank<'a>> {
    let remainders = memory.unwrap_or(&m3FloaterMemory::NEW).flood().remainders;
    let rooms = placed.floater.compartments().iter().zip(placed.channel.flood_volumes).zip(remainders);
    rooms.map(move |((room, volume), remainder)| placed.tank(room, with_remainder(volume.get(), remainder)))
}

/// Until a memory knows better, a hollow is full if most of its rim is under water, and dry if not.
pub fn hollow_tanks<'a>(
    placed: &Placed<'_, 'a>,
    memory: Option<&m3FloaterMemory>,
) -> impl Iterator<Item = Tank<'a>> {
    let known = memory.and_then(|memory| memory.flood().hollows());
    placed.floater.hollows().iter().enumerate().map(move |(index, room)| {
        known.map_or_else(|| placed.first_tank(room), |known| placed.tank(room, known[index].into()))
    })
}

impl Hold {
    /// Lets the water run for the step.
    #[inline(never)]
    pub fn new(
        placed: &Placed<'_, '_>,
        coefficients: &Coefficients<f32>,
        before: Option<&m3FloaterMemory>,
    ) -> Self {
        let mut all = ArrayVec::<_, { MOST_COMPARTMENTS + MOST_HOLLOWS }>::new();
        all.extend(compartment_tanks(placed, before));
        let count = all.len();
        all.extend(hollow_tanks(placed, before));
        let (compartments, hollows) = all.split_at_mut(count);
        let dt = f64::from(placed.ambient.dt);
        placed.run_pumps(compartments, dt);
        for (index, tank) in compartments.iter_mut().enumerate() {
            placed.open_to_sea(Some(index), tank, dt);
        }
        hollows.iter_mut().for_each(|tank| placed.open_to_sea(None, tank, dt));
        for opening in &placed.floater.settings.flooding.openings {
            let Some(other) = opening.other() else { continue };
            if let Ok([one, other]) =
                compartments.get_disjoint_mut([opening.compartment as usize, other as usize])
            {
                one.meet(other, placed.gap_of(opening), dt);
            }
        }

        let steps = before.map_or(0, |before| before.flood().steps.wrapping_add(1));
        let mut memory = FloodMemory {
            steps,
            knows_hollows: (!hollows.is_empty()).into(),
            ..bytemuck::Zeroable::zeroed()
        };
        let chance =
            chance(if before.is_some() { steps.into() } else { (placed.time() / dt).round() as u64 });
        let mut volumes = ArrayVec::new();
        for (tank, remainder) in compartments.iter().zip(&mut memory.remainders) {
            volumes.push(rounded(tank, chance, before.map(|_| remainder)));
        }
        memory.hollows.iter_mut().zip(&*hollows).for_each(|(kept, tank)| *kept = rounded(tank, chance, None));
        Self {
            water: placed.weigh(&all, coefficients),
            is_flowing: all.iter().any(|tank| tank.is_flowing),
            volumes,
            memory,
        }
    }
}

impl Placed<'_, '_> {
    fn tank<'a>(&self, room: &'a Room, volume: f64) -> Tank<'a> {
        Tank::new(room, self.scale(), Vec3::from(self.body.up).as_dvec3(), volume)
    }

    /// A hollow with no past is flooded to the level of the sea if most of its rim is under. A query that takes no step
    /// is about a steady state, so then any of the rim will do.
    fn first_tank<'a>(&self, room: &'a Room) -> Tank<'a> {
        let mut tank = self.tank(room, 0.0);
        let mut under = 0;
        let mut levels = 0.0;
        self.heads_at(room.rim.iter().map(|station| station.position), |index, head| {
            under += 1;
            levels += tank.slope.dot(room.rim[index].position) + head;
        });
        if under > if self.ambient.dt == 0.0 { 0 } else { room.rim.len() / 2 } {
            tank.add(tank.volume_at(levels / under as f64));
        }
        tank
    }

    fn run_pumps(&self, tanks: &mut [Tank<'_>], dt: f64) {
        for pump in &self.floater.settings.flooding.pumps {
            let rate = f64::from(pump.rate) * self.channel.control(pump.control).clamp(-1.0, 1.0);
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
        self.heads_at(std::iter::once(intake), |_, _| is_wet = true);
        if is_wet { f64::INFINITY } else { 0.0 }
    }

    /// Only a compartment has an `index`, and holes.
    #[inline(never)]
    fn open_to_sea(&self, index: Option<usize>, tank: &mut Tank<'_>, dt: f64) {
        let (openings, room) = (self.floater.settings.flooding.openings.iter(), tank.room);
        let holes = openings.filter(|it| it.other().is_none() && Some(it.compartment as usize) == index);
        let mut ports = ArrayVec::<_, MOST_PORTS>::new();
        ports.extend(holes.clone().map(|opening| Port { gap: self.gap_of(opening), head: 0.0 }));
        ports.extend(room.rim.iter().map(|station| {
            let gap =
                self.gap(station.position, station.length, station.length * room.area_per_length, SHARP_EDGE);
            Port { gap, head: 0.0 }
        }));
        if ports.iter().any(|port| port.gap.area > 0.0) {
            let points = holes
                .map(|opening| opening.position.into())
                .chain(room.rim.iter().map(|station| station.position));
            self.heads_at(points, |index, head| ports[index].head = head);
            ports.retain(|port| port.gap.area > 0.0);
            tank.meet_sea(&ports, dt);
        }
    }

    /// Until it runs full, water spills over the four sides of a square of its area.
    fn gap_of(&self, opening: &m3Opening) -> Gap {
        let open = if opening.is_controlled.get() {
            self.channel.control(opening.control).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let area = f64::from(opening.area) * open;
        let given = f64::from(opening.discharge_coefficient);
        self.gap(
            opening.position.into(),
            4.0 * area.sqrt(),
            area,
            if given > 0.0 { given } else { SHARP_EDGE },
        )
    }

    fn gap(&self, position: DVec3, width: f64, area: f64, discharge: f64) -> Gap {
        let scale = self.scale();
        let stretch = if scale == DVec3::ONE { 1.0 } else { libm::cbrt(scale.element_product().abs()) };
        let factor = discharge * (2.0 * f64::from(self.ambient.gravity)).sqrt() * stretch;
        let height = (position * scale).dot(Vec3::from(self.body.up).as_dvec3());
        Gap { height, width: width * factor, area: area * factor * stretch }
    }

    /// Gives `note` the index and the head of each point of the body's frame that is under water.
    fn heads_at(&self, points: impl Iterator<Item = DVec3> + Clone, mut note: impl FnMut(usize, f64)) {
        let points = points.map(|point| self.about_middle(point).as_vec3());
        self.around_fittings(&mut |wetting| {
            let Some(water) = wetting.water else { return };
            let mut each = points.clone().enumerate();
            self.sound(water, points.clone(), |column| {
                let Some((index, point)) = each.next() else { return };
                if column.depth > 0.0 && wetting.walls.iter().all(|wall| wall.height_of(point) <= 0.0) {
                    note(index, column.head.max(0.0).into());
                }
            });
        });
    }

    fn weigh(&self, tanks: &[Tank<'_>], coefficients: &Coefficients<f32>) -> WaterAboard {
        let (body, mut aboard, mut sea) = (self.body, WaterAboard::default(), None);
        self.around_fittings(&mut |wetting| {
            sea = sea.or(wetting.water.map(|water| water.layers()[0].density))
        });
        let sea = sea.unwrap_or(WATER_DENSITY);
        let felt = coefficients.felt_density(sea, body.mass, body.shape.volume) / sea;
        for tank in tanks {
            let Some((center, spread)) = tank.water() else { continue };
            let density = if tank.room.density > 0.0 { tank.room.density } else { sea };
            let arm = center * self.scale() - DVec3::from(self.state.local_center);
            let spread = Sym3::from(spread).narrow().scaled(body.shape.scale);
            aboard.add(tank.volume as f32 * density * felt, arm.as_vec3().into(), spread);
        }
        aboard
    }
}

/// From a float to the next.
fn last_place(volume: f32) -> f64 {
    f64::from(volume.next_up().min(f32::MAX) - volume)
}

fn with_remainder(volume: f32, remainder: i8) -> f64 {
    f64::from(volume) + if volume > 0.0 { last_place(volume) * f64::from(remainder) / 256.0 } else { 0.0 }
}

/// A slow leak into a large compartment adds less in a step than a float can show. A `remainder` keeps eight more
/// bits, and the last bit is rounded up or down by `chance`, which keeps the mean rate.
fn rounded(tank: &Tank<'_>, chance: f64, remainder: Option<&mut i8>) -> f32 {
    let nearest = tank.volume as f32;
    if tank.room_left() == 0.0 || nearest == 0.0 {
        return nearest;
    }
    let places = (tank.volume - f64::from(nearest)) / last_place(nearest);
    let chance = if tank.is_flowing { chance } else { 0.5 };
    match remainder {
        Some(remainder) => {
            let kept = (places * 256.0 + chance).floor();
            *remainder = if kept < 128.0 { kept as i8 } else { i8::MIN };
            if kept < 128.0 { nearest } else { nearest.next_up() }
        }
        None => (f64::from(nearest) + (places + chance).floor() * last_place(nearest)) as f32,
    }
}

/// From 0 to under 1. Steps of the golden ratio fill that range evenly, so their errors do not add up.
fn chance(step: u64) -> f64 {
    f64::from((step.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32) / 4_294_967_296.0
}

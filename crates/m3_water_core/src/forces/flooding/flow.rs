//! How water runs in and out of compartments over one step. Heights are along up, from the body's origin.

use glam::{DMat3, DVec3};

use super::Room;

/// A head under this leaves a body free to sleep, m.
const CALM: f64 = 1e-3;

/// What water passes through. Its width and area include the discharge coefficient and `sqrt(2 g)`.
#[derive(Clone, Copy)]
pub struct Gap {
    pub height: f64,
    pub width: f64,
    pub area: f64,
}

impl Gap {
    /// From the side with the first head over the gap to the other, m3/s. With heads `a > b` it is a weir,
    /// `Q = width (2/3 (a - b) + b) sqrt(a - b)`, until it runs full as an orifice, `Q = area sqrt(a - b)`.
    fn flow(&self, from: f64, to: f64) -> f64 {
        let (from, to) = (from.max(0.0), to.max(0.0));
        let fall = (from - to).abs();
        let section = (self.width * (2.0 / 3.0 * fall + from.min(to))).min(self.area);
        (section * fall.sqrt()).copysign(from - to)
    }
}

/// A gap to the sea.
#[derive(Clone, Copy)]
pub struct Port {
    pub gap: Gap,
    /// Of the sea over it, m.
    pub head: f64,
}

fn inflow(ports: &[Port], level: f64) -> f64 {
    ports.iter().map(|port| port.gap.flow(port.head, level - port.gap.height)).sum()
}

/// A compartment of one body at one moment.
pub struct Tank<'a> {
    pub room: &'a Room,
    /// A point of the room is at the height `slope . p`.
    pub slope: DVec3,
    volume_scale: f64,
    bottom: f64,
    top: f64,
    pub capacity: f64,
    pub volume: f64,
    /// Over the top, for a full tank that the sea presses on.
    pub level: f64,
    /// What the sea would put back in a step, for a full tank.
    refill: f64,
    /// Whether its volume is on the move.
    pub is_flowing: bool,
}

impl<'a> Tank<'a> {
    pub fn new(room: &'a Room, scale: DVec3, up: DVec3, volume: f64) -> Self {
        let (slope, volume_scale) = (up * scale, scale.element_product().abs());
        let middle = slope.dot(room.center);
        let heights = room.mesh.vertices.iter().map(|&vertex| slope.dot(vertex));
        let (bottom, top) = heights.fold((middle, middle), |(low, high), at| (low.min(at), high.max(at)));
        let capacity = room.capacity * volume_scale;
        let (level, refill, is_flowing) = (bottom, 0.0, false);
        let mut tank =
            Self { room, slope, volume_scale, bottom, top, capacity, volume: 0.0, level, refill, is_flowing };
        // A float cannot say "full" exactly.
        tank.add(if volume >= capacity * (1.0 - 2e-7) { capacity } else { volume });
        tank
    }

    pub fn volume_at(&self, level: f64) -> f64 {
        match level {
            _ if level <= self.bottom => 0.0,
            _ if level >= self.top => self.capacity,
            _ => self.room.volume_under(self.slope, level) * self.volume_scale,
        }
    }

    pub fn room_left(&self) -> f64 {
        self.capacity - self.volume
    }

    /// As much as fits, or as there is.
    pub fn add(&mut self, volume: f64) {
        let volume = (self.volume + volume).min(self.capacity).max(0.0);
        if volume != self.volume {
            let excess = |level| self.volume_at(level) - volume;
            (self.level, self.volume) = (root(self.bottom, self.top, 1e-7 * volume, excess), volume);
        }
    }

    /// Backward Euler, `V(level) - V = dt Q(level)`, so that no step overshoots the level of the sea.
    pub fn meet_sea(&mut self, ports: &[Port], dt: f64) {
        let flow = inflow(ports, self.level);
        if flow == 0.0 || (flow < 0.0 && self.volume == 0.0) {
            return;
        }
        let is_brisk = inflow(ports, self.level + CALM.copysign(flow)) * flow > 0.0;
        self.is_flowing |= is_brisk && (flow < 0.0 || self.room_left() > 0.0);
        let levels = ports.iter().map(|port| port.gap.height + port.head);
        let (low, high) = if flow > 0.0 {
            (self.level, levels.fold(self.level, f64::max))
        } else {
            (levels.fold(self.level, f64::min), self.level)
        };
        if dt > 0.0 {
            let (start, tolerance) =
                (self.volume_at(self.level), 1e-4 * (flow.abs() * dt).min(self.capacity));
            let excess = |level| self.volume_at(level) - start - dt * inflow(ports, level);
            self.level = root(low, high, tolerance, excess);
            let is_between = self.bottom < self.level && self.level < self.top;
            let carried = if is_between { self.volume - start } else { 0.0 };
            self.volume = (self.volume_at(self.level) + carried).min(self.capacity).max(0.0);
            self.refill = if self.level >= self.top { dt * inflow(ports, self.top).max(0.0) } else { 0.0 };
        }
    }

    /// Lets water run toward the lower level, but no more than would bring the two levels together.
    pub fn meet(&mut self, other: &mut Self, gap: Gap, dt: f64) {
        let (from, to) = if self.level >= other.level { (self, other) } else { (other, self) };
        let flow = gap.flow(from.level - gap.height, to.level - gap.height);
        if flow == 0.0 || from.volume == 0.0 || to.room_left() == 0.0 {
            return;
        }
        let floor = to.level.max(gap.height);
        from.is_flowing |= from.level - floor > CALM;
        let spare = (from.volume - from.volume_at(floor)).max(from.refill.min(from.volume));
        let wanted = to.volume_at(from.level) - to.volume;
        if spare > 0.0 && wanted > 0.0 {
            let moved = (flow * dt).min(spare * wanted / (spare + wanted));
            from.add(-moved);
            to.add(moved);
        }
    }

    /// The centre of its water and the mean of `r r'` about that, before any scale.
    pub fn water(&self) -> Option<(DVec3, DMat3)> {
        (self.volume > 0.0).then(|| self.room.water_under(self.slope, self.level.min(self.top)))?
    }
}

/// Where a rising function is zero, or the nearer end if it is not (regula falsi, Illinois rule).
fn root(mut low: f64, mut high: f64, tolerance: f64, function: impl Fn(f64) -> f64) -> f64 {
    let (mut under, mut over, mut last) = (function(low), function(high), 0.0);
    if under >= 0.0 || over <= 0.0 {
        return if under >= 0.0 { low } else { high };
    }
    let mut guess = low;
    for round in 0..64 {
        // Halving now and then bounds the work where the function is far from straight.
        let share = if round % 4 == 3 && round > 4 { 0.5 } else { under / (under - over) };
        guess = low + (high - low) * share;
        let value = function(guess);
        if value.abs() <= tolerance {
            break;
        }
        let eased = if value * last > 0.0 { 0.5 } else { 1.0 };
        if value < 0.0 {
            (low, under, over) = (guess, value, over * eased);
        } else {
            (high, over, under) = (guess, value, under * eased);
        }
        last = value;
    }
    guess
}

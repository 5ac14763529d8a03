//! A river as a chain of stretches, each a convex quad between two stations.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{
    banks::Edge,
    chain::Chain,
    frame::{Bounds, Frame},
    river_course::{Station, stations},
    water::WaterSpec,
};

/// The steepest that the surface tilts across a bend.
const MOST_TILT: f64 = 0.25;

#[derive(Clone, Debug)]
pub(super) struct River {
    stations: Vec<Station>,
    chain: Chain,
    banking: f64,
    centering: f64,
}

/// The river over one point, in the water's frame.
pub(super) struct Section {
    pub level: f64,
    pub bed: f64,
    pub velocity: DVec3,
    /// Pressure over that of still water as deep: on a slope, the bed bears only cos^2 of it.
    pub pressure_share: f64,
}

impl River {
    /// `rise` is how far the surface has been raised over a bed that stays.
    pub fn new(spec: &WaterSpec, frame: &Frame, rise: f64) -> Self {
        let mut stations = stations(&spec.river, frame);
        stations.iter_mut().for_each(|station| station.depth += rise);
        let bounds_of = |station: &Station| {
            let tilts = spec.banking > 0.0 && station.bend != 0.0;
            let tilt = if tilts { MOST_TILT * station.half_width } else { 0.0 };
            let [left, right] =
                [1.0, -1.0].map(|side| station.center + station.along.perp() * side * station.half_width);
            let top = DVec3::new(left.x, station.level + tilt, left.y);
            Bounds::between(top, DVec3::new(right.x, station.level - station.depth.max(tilt), right.y))
        };
        let chain =
            Chain::new(stations.len() - 1, |i| bounds_of(&stations[i]).union(bounds_of(&stations[i + 1])));
        Self { stations, chain, banking: spec.banking.into(), centering: spec.centering.into() }
    }

    pub fn bounds(&self) -> Bounds {
        self.chain.bounds()
    }

    pub fn visit_banks(&self, area: &Bounds, mut visit: impl FnMut(Edge)) {
        self.chain.visit(area, |stretch| {
            let [from, to] = self.corners(stretch);
            visit([from[0], to[0]]);
            visit([from[1], to[1]]);
            if stretch == 0 {
                visit(from);
            } else {
                let [_, before] = self.corners(stretch - 1);
                (0..2)
                    .filter(|&side| before[side] != from[side])
                    .for_each(|side| visit([before[side], from[side]]));
            }
            if stretch + 2 == self.stations.len() {
                visit(to);
            }
        });
    }

    /// Whether a stretch that reaches into the heights of `area` lies over or under a point.
    pub fn covers(&self, at: DVec2, area: &Bounds) -> bool {
        let mut column = Bounds::column(at);
        (column.lower.y, column.upper.y) = (area.lower.y, area.upper.y);
        let mut covered = false;
        self.chain.visit(&column, |stretch| covered |= self.spans(stretch, at));
        covered
    }

    /// Of the stretches that lie over or under a point, the nearest.
    pub fn stretch_over(&self, point: DVec3) -> Option<usize> {
        let mut best = (f64::INFINITY, None);
        self.chain.visit(&Bounds::column(point.xz()), |stretch| {
            if self.spans(stretch, point.xz()) {
                let distance = self.distance_squared(stretch, point);
                best = if distance < best.0 { (distance, Some(stretch)) } else { best };
            }
        });
        best.1
    }

    pub fn nearest_stretch(&self, point: DVec3) -> usize {
        self.chain.nearest(point, |stretch| self.distance_squared(stretch, point))
    }

    /// Follows the river from `stretch` to the one abreast of a point.
    fn abreast(&self, mut stretch: usize, at: DVec2) -> usize {
        while stretch > 0 && self.stations[stretch].ahead(at) < 0.0 {
            stretch -= 1;
        }
        while stretch + 2 < self.stations.len() && self.stations[stretch + 1].ahead(at) > 0.0 {
            stretch += 1;
        }
        stretch
    }

    /// The river at a point not far from `stretch`. It carries on beyond the banks.
    pub fn section(&self, stretch: usize, at: DVec2, gravity: f64) -> Section {
        let station = self.station_at(self.abreast(stretch, at), at);
        let pressure_share = 1.0 / (1.0 + station.slope * station.slope);
        // The surface leans into a bend by v^2 / (g r), which is what carries a floater round it.
        let swing = self.banking * station.speed * station.speed * pressure_share * station.bend;
        let tilt = (swing / gravity.max(1e-9)).clamp(-MOST_TILT, MOST_TILT);
        let heading = DVec3::new(station.along.x, station.slope, station.along.y) * pressure_share.sqrt();
        let offset = station.offset(at);
        let inward =
            station.along.perp() * (-self.centering * station.speed.abs() * offset / station.half_width);
        Section {
            level: station.level - tilt * offset,
            bed: station.level - station.depth,
            velocity: heading * station.speed + DVec3::new(inward.x, 0.0, inward.y),
            pressure_share,
        }
    }

    /// Of its middle, abreast of a point.
    pub fn level_near(&self, point: DVec3) -> f64 {
        self.station_at(self.abreast(self.nearest_stretch(point), point.xz()), point.xz()).level
    }

    /// The plane of the bed abreast of a point: its downward normal, and how far it is from the point.
    pub fn bed_under(&self, point: DVec3) -> (DVec3, f64) {
        let stretch = self.abreast(self.nearest_stretch(point), point.xz());
        let (from, to) = (&self.stations[stretch], &self.stations[stretch + 1]);
        let station = self.station_at(stretch, point.xz());
        let run = from.center.distance(to.center).max(1e-6);
        let slope = station.along * (station.slope - (to.depth - from.depth) / run);
        let normal = DVec3::new(slope.x, -1.0, slope.y).normalize();
        (normal, (station.level - station.depth - point.y) * normal.y)
    }

    /// Chords s long miss a surface of curvature c by c s^2 / 8, which is held to 2 cm.
    pub fn spacing_needed(&self, area: &Bounds) -> f64 {
        let mut spacing = f64::INFINITY;
        self.chain.visit(area, |stretch| {
            let (from, to) = (&self.stations[stretch], &self.stations[stretch + 1]);
            let curvature = (to.slope - from.slope).abs() / from.center.distance(to.center);
            spacing = spacing.min((0.16 / curvature).sqrt()).min(0.3 / from.bend.abs());
        });
        spacing.max(0.25)
    }

    fn corners(&self, stretch: usize) -> [[DVec2; 2]; 2] {
        self.stations[stretch].corners(&self.stations[stretch + 1])
    }

    fn station_at(&self, stretch: usize, at: DVec2) -> Station {
        let (from, to) = (&self.stations[stretch], &self.stations[stretch + 1]);
        let (past, short) = (from.ahead(at).max(0.0), (-to.ahead(at)).max(0.0));
        from.lerp(to, if past > 0.0 { past / (past + short) } else { 0.0 })
    }

    fn spans(&self, stretch: usize, at: DVec2) -> bool {
        let (from, to) = (&self.stations[stretch], &self.stations[stretch + 1]);
        let [start, end] = from.corners(to);
        let side = |bank: usize| (end[bank] - start[bank]).perp_dot(at - start[bank]);
        from.ahead(at) >= 0.0 && to.ahead(at) <= 0.0 && side(0) <= 0.0 && side(1) >= 0.0
    }

    fn distance_squared(&self, stretch: usize, point: DVec3) -> f64 {
        let station = self.station_at(stretch, point.xz());
        let offset = station.offset(point.xz());
        let height = point.y.max(station.level - station.depth).min(station.level) - point.y;
        (station.center + station.along.perp() * offset).distance_squared(point.xz()) + height * height
    }
}

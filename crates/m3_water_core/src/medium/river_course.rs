//! The spline through a river's points, cut into stations between which it is straight.

use glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::frame::Frame;
use crate::base::{
    check::{Check, check_each},
    error::{Error, Result},
    limits::{M3_LOCAL_LIMIT, M3_MAX_OUTLINE_POINTS, M3_REGION_LIMIT, M3_SPEED_LIMIT},
    types::m3Vec3,
};

/// A point that a river runs through. Everything changes smoothly from one to the next.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3RiverPoint {
    /// The middle of the surface, from the water's position along the world's axes, m. Its height sets the slope.
    /// Seen from above, it must be at least 1 cm from the point before.
    pub position: m3Vec3,
    /// From bank to bank, m. Above 0 and at most `M3_LOCAL_LIMIT`.
    pub width: f32,
    /// From the surface to the bed, m. Above 0 and at most `M3_LOCAL_LIMIT`.
    pub depth: f32,
    /// Toward the next point, m/s, within `M3_SPEED_LIMIT`.
    pub speed: f32,
    /// Must be zero.
    pub reserved: [u32; 4],
}

/// A section across the river, in the water's frame. Left is the side of `along.perp()`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Station {
    pub center: DVec2,
    /// Downstream, of unit length.
    pub along: DVec2,
    pub level: f64,
    pub slope: f64,
    pub half_width: f64,
    pub depth: f64,
    pub speed: f64,
    /// Radians a metre, to the left.
    pub bend: f64,
}

impl Station {
    pub fn lerp(&self, next: &Self, t: f64) -> Self {
        Self {
            center: self.center.lerp(next.center, t),
            along: self.along.lerp(next.along, t).normalize_or(self.along),
            level: self.level.lerp(next.level, t),
            slope: self.slope.lerp(next.slope, t),
            half_width: self.half_width.lerp(next.half_width, t),
            depth: self.depth.lerp(next.depth, t),
            speed: self.speed.lerp(next.speed, t),
            bend: self.bend.lerp(next.bend, t),
        }
    }

    /// How far downstream of this section a point is.
    pub fn ahead(&self, at: DVec2) -> f64 {
        self.along.dot(at - self.center)
    }

    /// How far left of the middle a point is, held to the banks.
    pub fn offset(&self, at: DVec2) -> f64 {
        self.along.perp_dot(at - self.center).clamp(-self.half_width, self.half_width)
    }

    /// The left and right corners, at each end, of the stretch from here to `next`. On the inside of a tight
    /// bend they stop short of where the two sections cross; the stretches before and after cover the rest.
    pub fn corners(&self, next: &Self) -> [[DVec2; 2]; 2] {
        let turn = self.along.perp_dot(next.along);
        let room = 0.98 * self.ahead(next.center).min(-next.ahead(self.center)).max(0.0) / turn.abs();
        let corner = |end: &Self, side: f64| {
            let reach = if turn * side > 0.0 { end.half_width.min(room) } else { end.half_width };
            end.center + end.along.perp() * (side * reach)
        };
        [self, next].map(|end| [corner(end, 1.0), corner(end, -1.0)])
    }
}

pub(super) fn validate_course(points: &[m3RiverPoint], frame: &Frame) -> Result {
    let check_point = |point: &m3RiverPoint| {
        Check::new()
            .vector("position", point.position, M3_REGION_LIMIT)
            .positive("width", point.width, M3_LOCAL_LIMIT)
            .positive("depth", point.depth, M3_LOCAL_LIMIT)
            .within("speed", point.speed, M3_SPEED_LIMIT)
            .reserved(&point.reserved)
            .finish()
    };
    Check::new()
        .between("riverCount", points.len() as f64, 2.0, M3_MAX_OUTLINE_POINTS.into())
        .also(check_each("river", points, check_point))
        .finish()?;
    let chords = chords(points, frame);
    if let Some(short) = chords.iter().position(|chord| chord.xz().length() < 0.0099) {
        let error = Error::invalid("seen from above, it is under 1 cm from the point before");
        return Err(error.in_element("river", short + 1));
    }
    let doubles_back = |pair: &[DVec3]| pair[0].xz().normalize().dot(pair[1].xz().normalize()) < -0.9;
    match chords.windows(2).position(doubles_back) {
        Some(turn) => {
            Err(Error::invalid("the river doubles back here; add points").in_element("river", turn + 1))
        }
        None => Ok(()),
    }
}

pub(super) fn stations(points: &[m3RiverPoint], frame: &Frame) -> Vec<Station> {
    let chords = chords(points, frame);
    let knot = |index: usize| {
        let (before, after) = (chords[index.saturating_sub(1)], chords[index.min(chords.len() - 1)]);
        knot(&points[index], frame, before, after)
    };
    let mut stations = vec![knot(0)];
    (1..points.len()).for_each(|index| cut_span(&knot(index - 1), &knot(index), &mut stations));
    for index in 1..stations.len() {
        let (from, to) = (stations[index - 1], stations[index]);
        let bend = from.along.perp_dot(to.along) / from.center.distance(to.center).max(1e-6);
        stations[index - 1..=index].iter_mut().for_each(|station| station.bend += bend / 2.0);
    }
    stations
}

fn chords(points: &[m3RiverPoint], frame: &Frame) -> Vec<DVec3> {
    let chord = |pair: &[m3RiverPoint]| DVec3::from(pair[1].position) - DVec3::from(pair[0].position);
    points.windows(2).map(|pair| frame.local_vector(chord(pair))).collect()
}

fn knot(point: &m3RiverPoint, frame: &Frame, before: DVec3, after: DVec3) -> Station {
    let position = frame.local_vector(point.position.into());
    let [a, b] = [before, after].map(|chord| chord.y / chord.xz().length());
    Station {
        center: position.xz(),
        along: (before.xz().normalize() + after.xz().normalize()).normalize(),
        level: position.y,
        // The harmonic mean never overshoots, so the water does not rise before a fall.
        slope: if a * b > 0.0 { 2.0 * a * b / (a + b) } else { 0.0 },
        half_width: f64::from(point.width) / 2.0,
        depth: point.depth.into(),
        speed: point.speed.into(),
        bend: 0.0,
    }
}

/// Adds stations up to `to`, enough to follow the banks to a few degrees and the level to about a centimetre.
fn cut_span(from: &Station, to: &Station, stations: &mut Vec<Station>) {
    let length = from.center.distance(to.center);
    let (chord, grade) = ((to.center - from.center) / length, (to.level - from.level) / length);
    let turn = from.along.distance(chord) + to.along.distance(chord);
    let sag = ((from.slope - grade).abs() + (to.slope - grade).abs()) * length;
    let count = libm::ceil((turn / 0.06).max((sag / 0.03).sqrt())).clamp(1.0, 32.0) as u32;
    for t in (1..=count).map(|step| f64::from(step) / f64::from(count)) {
        // A cubic Hermite curve, as the chord plus what each end's tangent adds to it.
        let (start, end) = (t * (1.0 - t) * (1.0 - t), t * t * (t - 1.0));
        let (start_rate, end_rate) = ((1.0 - t) * (1.0 - 3.0 * t), t * (3.0 * t - 2.0));
        let mut station = from.lerp(to, t);
        station.center += ((from.along - chord) * start + (to.along - chord) * end) * length;
        station.level += ((from.slope - grade) * start + (to.slope - grade) * end) * length;
        let rate = chord + (from.along - chord) * start_rate + (to.along - chord) * end_rate;
        station.along = rate.normalize_or(chord);
        station.slope =
            (grade + (from.slope - grade) * start_rate + (to.slope - grade) * end_rate) / rate.length();
        stations.push(station);
    }
}

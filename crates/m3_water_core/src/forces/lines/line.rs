//! A line between two places: its weight in the water, and how it hangs.

use glam::{DVec2, DVec3};

use super::{
    catenary::Catenary,
    def::{m3_bottomAlways, m3_bottomIfSunk, m3LineDef},
};
use crate::{
    base::types::m3Pos3,
    forces::body::Ambient,
    medium::{Medium, m3WaterSample},
};

/// How many pieces of a line are asked whether they are wet.
const PIECES: usize = 8;

/// A line at rest.
pub struct Line {
    pub(super) catenary: Catenary,
    /// Where end A and end B are.
    pub(super) ends: [DVec3; 2],
    pub(super) plane: Plane,
    pub(super) pull: DVec2,
}

/// The upright plane through two ends.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub up: DVec3,
    /// From B toward A; zero if one is straight over the other.
    level: DVec3,
    /// From B to A.
    pub span: DVec2,
}

impl Plane {
    pub fn new(span: DVec3, up: DVec3) -> Self {
        let rise = span.dot(up);
        let (level, run) = (span - up * rise).normalize_and_length();
        Self { up, level: if run > 0.0 { level } else { DVec3::ZERO }, span: DVec2::new(run, rise) }
    }

    pub fn in_world(&self, vector: DVec2) -> DVec3 {
        self.level * vector.x + self.up * vector.y
    }
}

impl Line {
    /// `def` has passed its checks. Without a place for end B, that is its anchor.
    ///
    /// Its weight is `m g (1 - rho_water / rho)` a metre, as a mean over the part that hangs. Weight hardly changes
    /// the shape, so the shape in air shows what is wet.
    pub fn new(medium: &Medium, def: &m3LineDef, end_a: DVec3, end_b: Option<DVec3>) -> Self {
        let ends = [end_a, end_b.unwrap_or(def.anchor.into())];
        let plane = Plane::new(ends[0] - ends[1], Ambient::new(medium, 0.0).up.as_dvec3().normalize());
        let is_sunk = || end_b.is_none() && sample(medium, [def.anchor])[0].depth > 0.0;
        let catenary = Catenary {
            length: def.length.into(),
            weight: f64::from(def.mass_per_meter) * medium.gravity.as_dvec3().length(),
            compliance: def.axial_stiffness().recip(),
            has_bottom: def.bottom == m3_bottomAlways || def.bottom == m3_bottomIfSunk && is_sunk(),
        };
        let mut line = Self { catenary, ends, plane, pull: catenary.pull(plane.span, 0.0, None) };
        let kept = 1.0 - line.borne_share(medium, def.density.into());
        if kept < 1.0 {
            line.catenary.weight *= kept;
            line.pull = line.catenary.pull(plane.span, 0.0, Some(line.pull * kept));
        }
        line
    }

    /// The share of its hanging weight that the water bears.
    fn borne_share(&self, medium: &Medium, density: f64) -> f64 {
        let piece = self.catenary.hanging(self.pull) / PIECES as f64;
        let points: [_; PIECES + 1] = std::array::from_fn(|index| self.point(piece * index as f64).into());
        let samples = sample(medium, points);
        let borne = samples.windows(2).map(|pair| {
            let deeper = f64::from(pair[0].depth.max(pair[1].depth));
            let shallower = f64::from(pair[0].depth.min(pair[1].depth));
            let wet = if deeper > 0.0 { deeper / (deeper - shallower.min(0.0)) } else { 0.0 };
            wet * (f64::from(pair[0].density.max(pair[1].density)) / density).min(1.0)
        });
        borne.sum::<f64>() / PIECES as f64
    }

    /// `count` points from end A to end B, evenly along the unstretched line. There are at least two.
    pub fn points(&self, count: usize) -> impl Iterator<Item = m3Pos3> {
        let piece = self.catenary.length / (count - 1) as f64;
        (0..count - 1)
            .map(move |index| self.point(piece * index as f64))
            .chain([self.ends[1]])
            .map(Into::into)
    }

    /// The point that is `along` metres of line from end A. Slack on the bottom is spread evenly.
    fn point(&self, along: f64) -> DVec3 {
        let [end_a, end_b] = self.ends;
        if self.catenary.is_straight(self.pull) {
            return end_a.lerp(end_b, along / self.catenary.length);
        }
        let hanging = self.catenary.hanging(self.pull);
        let head = Catenary { length: along.min(hanging), ..self.catenary };
        let point = end_a - self.plane.in_world(head.span(self.pull));
        let lying = self.catenary.length - hanging;
        if along > hanging && lying > 0.0 { point.lerp(end_b, (along - hanging) / lying) } else { point }
    }
}

fn sample<const N: usize>(medium: &Medium, points: [m3Pos3; N]) -> [m3WaterSample; N] {
    let mut samples = [m3WaterSample::default(); N];
    medium.sample_water(medium.time, &points, |index, sample| samples[index] = sample);
    samples
}

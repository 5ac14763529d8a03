//! The insides of open boats, which keep the water from what is aboard.

use std::sync::Arc;

use glam::{DAffine3, DVec3, Vec3};

use super::{FlatWater, Medium, chain::Chain, frame::Bounds};
use crate::base::sort::sort_by_value;

/// A boat can be aboard another only if it has under this share of its volume. So it is not aboard itself.
const LARGEST_CARGO: f32 = 0.9;

/// The outside of a boat as if it were decked, in the body's frame.
#[derive(Debug)]
pub struct Envelope {
    triangles: Vec<[Vec3; 3]>,
    bounds: Bounds,
}

impl Envelope {
    /// The triangles are those of a closed surface.
    pub fn new(triangles: impl Iterator<Item = [DVec3; 3]>) -> Self {
        let triangles: Vec<_> = triangles.map(|corners| corners.map(|corner| corner.as_vec3())).collect();
        Self {
            bounds: Bounds::of(triangles.as_flattened().iter().map(|corner| corner.as_dvec3())),
            triangles,
        }
    }

    /// Over its middle, at the height of the highest corner of its bounds.
    pub fn top(&self, placement: &DAffine3, down: Vec3) -> DVec3 {
        let Bounds { lower, upper } = self.bounds;
        let down = down.as_dvec3();
        let height = (placement.matrix3.transpose() * down).abs().dot((upper - lower) / 2.0);
        placement.transform_point3(lower.midpoint(upper)) - down * height
    }

    /// Whether a ray from the point leaves through more faces than it enters. It slants, to miss the edges of a grid.
    fn holds(&self, point: DVec3) -> bool {
        const RAY: DVec3 = DVec3::new(0.123_456_7, 1.0, 0.076_543_2);
        let passage = |corners: &[Vec3; 3]| {
            let [a, b, c] = corners.map(|corner| corner.as_dvec3() - point);
            let sides = DVec3::new(b.cross(c).dot(RAY), c.cross(a).dot(RAY), a.cross(b).dot(RAY));
            let leaves = sides.min_element() > 0.0 && a.dot(b.cross(c)) > 0.0;
            let enters = sides.max_element() < 0.0 && a.dot(b.cross(c)) < 0.0;
            i32::from(leaves) - i32::from(enters)
        };
        self.bounds.holds(point) && self.triangles.iter().map(passage).sum::<i32>() > 0
    }
}

/// The water in one hollow of a boat.
#[derive(Clone, Copy, Debug)]
pub struct Bilge {
    /// Of the hollow, in the body's frame.
    pub bounds: Bounds,
    /// Along up from the body's origin, or `None` if it is full, and so one with the sea.
    pub level: Option<f64>,
}

/// One boat where it is now.
#[derive(Clone, Debug)]
pub struct Cockpit {
    pub envelope: Arc<Envelope>,
    /// From the body's frame to the world's.
    pub placement: DAffine3,
    pub velocity: Vec3,
    /// Of the envelope, m3.
    pub volume: f32,
    /// Those that are not dry.
    pub bilges: Vec<Bilge>,
}

/// What there is in place of the sea, at a point that is aboard.
#[derive(Clone, Copy)]
pub enum Aboard {
    Dry,
    Bilge(FlatWater),
}

impl Cockpit {
    fn bounds(&self) -> Bounds {
        let Bounds { lower, upper } = self.envelope.bounds;
        let half = self.placement.matrix3.abs() * ((upper - lower) / 2.0);
        Bounds::about(self.placement.transform_point3(lower.midpoint(upper)), half)
    }

    fn at(&self, point: DVec3, up: Vec3) -> Option<Aboard> {
        let offset = point - self.placement.translation;
        let local = self.placement.matrix3.inverse() * offset;
        if !self.envelope.holds(local) {
            return None;
        }
        let Some(bilge) = self.bilges.iter().find(|bilge| bilge.bounds.holds(local)) else {
            return Some(Aboard::Dry);
        };
        let depth = (bilge.level? - offset.dot(up.as_dvec3())) as f32;
        Some(Aboard::Bilge(FlatWater { normal: up, depth, flow: self.velocity, rise: self.velocity.dot(up) }))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cockpits {
    all: Vec<Cockpit>,
    chain: Option<Chain>,
}

impl Medium {
    /// They follow from bodies, so they are no record.
    pub fn set_cockpits(&mut self, mut all: Vec<Cockpit>) {
        sort_by_value(&mut all, |cockpit| cockpit.placement.translation.x);
        let chain = (!all.is_empty()).then(|| Chain::new(all.len(), |index| all[index].bounds()));
        self.cockpits = Cockpits { all, chain };
    }

    #[inline(always)]
    pub fn has_cockpits(&self) -> bool {
        self.cockpits.chain.is_some()
    }

    /// For a thing within `reach` of `near`, whose `foot` decides. Only a boat has a `volume`. The smallest boat counts.
    #[inline(never)]
    pub fn aboard(&self, near: DVec3, reach: f32, volume: f32, foot: &dyn Fn() -> DVec3) -> Option<Aboard> {
        let mut found = None::<(f32, Aboard)>;
        self.cockpits.chain.as_ref()?.visit(&Bounds::about(near, DVec3::splat(reach.into())), |index| {
            let cockpit = &self.cockpits.all[index];
            if volume < LARGEST_CARGO * cockpit.volume
                && found.is_none_or(|(least, _)| cockpit.volume < least)
                && let Some(mut aboard) = cockpit.at(foot(), -self.down)
            {
                if let Aboard::Bilge(surface) = &mut aboard {
                    surface.depth += surface.normal.dot((foot() - near).as_vec3());
                }
                found = Some((cockpit.volume, aboard));
            }
        });
        found.map(|(_, aboard)| aboard)
    }

    /// The point that tells whether a thing is aboard: a little in from its lowest, which may dip into a thin floor.
    pub fn foot_of(center: DVec3, lowest: DVec3) -> DVec3 {
        lowest + ((center - lowest) * 0.25).clamp_length_max(0.05)
    }
}

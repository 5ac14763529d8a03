//! Where a ray first passes through a surface of water.

use std::cmp::Reverse;

use glam::DVec3;

use super::{
    DryRegion, Medium, WaterRef, banks::Banks, cover::GAP, frame::Bounds, m3WaterSample, site::Basin,
    water::Water,
};
use crate::base::{
    ids::{m3WaterId, m3WaterVolumeId},
    types::{m3Pos3, m3Vec3},
};

/// Where a ray met the surface. All zero if it did not.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3WaterHit {
    /// The point on the surface.
    pub point: m3Pos3,
    /// Of the surface, out of the water.
    pub normal: m3Vec3,
    /// Of the water there, m/s.
    pub velocity: m3Vec3,
    /// The share of the translation that the ray had covered.
    pub fraction: f32,
    /// Whether it met one.
    pub hit: bool,
    /// Whether it came from under the water.
    pub from_below: bool,
    /// Zero.
    pub reserved_bytes: [u8; 2],
    /// The water; null if it is a volume.
    pub water: m3WaterId,
    /// The volume; null if it is a water.
    pub water_volume: m3WaterVolumeId,
    /// Zero.
    pub reserved: [u32; 4],
}

/// Steps lengthen by this share of the distance marched, so that a ray to the horizon ends soon.
const STEP_GROWTH: f64 = 0.002;
/// A point this near to a surface, m, is on it.
const ON_SURFACE: f64 = 0.02;

/// A ray against one water. Places on it are shares of the translation.
struct March<'a> {
    medium: &'a Medium,
    origin: DVec3,
    translation: DVec3,
    water: WaterRef,
    basin: Basin<'a>,
}

/// What the currents along a ray may do to a surface, m.
#[derive(Clone, Copy)]
struct Stirring {
    relief: f64,
    spacing: f32,
}

impl Medium {
    /// The arguments have passed their checks. Walls and floors are not surfaces, nor is one under other water.
    pub fn cast_ray(&self, origin: DVec3, translation: DVec3) -> m3WaterHit {
        let mut area = Bounds::between(origin, origin + translation);
        let mut stirring = Stirring { relief: 0.0, spacing: f32::INFINITY };
        self.currents.visit(&area, |_, current| {
            stirring.relief = stirring.relief.max(current.lift().max(current.def.height).into());
            stirring.spacing = stirring.spacing.min(current.spacing_needed());
        });
        area = Bounds { lower: area.lower - stirring.relief, upper: area.upper + stirring.relief };
        let mut first = None;
        let mut cast = |water: WaterRef, basin| {
            let march = March { medium: self, origin, translation, water, basin };
            if let Some((share, hit)) = march.first_hit(stirring) {
                let rank = (share, water.precedence(basin));
                first = first.filter(|(other, _)| *other < rank).or(Some((rank, hit)));
            }
        };
        self.volumes
            .iter()
            .for_each(|(id, volume)| cast(WaterRef::Volume(id), Basin::Volume(volume, self.volume_top())));
        self.waters.visit(&area, |id, water| cast(WaterRef::Water(id), Basin::Water(water)));
        self.dry_regions.visit(&area, |id, region| {
            if let Some((share, hit)) = self.hit_floor(region, origin, translation) {
                let rank = (share, (Reverse(i32::MIN), u8::MAX, id.index1));
                first = first.filter(|(other, _)| *other < rank).or(Some((rank, hit)));
            }
        });
        first.map(|(_, hit)| hit).unwrap_or_default()
    }

    /// The floor of a dry region is a surface where there is water under it.
    fn hit_floor(&self, region: &DryRegion, origin: DVec3, translation: DVec3) -> Option<(f64, m3WaterHit)> {
        let floor = region.floor();
        let [from, to] = [origin, origin + translation].map(|end| floor.depth_of(end));
        let share = from / (from - to);
        let point = origin + translation * share;
        if (from > 0.0) == (to > 0.0) || !region.spans(&floor, point) {
            return None;
        }
        let mut under = m3WaterSample::default();
        self.sample_water(self.time, &[(point - floor.normal * GAP).into()], |_, sample| under = sample);
        under.submerged.then(|| (share, hit(point, share, from > 0.0, &under)))
    }
}

impl March<'_> {
    fn first_hit(&self, stirring: Stirring) -> Option<(f64, m3WaterHit)> {
        let frame = self.basin.frame();
        let band = self.band(stirring.relief + ON_SURFACE);
        let (start, end) = band.clip_ray(frame.local(self.origin), frame.local_vector(self.translation))?;
        let length = self.translation.length();
        let (mut near, mut was_under) = (start, self.is_under(start));
        while near < end {
            let spacing = self.spacing_at(near).min(stirring.spacing);
            let step = f64::from(spacing) / 2.0 / length + STEP_GROWTH * (near - start);
            let far = (near + step).max(near.next_up()).min(end);
            if self.is_under(far) != was_under {
                let share = self.bisect(near, far, was_under);
                if let Some(sample) = self.open_surface(self.point(share)) {
                    return Some((share, hit(self.point(share), share, was_under, &sample)));
                }
                was_under = !was_under;
            }
            near = far;
        }
        None
    }

    /// The box in the water's frame that its surface stays in.
    fn band(&self, margin: f64) -> Bounds {
        let mut band = self.basin.extent();
        band.lower.y = match self.basin {
            Basin::Water(water @ Water { banks: Banks::River(_), .. }) => band.lower.y - water.crest(),
            _ => -band.upper.y,
        } - margin;
        band.upper.y += margin;
        band
    }

    fn spacing_at(&self, share: f64) -> f32 {
        // A river is looked at this far ahead, m.
        const SIGHT: f32 = 2.0;
        let waves = if let Basin::Water(water) = self.basin { water.wave_spacing() } else { f32::INFINITY };
        let spacing = waves.min(self.basin.relief_spacing(self.point(share), SIGHT.into()));
        if self.basin.is_river() { spacing.min(SIGHT) } else { spacing }
    }

    fn point(&self, share: f64) -> DVec3 {
        self.origin + self.translation * share
    }

    fn is_under(&self, share: f64) -> bool {
        self.medium.depth_in(self.water, self.basin, self.point(share)) > 0.0
    }

    fn bisect(&self, mut near: f64, mut far: f64, was_under: bool) -> f64 {
        let precision = 1e-5 / self.translation.length();
        loop {
            let middle = (near + far) / 2.0;
            if far - near <= precision || middle <= near || middle >= far {
                return middle;
            }
            *(if self.is_under(middle) == was_under { &mut near } else { &mut far }) = middle;
        }
    }

    /// The water at a point, if that is on its surface, between its banks and open to the air.
    fn open_surface(&self, point: DVec3) -> Option<m3WaterSample> {
        let (mut own, mut covered) = (None, false);
        self.medium.visit_soundings(None, point, self.medium.time, |sounding| {
            let sounding = sounding.with_waves();
            if sounding.is_over_floor && sounding.water == self.water {
                own = (f64::from(sounding.surface.depth).abs() <= ON_SURFACE).then(|| sounding.sample());
            } else if sounding.is_over_floor {
                covered |= f64::from(sounding.surface.depth) > ON_SURFACE;
            }
        });
        own.filter(|_| !covered)
    }
}

fn hit(point: DVec3, share: f64, from_below: bool, sample: &m3WaterSample) -> m3WaterHit {
    let m3WaterSample { normal, velocity, water, water_volume, .. } = *sample;
    m3WaterHit {
        point: point.into(),
        normal,
        velocity,
        fraction: share as f32,
        hit: true,
        from_below,
        water,
        water_volume,
        ..m3WaterHit::default()
    }
}

//! One water as a body sees it: in floats, about the body, at the world's time.

use glam::{DVec3, Vec3, Vec3Swizzles};

use super::{
    Medium, WaterRef,
    column::{Basin, Currents, Site, keep_current},
    frame::Bounds,
    m3WaterLayer,
    water::{Banks, Water},
    wave_kernel::BodyWaves,
};
use crate::base::simd;

/// How many points are sampled in one go.
pub const SAMPLE_COUNT: usize = 64;

/// Columns of x, y and z along the world's axes.
pub type Points = [[f32; SAMPLE_COUNT]; 3];

/// The water at some points. Each value carries on smoothly above the surface and beyond the walls.
pub struct Samples {
    /// Under the surface, along the water's up axis; negative above it.
    pub depth: [f32; SAMPLE_COUNT],
    /// Pressure over density and gravity, m. It is the depth, less what the waves' pressure has lost there.
    pub head: [f32; SAMPLE_COUNT],
    pub velocity: Points,
}

impl Default for Samples {
    fn default() -> Self {
        Self { depth: [0.0; _], head: [0.0; _], velocity: [[0.0; _]; 3] }
    }
}

/// A plane surface over a uniform flow.
#[derive(Clone, Copy, Debug)]
pub struct FlatWater {
    /// Out of the water, of unit length.
    pub normal: Vec3,
    /// Of the point that the water was asked about.
    pub depth: f32,
    pub flow: Vec3,
}

pub struct LocalWater<'a> {
    /// The still surface.
    surface: FlatWater,
    /// The one layer of a water that lists none.
    plain: [m3WaterLayer; 1],
    layers: &'a [m3WaterLayer],
    /// Of other water that stands on it, m. Depths are from the top of that.
    pub cover: f32,
    /// `None` if it is flat.
    detail: Option<Detail<'a>>,
}

struct Detail<'a> {
    site: Site<'a>,
    center: DVec3,
    radius: f32,
    currents: Currents<'a>,
    has_relief: bool,
    has_waves: bool,
}

impl Medium {
    /// `water` about `center`, for points up to `radius` from it. It must be alive.
    pub fn local_water(&self, water: WaterRef, center: DVec3, radius: f32) -> LocalWater<'_> {
        let (basin, span) = (self.basin(water), f64::from(radius));
        let mut currents = Currents::new();
        self.currents.visit(&Bounds::about(center, DVec3::splat(span)), |id, current| {
            if current.is_abreast(center, radius) {
                keep_current(&mut currents, id, current);
            }
        });
        let (mut has_relief, mut has_waves) = (!currents.is_empty(), false);
        let mut local = match basin {
            Basin::Volume(volume, top) => {
                LocalWater::from_plane(volume.surface_from(center, top), volume.density)
            }
            Basin::Water(water) => {
                let height = water.frame.local(center).y;
                has_relief |= water.has_relief();
                has_waves = water.sea.crest > 0.0 && has_relief
                    || water.has_waves_between(height - span, height + span);
                let plane = LocalWater::from_plane(water.surface_over(height), water.spec.density);
                LocalWater { layers: &water.spec.layers, ..plane }
            }
        };
        if has_relief || has_waves {
            let site = self.site(basin, center, self.time);
            local.detail = Some(Detail { site, center, radius, currents, has_relief, has_waves });
        }
        local
    }
}

impl Water {
    /// The still surface, as seen from `height` over it.
    #[inline(always)]
    pub(super) fn surface_over(&self, height: f64) -> FlatWater {
        FlatWater { normal: self.frame.up().as_vec3(), depth: -height as f32, flow: self.spec.flow.into() }
    }
}

impl LocalWater<'_> {
    #[inline]
    pub fn from_plane(surface: FlatWater, density: f32) -> Self {
        Self { surface, plain: [m3WaterLayer::plain(density)], layers: &[], cover: 0.0, detail: None }
    }

    /// At least one.
    pub fn layers(&self) -> &[m3WaterLayer] {
        if self.layers.is_empty() { &self.plain } else { self.layers }
    }

    /// The water as a plane, if it is exactly one within the radius.
    pub fn flat(&self) -> Option<FlatWater> {
        self.detail.is_none().then_some(FlatWater { depth: self.surface.depth + self.cover, ..self.surface })
    }

    /// The axis that depths are measured along.
    pub fn up(&self) -> Vec3 {
        self.surface.normal
    }

    /// Whether it stays as it is while the clock runs.
    pub fn is_steady(&self) -> bool {
        let Some(Detail { site, has_waves, .. }) = &self.detail else { return true };
        let Basin::Water(water) = site.basin else { return true };
        !(*has_waves && site.gravity > 0.0)
            && water.ocean.as_ref().is_none_or(|ocean| ocean.is_steady(site.time))
    }

    /// How far apart samples may be, m, for straight lines between them to follow the water within about 3
    /// percent of its wave height.
    pub fn spacing_needed(&self) -> f32 {
        let Some(detail) = &self.detail else { return f32::INFINITY };
        let own = detail.site.basin.spacing_needed(detail.center, detail.radius.into());
        detail.currents.iter().map(|(_, current)| current.spacing_needed()).fold(own, f32::min)
    }

    /// Samples the first `count` points, which are offsets from the centre. Detail too short for samples
    /// `spacing` apart fades out instead of aliasing; 0 keeps it all.
    pub fn sample(&self, points: &Points, count: usize, spacing: f32, samples: &mut Samples) {
        self.sample_with(points, count, spacing, samples, None);
    }

    /// The same, and for a small thing `height` tall at each point, what an uneven pressure adds to its buoyancy over
    /// the weight that it displaces: minus the gradient of the head, less the up axis.
    pub fn sample_leans(
        &self,
        points: &Points,
        count: usize,
        (spacing, height): (f32, f32),
        samples: &mut Samples,
    ) -> Points {
        let mut leans = [[0.0; SAMPLE_COUNT]; 3];
        if let Some(detail) = self.detail.as_ref().filter(|detail| detail.has_relief) {
            detail.lean_by_relief(points, count, height.into(), &mut leans);
        }
        self.sample_with(points, count, spacing, samples, Some(&mut leans));
        leans
    }

    #[inline]
    fn sample_with(
        &self,
        points: &Points,
        count: usize,
        spacing: f32,
        samples: &mut Samples,
        leans: Option<&mut Points>,
    ) {
        match &self.detail {
            Some(detail) if detail.has_relief => detail.sample_relief(points, count, samples),
            _ => self.surface.sample(points, count, samples),
        }
        if let Some(Detail { site, center, has_waves: true, .. }) = &self.detail
            && let Some(state) = site.sea()
        {
            let center = state.frame.local(*center).xz();
            simd::run(BodyWaves { state, center, points, count, spacing, samples, leans });
        }
        if self.cover > 0.0 {
            samples.depth[..count]
                .iter_mut()
                .chain(&mut samples.head[..count])
                .for_each(|it| *it += self.cover);
        }
    }
}

#[inline(always)]
fn offsets(points: &Points, count: usize) -> impl Iterator<Item = (usize, Vec3)> {
    (0..count.min(SAMPLE_COUNT)).map(|i| (i, Vec3::new(points[0][i], points[1][i], points[2][i])))
}

impl FlatWater {
    fn sample(self, points: &Points, count: usize, samples: &mut Samples) {
        for (i, point) in offsets(points, count.next_multiple_of(8)) {
            samples.depth[i] = self.depth - self.normal.dot(point);
            samples.head[i] = samples.depth[i];
            (0..3).for_each(|axis| samples.velocity[axis][i] = self.flow[axis]);
        }
    }
}

impl Detail<'_> {
    fn sample_relief(&self, points: &Points, count: usize, samples: &mut Samples) {
        let moment = self.site.moment();
        for (i, offset) in offsets(points, count) {
            let column = self.site.column(self.center + offset.as_dvec3(), &moment, &self.currents);
            (samples.depth[i], samples.head[i]) = (column.depth as f32, column.head as f32);
            (0..3).for_each(|axis| samples.velocity[axis][i] = column.velocity[axis] as f32);
        }
    }

    /// By differences over each thing, which is first sunk until its top is under the surface.
    fn lean_by_relief(&self, points: &Points, count: usize, height: f64, leans: &mut Points) {
        const STEP: f64 = 0.01;
        let (moment, axes, height) = (self.site.moment(), self.site.basin.frame().axes, height.max(STEP));
        let at = |point: DVec3| self.site.column(point, &moment, &self.currents);
        for (i, offset) in offsets(points, count) {
            let mut top = self.center + offset.as_dvec3() + axes.y_axis * (height / 2.0);
            let mut upper = at(top);
            if upper.depth < 0.0 {
                top += axes.y_axis * upper.depth;
                upper = at(top);
            }
            let bottom = top - axes.y_axis * height;
            let lower = at(bottom);
            let [x, z] =
                [axes.x_axis, axes.z_axis].map(|axis| (lower.head - at(bottom + axis * STEP).head) / STEP);
            let y = ((lower.head - lower.depth) - (upper.head - upper.depth)) / height;
            let lean = (axes * DVec3::new(x, y, z)).as_vec3();
            (0..3).for_each(|axis| leans[axis][i] = lean[axis]);
        }
    }
}

impl Basin<'_> {
    /// Within `radius` of `center`, currents aside.
    pub(super) fn spacing_needed(&self, center: DVec3, radius: f64) -> f32 {
        let Self::Water(water) = self else { return f32::INFINITY };
        let mut spacing = water.sea.spacing_needed;
        if let Banks::River(river) = &water.banks {
            spacing = spacing
                .min(river.spacing_needed(&Bounds::about(water.frame.local(center), DVec3::splat(radius)))
                    as f32);
        }
        let grids = [
            water.ocean.as_ref().map(|ocean| ocean.spacing_needed()),
            water.flow_map.as_ref().map(|map| map.lattice.cell()),
        ];
        grids.into_iter().flatten().fold(spacing, f32::min)
    }
}

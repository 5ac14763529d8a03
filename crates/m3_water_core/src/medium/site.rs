//! One water at one point, in doubles: everything but its sum of waves.

use glam::{DMat3, DVec3, Vec3, Vec3Swizzles};

use super::{
    FlatWater, Medium, WaterPlane, WaterRef,
    banks::Banks,
    flow_profile,
    frame::{Bounds, Frame},
    m3WaterVolumeDef,
    ocean::Moment,
    volume::axes_under,
    water::Water,
    wave_kernel::SeaState,
};
use crate::base::{
    algebra::{Matrix3, Spatial},
    lanes::Lanes,
    lanewise::{Lanewise, lanewise},
    vector::V3,
};

/// The water at a point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Column<F> {
    /// Under the surface, along the water's up axis; negative above it.
    pub depth: F,
    /// Pressure over density and gravity, m. In still water it is the depth.
    pub head: F,
    pub velocity: V3<F>,
}

lanewise!(Column { depth, head, velocity });

#[derive(Clone, Copy)]
pub(super) enum Basin<'a> {
    /// With the normal of its surface.
    Volume(&'a m3WaterVolumeDef, Vec3),
    Water(&'a Water),
}

impl Basin<'_> {
    /// With its origin on the still surface.
    #[inline]
    pub fn frame(&self) -> Frame {
        match self {
            Self::Volume(volume, Vec3::Y) => Frame { origin: volume.upper(), ..Frame::default() },
            Self::Volume(volume, top) => Frame { origin: volume.top_corner(*top), axes: axes_under(*top) },
            Self::Water(water) => water.frame,
        }
    }

    /// In its frame, up to its highest crest.
    #[inline]
    pub fn extent(&self) -> Bounds {
        match self {
            Self::Volume(volume, _) => {
                let frame = self.frame();
                Bounds::between(frame.local(volume.lower()), frame.local(volume.upper()))
            }
            Self::Water(water) => water.extent,
        }
    }

    /// The still surface, as seen from `point`.
    #[inline]
    pub fn surface_from(&self, point: DVec3) -> FlatWater {
        match self {
            Self::Volume(volume, top) => volume.surface_from(point, *top),
            Self::Water(water) => water.surface_over(water.frame.up().dot(point - water.frame.origin)),
        }
    }

    /// Of a point under its surface, without waves, a host's ocean or currents.
    pub fn still_depth(&self, point: DVec3) -> f64 {
        let local = self.frame().local(point);
        match self {
            Self::Water(Water { banks: Banks::River(river), .. }) => river.level_near(local) - local.y,
            _ => -local.y,
        }
    }

    /// The most that its surface strays from its still level, m.
    #[inline]
    pub fn crest(&self) -> f64 {
        if let Self::Water(water) = self { water.crest() } else { 0.0 }
    }

    /// Whether it has any wake or ripple now.
    #[inline]
    pub fn has_rings(&self) -> bool {
        matches!(self, Self::Water(water) if water.rings().is_some())
    }

    #[inline]
    pub fn is_river(&self) -> bool {
        matches!(self, Self::Water(Water { banks: Banks::River(_), .. }))
    }

    /// Of the layer at this depth.
    #[inline]
    pub fn density_at(&self, depth: f32) -> f32 {
        match self {
            Self::Volume(volume, _) => volume.density,
            Self::Water(water) => water.layer_at(depth).map_or(water.spec.density, |layer| layer.density),
        }
    }
}

/// One water at one time, near one place.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub medium: &'a Medium,
    pub basin: Basin<'a>,
    pub time: f64,
    moment: Moment,
    /// Of a river.
    stretch: usize,
    /// False only if no current stands there.
    pub has_currents: bool,
}

impl Medium {
    #[inline]
    pub(super) fn basin(&self, water: WaterRef) -> Basin<'_> {
        match water {
            WaterRef::Volume(id) => {
                self.volumes.find(id).map(|volume| Basin::Volume(volume, self.volume_top()))
            }
            WaterRef::Water(id) => self.waters.pool().find(id).map(Basin::Water),
        }
        .expect("a piece names a live water")
    }

    pub(super) fn site<'a>(&'a self, basin: Basin<'a>, near: DVec3, time: f64) -> Site<'a> {
        let stretch = match basin {
            Basin::Water(Water { banks: Banks::River(river), frame, .. }) => {
                river.nearest_stretch(frame.local(near))
            }
            _ => 0,
        };
        self.site_on(basin, stretch, time)
    }

    pub(super) fn site_on<'a>(&'a self, basin: Basin<'a>, stretch: usize, time: f64) -> Site<'a> {
        let moment = match basin {
            Basin::Water(Water { ocean: Some(ocean), .. }) => ocean.moment(time),
            _ => Moment::default(),
        };
        Site { medium: self, basin, time, moment, stretch, has_currents: !self.currents.pool().is_empty() }
    }

    /// `None` for a water with no waves.
    #[inline]
    pub(super) fn sea_state<'a>(&self, basin: Basin<'a>, time: f64) -> Option<SeaState<'a>> {
        let Basin::Water(water) = basin else { return None };
        (water.sea_at(time).0.crest > 0.0).then(|| water.sea_state(time, self.gravity_strength()))
    }

    #[inline]
    pub(super) fn gravity_strength(&self) -> f64 {
        self.gravity.as_dvec3().length()
    }

    /// Adds every current that stands over or under a point, by ascending slot.
    fn add_currents(&self, point: DVec3, column: &mut Column<f64>) {
        let mut after = Some(0);
        while let Some(slot) = after {
            let mut batch = super::placed::Batch::after(slot);
            self.currents.visit_column(point, |id, current| {
                if current.is_abreast(point, 0.0) {
                    batch.offer(id.index1, current);
                }
            });
            batch.iter().for_each(|current| current.stir(point, self.gravity_strength(), column));
            after = batch.resume();
        }
    }
}

impl Site<'_> {
    /// Whether the surface and the flow may vary from place to place in any way but by waves.
    pub fn has_relief(&self) -> bool {
        self.has_currents || matches!(self.basin, Basin::Water(water) if water.has_relief())
    }

    /// With the height of the point over the floor, which is negative under it.
    #[inline(never)]
    pub fn column(&self, point: DVec3) -> (Column<f64>, f64) {
        let (mut column, clearance) = match self.basin {
            Basin::Volume(volume, top) => {
                let [depth, clearance] =
                    [top, -top].map(|face| (volume.top_corner(face) - point).dot(face.as_dvec3()));
                (Column { depth, head: depth, velocity: V3::wide(volume.flow) }, clearance)
            }
            Basin::Water(water) => self.water_column(water, water.frame.local(point)),
        };
        if self.has_currents {
            self.medium.add_currents(point, &mut column);
        }
        (column, clearance)
    }

    #[inline]
    fn water_column(&self, water: &Water, local: DVec3) -> (Column<f64>, f64) {
        let mut column = Column { depth: -local.y, head: -local.y, velocity: V3::default() };
        let mut clearance = local.y - water.extent.lower.y;
        let mut pressure_share = 1.0;
        if let Banks::River(river) = &water.banks {
            let section = river.section(self.stretch, local.xz(), self.medium.gravity_strength());
            column.depth += section.level;
            column.head += section.level;
            column.velocity += (water.frame.axes * section.velocity).into();
            clearance = local.y - section.bed;
            pressure_share = section.pressure_share;
        }
        column.velocity += V3::wide(water.flow_at(clearance, column.depth));
        if !water.life.profile.is_empty() {
            column.velocity += V3::wide(flow_profile::flow_at(&water.life.profile, column.depth as f32));
        }
        if water.has_ground() {
            clearance = clearance.min(f64::from(water.bed.depth_at(local.xz())) - column.depth);
        }
        if let Some(ocean) = &water.ocean {
            let (height, velocity) = ocean.swell(local.xz(), [0.0; 2], &self.moment, &water.frame);
            ocean.add_swell(height.into(), V3::wide(Vec3::from(velocity)), &mut column);
        }
        if let Some(map) = &water.flow_map {
            column.velocity += map.velocity(local.xz()).into();
        }
        column.head *= pressure_share;
        (column, clearance)
    }

    /// Changes the first `used` lanes of the still water at `offsets` from `center`.
    #[inline(always)]
    pub fn sample<F: Lanes>(&self, center: DVec3, offsets: V3<F>, used: usize, columns: &mut Column<F>) {
        let mut is_summed = false;
        if let Basin::Water(Water { ocean: Some(ocean), frame, banks, flow_map, life, .. }) = self.basin
            && life.profile.is_empty()
            && !matches!(banks, Banks::River(_))
            && flow_map.as_ref().is_none_or(|map| map.is_still)
        {
            let local = Matrix3::splat(offsets.x, frame.axes.as_mat3()).apply_transposed(offsets);
            let (height, velocity) =
                ocean.swell(frame.local(center).xz(), [local.x, local.z], &self.moment, frame);
            ocean.add_swell(height, velocity, columns);
            is_summed = true;
        }
        for lane in 0..if is_summed && !self.has_currents { 0 } else { used } {
            let point = center + Vec3::from(offsets.lane(lane)).as_dvec3();
            let column =
                if is_summed { self.stirred(point, columns.lane(lane)) } else { self.column(point).0 };
            let velocity = column.velocity.narrow().into();
            columns
                .set_lane(lane, &Column { depth: column.depth as f32, head: column.head as f32, velocity });
        }
    }

    #[inline(never)]
    fn stirred(&self, point: DVec3, Column { depth, head, velocity }: Column<f32>) -> Column<f64> {
        let mut column =
            Column { depth: depth.into(), head: head.into(), velocity: V3::wide(Vec3::from(velocity)) };
        self.medium.add_currents(point, &mut column);
        column
    }

    /// The plane at `point` for a thing `height` tall, by differences: from its top, which is first sunk under the
    /// surface, to four points that are `reach` from the middle of its wet part.
    pub fn plane_at(&self, point: DVec3, reach: f64, height: f64) -> WaterPlane<f32> {
        const LEAST: f64 = 0.01;
        let (reach, height) = (reach.max(LEAST), height.max(LEAST));
        let axes = self.basin.frame().axes;
        let up = axes.y_axis;
        let (top, _) = self.column(point + up * (height / 2.0));
        let drop = (height + top.depth).clamp(height / 4.0, height) / 2.0;
        let middle = height / 2.0 + top.depth.min(0.0) - drop;

        let mut mean = Column::<f64>::default();
        let (mut fall, mut head_fall, mut gradient) = (DVec3::ZERO, DVec3::ZERO, DMat3::ZERO);
        for out in [axes.x_axis, -axes.x_axis, axes.z_axis, -axes.z_axis] {
            let (column, _) = self.column(point + up * middle + out * reach);
            mean.depth += column.depth * 0.25;
            mean.head += column.head * 0.25;
            mean.velocity += column.velocity * 0.25;
            let change = DVec3::from(column.velocity) * (0.5 / reach);
            gradient += DMat3::from_cols(change * out.x, change * out.y, change * out.z);
            fall -= out * (column.depth * (0.5 / reach));
            head_fall -= out * (column.head * (0.5 / reach));
        }
        let lost_at_top = if top.depth > 0.0 { top.head - top.depth } else { 0.0 };
        let lean = head_fall + up * ((mean.head - mean.depth - lost_at_top) / drop);
        // Seen from the side, the water is taken to have no spin.
        let shear = gradient.transpose() * up;
        gradient += DMat3::from_cols(shear * up.x, shear * up.y, shear * up.z);
        let narrow = |vector: DVec3| V3::from(vector.as_vec3());
        let flow = V3::from(mean.velocity.narrow());
        let rise = if self.is_steady() { narrow(up) * self.basin.surface_from(point).rise } else { flow };
        WaterPlane {
            fall: narrow(up + fall),
            depth: (mean.depth + middle) as f32,
            flow,
            flow_gradient: Matrix3::splat(0.0, gradient.as_mat3()),
            lean: Spatial::new(narrow(lean), V3::default()),
            surface_motion: Spatial::new(rise, V3::default()),
        }
    }

    /// Whether it stays as it is while the clock runs, waves aside.
    pub fn is_steady(&self) -> bool {
        !matches!(self.basin, Basin::Water(Water { ocean: Some(ocean), .. }) if !ocean.is_steady(self.time))
    }
}

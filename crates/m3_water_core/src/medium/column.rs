//! One water at one point, in doubles: everything but its sum of waves.

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3, Vec3Swizzles};

use super::{
    Current, Medium, WaterRef,
    frame::{Bounds, Frame},
    m3WaterVolumeDef,
    ocean::Moment,
    placed::keep_least,
    volume::axes_under,
    water::{Banks, Water},
    wave_kernel::SeaState,
};
use crate::base::ids::m3CurrentId;

#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    pub depth: f64,
    pub head: f64,
    pub velocity: DVec3,
    /// Of the point over the floor; negative under it.
    pub clearance: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Basin<'a> {
    /// With the normal of its surface.
    Volume(&'a m3WaterVolumeDef, Vec3),
    Water(&'a Water),
}

impl Basin<'_> {
    /// With its origin on the still surface.
    pub fn frame(&self) -> Frame {
        match self {
            Self::Volume(volume, Vec3::Y) => Frame { origin: volume.upper(), ..Frame::default() },
            Self::Volume(volume, top) => Frame { origin: volume.top_corner(*top), axes: axes_under(*top) },
            Self::Water(water) => water.frame,
        }
    }

    /// In its frame, up to its highest crest.
    pub fn extent(&self) -> Bounds {
        match self {
            Self::Volume(volume, _) => {
                let frame = self.frame();
                Bounds::between(frame.local(volume.lower()), frame.local(volume.upper()))
            }
            Self::Water(water) => water.extent,
        }
    }
}

/// The currents that act at once, by ascending slot.
pub(super) type Currents<'a> = ArrayVec<(u32, &'a Current), 16>;

pub(super) fn keep_current<'a>(currents: &mut Currents<'a>, id: m3CurrentId, current: &'a Current) {
    keep_least(currents, id.index1, current);
}

/// One water at one time, near one place.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub basin: Basin<'a>,
    pub time: f64,
    pub gravity: f64,
    /// Of a river.
    pub stretch: usize,
}

impl Medium {
    pub(super) fn basin(&self, water: WaterRef) -> Basin<'_> {
        match water {
            WaterRef::Volume(id) => {
                self.volumes.find(id).map(|volume| Basin::Volume(volume, self.volume_top()))
            }
            WaterRef::Water(id) => self.waters.pool().find(id).map(Basin::Water),
        }
        .expect("a cell names a live water")
    }

    pub(super) fn site<'a>(&self, basin: Basin<'a>, near: DVec3, time: f64) -> Site<'a> {
        let stretch = match basin {
            Basin::Water(Water { banks: Banks::River(river), frame, .. }) => {
                river.nearest_stretch(frame.local(near))
            }
            _ => 0,
        };
        Site { basin, time, gravity: self.gravity.as_dvec3().length(), stretch }
    }
}

impl<'a> Site<'a> {
    pub fn sea(&self) -> Option<SeaState<'a>> {
        let Basin::Water(Water { sea, frame, .. }) = self.basin else { return None };
        (sea.crest > 0.0).then(|| SeaState { sea, frame, time: self.time, root_gravity: self.gravity.sqrt() })
    }

    pub fn moment(&self) -> Moment {
        let Basin::Water(Water { ocean: Some(ocean), .. }) = self.basin else { return Moment::default() };
        ocean.moment(self.time)
    }

    pub fn column(&self, point: DVec3, moment: &Moment, currents: &Currents<'_>) -> Column {
        let mut column = match self.basin {
            Basin::Volume(volume, top) => {
                let [depth, clearance] =
                    [top, -top].map(|face| (volume.top_corner(face) - point).dot(face.as_dvec3()));
                Column { depth, head: depth, velocity: volume.flow.into(), clearance }
            }
            Basin::Water(water) => self.water_column(water, water.frame.local(point), moment),
        };
        currents.iter().for_each(|(_, current)| current.stir(point, self.gravity, &mut column));
        column
    }

    fn water_column(&self, water: &Water, local: DVec3, moment: &Moment) -> Column {
        let (depth, clearance) = (-local.y, local.y - water.extent.lower.y);
        let mut column = Column { depth, head: depth, velocity: water.spec.flow.into(), clearance };
        let mut pressure_share = 1.0;
        if let Banks::River(river) = &water.banks {
            let section = river.section(self.stretch, local.xz(), self.gravity);
            column.depth += section.level;
            column.head += section.level;
            column.velocity += water.frame.axes * section.velocity;
            (column.clearance, pressure_share) = (local.y - section.bed, section.pressure_share);
        }
        if let Some(ocean) = &water.ocean {
            let swell = ocean.swell(local.xz(), moment, &water.frame);
            column.depth += swell.height;
            let fade = ocean.fade(column.depth);
            column.head += swell.height * fade;
            column.velocity += swell.velocity * fade;
        }
        if let Some(map) = &water.flow_map {
            column.velocity += map.velocity(local.xz());
        }
        column.head *= pressure_share;
        column
    }
}

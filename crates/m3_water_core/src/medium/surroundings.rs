//! Which waters a body is near, and whether one of them is all that it can meet. Nothing here allocates.

use std::cmp::Reverse;

use glam::{DVec3, Vec3, Vec3Swizzles};

use super::{
    DryRegion, FlatWater, Medium,
    banks::Banks,
    frame::{Bounds, Frame},
    m3WaterVolumeDef,
    site::Basin,
    water::Water,
};
use crate::base::ids::{Id, m3DryRegionId, m3WaterId, m3WaterVolumeId};

/// Where a body may meet water: a box along the world's axes.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub center: DVec3,
    pub half: Vec3,
    /// A surface this far under the box still counts, since the body may fall that far in the step.
    pub travel: f32,
    /// The one water that the body reads, which may be the null id. It then sees no volume.
    pub only_water: Option<m3WaterId>,
    /// The dry region that the body carries, which does not dry it.
    pub own_dry_region: m3DryRegionId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WaterRef {
    Volume(m3WaterVolumeId),
    Water(m3WaterId),
}

/// The quick answer, which serves most bodies.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Dry,
    Open(Calm),
    /// Ask for the `Occupancy`.
    Mixed,
}

/// One water of one layer, flat but for its waves, with no wall or floor in reach.
#[derive(Clone, Copy, Debug)]
pub struct Calm {
    pub water: WaterRef,
    pub surface: FlatWater,
    pub density: f32,
    /// The most that its waves rise, and the depth to which they are felt, m.
    pub crest: f32,
    pub felt_depth: f32,
}

/// The least comes first: by priority; then rivers, volumes and other waters; then by slot.
pub(super) type Precedence = (Reverse<i32>, u8, u32);

impl WaterRef {
    /// As the C structs name it: at least one of the two is null.
    #[inline]
    pub fn ids(water: Option<Self>) -> (m3WaterId, m3WaterVolumeId) {
        match water {
            Some(Self::Water(id)) => (id, m3WaterVolumeId::default()),
            Some(Self::Volume(id)) => (m3WaterId::default(), id),
            None => Default::default(),
        }
    }

    #[inline]
    pub fn from_ids((water, volume): (m3WaterId, m3WaterVolumeId)) -> Option<Self> {
        if volume.is_null() {
            (!water.is_null()).then_some(Self::Water(water))
        } else {
            Some(Self::Volume(volume))
        }
    }

    pub(super) fn precedence(self, basin: Basin<'_>) -> Precedence {
        let priority = if let Basin::Water(water) = basin { water.spec.priority } else { 0 };
        match self {
            Self::Volume(id) => (Reverse(priority), 1, id.index1),
            Self::Water(id) => (Reverse(priority), if basin.is_river() { 0 } else { 2 }, id.index1),
        }
    }
}

impl Reach {
    #[inline(always)]
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::about(self.center, self.half.as_dvec3())
    }

    #[inline(always)]
    pub(super) fn seen_from(&self, frame: &Frame) -> Bounds {
        Bounds::about(frame.local(self.center), frame.local_half(self.half))
    }
}

impl Medium {
    #[inline(always)]
    pub fn setting(&self, reach: &Reach) -> Setting {
        if self.is_disturbed() {
            self.disturbed_setting(reach)
        } else {
            self.setting_of_waters(reach, reach.travel)
        }
    }

    /// `drop` is how far under the reach a still surface counts.
    #[inline(always)]
    fn setting_of_waters(&self, reach: &Reach, mut drop: f32) -> Setting {
        let mut may_be_sheltered = self.has_several_waters();
        loop {
            let setting = self.setting_within(reach, drop);
            match setting {
                Setting::Open(calm)
                    if std::mem::take(&mut may_be_sheltered) && calm.is_over_troughs(reach, drop) =>
                {
                    drop += self.shelter_drop(reach, drop);
                }
                _ => return setting,
            }
        }
    }

    #[inline(always)]
    fn setting_within(&self, reach: &Reach, drop: f32) -> Setting {
        let (mut setting, mut count, top) = (Setting::Dry, 0, self.volume_top());
        for (id, volume) in self.volumes_in(reach, drop) {
            let (center, half) = (reach.center, reach.half.as_dvec3());
            let (above_lower, under_upper) = (center - volume.lower(), volume.upper() - center);
            let is_clear = |i: usize| {
                (above_lower[i] >= half[i] || top[i] < 0.0) && (under_upper[i] >= half[i] || top[i] > 0.0)
            };
            let enclosed = is_clear(0) && is_clear(1) && is_clear(2);
            count += 1;
            setting = if enclosed { Setting::Open(volume.calm(id, center, top)) } else { Setting::Mixed };
        }
        if !self.waters.pool().is_empty() {
            self.visit_waters(reach, drop, |id, water| match water.setting(id, reach, drop) {
                Setting::Dry => {}
                own => (setting, count) = (own, count + 1),
            });
        }
        if count > 1 {
            setting = self.tiled(reach, drop).map_or(Setting::Mixed, Setting::Open);
        }
        if let Setting::Open(calm) = &mut setting {
            *calm = self.under_cover(*calm, reach);
        }
        setting
    }

    #[inline(never)]
    fn disturbed_setting(&self, reach: &Reach) -> Setting {
        let lift = self.lift_of_currents(reach);
        let setting = self.setting_of_waters(reach, reach.travel + lift.unwrap_or(0.0));
        if matches!(setting, Setting::Dry) {
            return setting;
        }
        let (mut touched, mut enclosed) = (lift.is_some(), false);
        self.visit_dry_regions(reach, |_, region| {
            touched = true;
            enclosed |= region.shape().encloses(&reach.seen_from(&region.frame));
        });
        match (enclosed, touched) {
            (true, _) => Setting::Dry,
            (false, true) => Setting::Mixed,
            (false, false) => setting,
        }
    }

    /// Each volume and water that may be in reach, or whose still surface may be within `drop` under it.
    #[inline]
    pub(super) fn visit_basins<'a>(
        &'a self,
        reach: &Reach,
        drop: f32,
        mut visit: impl FnMut(WaterRef, Basin<'a>),
    ) {
        for (id, volume) in self.volumes_in(reach, drop) {
            visit(WaterRef::Volume(id), Basin::Volume(volume, self.volume_top()));
        }
        self.visit_waters(reach, drop, |id, water| visit(WaterRef::Water(id), Basin::Water(water)));
    }

    /// Whether the world holds any volume or water at all.
    #[inline]
    pub fn has_water(&self) -> bool {
        !self.volumes.is_empty() || !self.waters.pool().is_empty()
    }

    /// The live water of this name, or the null id.
    pub fn find_water(&self, name: &str) -> m3WaterId {
        self.names.get(name).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn volumes_in(
        &self,
        reach: &Reach,
        drop: f32,
    ) -> impl Iterator<Item = (m3WaterVolumeId, &m3WaterVolumeDef)> {
        let fall = self.volume_top() * (0.5 * drop);
        let Bounds { lower, upper } =
            Bounds::about(reach.center - fall.as_dvec3(), (reach.half + fall.abs()).as_dvec3());
        let unnamed = reach.only_water.is_none();
        let volumes = self.volumes.iter();
        volumes.filter(move |(_, box_)| {
            let (least, most) = (box_.bounds.lower_bound, box_.bounds.upper_bound);
            unnamed
                && most.y > lower.y
                && least.y < upper.y
                && least.x < upper.x
                && most.x > lower.x
                && least.z < upper.z
                && most.z > lower.z
        })
    }

    #[inline(always)]
    fn visit_waters<'a>(&'a self, reach: &Reach, drop: f32, mut visit: impl FnMut(m3WaterId, &'a Water)) {
        let Some(id) = reach.only_water else {
            return self.waters.visit(&Bounds::about(reach.center, (reach.half + drop).as_dvec3()), visit);
        };
        self.waters.pool().find(id).into_iter().for_each(|water| visit(id, water));
    }

    pub(super) fn visit_dry_regions<'a>(
        &'a self,
        reach: &Reach,
        mut visit: impl FnMut(m3DryRegionId, &'a DryRegion),
    ) {
        let own = self.dry_regions.pool().find(reach.own_dry_region);
        self.dry_regions.visit(&reach.bounds(), |id, region| {
            let is_own = id == reach.own_dry_region || own.is_some_and(|own| own.is_fellow_of(region));
            if !is_own && region.shape().overlaps(&reach.seen_from(&region.frame)) {
                visit(id, region);
            }
        });
    }

    /// The most that the currents in reach raise a surface, or `None` if there are none.
    pub(super) fn lift_of_currents(&self, reach: &Reach) -> Option<f32> {
        let (mut lift, half) = (None::<f32>, reach.half + reach.travel);
        self.currents.visit(&Bounds::about(reach.center, half.as_dvec3()), |_, current| {
            if current.is_abreast(reach.center, reach.half.length()) {
                lift = Some(current.lift().max(lift.unwrap_or(0.0)));
            }
        });
        lift
    }
}

impl Water {
    /// The setting if this were the only water.
    #[inline(always)]
    fn setting(&self, id: m3WaterId, reach: &Reach, drop: f32) -> Setting {
        let calm =
            self.open.as_ref().and_then(|open| open.calm_at(id, reach.center, reach.half.max_element()));
        match calm {
            Some(calm) if calm.surface.depth + reach.half.min_element() > 0.0 => Setting::Open(calm),
            _ => self.setting_in_frame(id, reach, drop),
        }
    }

    #[inline(never)]
    fn setting_in_frame(&self, id: m3WaterId, reach: &Reach, drop: f32) -> Setting {
        let body = reach.seen_from(&self.frame);
        let center = self.frame.local(reach.center);
        let mut area = body;
        area.lower.y -= f64::from(drop);
        if !self.extent.overlaps(&area) {
            return Setting::Dry;
        }
        let Some(calm) = self.calm(id, center.y) else { return Setting::Mixed };
        if !matches!(self.banks, Banks::Box) {
            let mut is_on_shore = false;
            self.banks.visit(&area, |_, _| is_on_shore = true);
            if is_on_shore {
                return Setting::Mixed;
            }
            if !self.banks.covers(center.xz(), &area) {
                return Setting::Dry;
            }
        }
        if self.extent.without_top().encloses(&body) { Setting::Open(calm) } else { Setting::Mixed }
    }
}

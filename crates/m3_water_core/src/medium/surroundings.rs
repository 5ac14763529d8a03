//! Which waters a body is near, and which of their walls pass through it. Nothing here allocates.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3, Vec3Swizzles};

use super::{
    DryRegion, FlatWater, Medium,
    column::Basin,
    frame::{Bounds, Frame},
    m3WaterVolumeDef,
    placed::keep_least,
    water::{Banks, Water},
};
use crate::base::ids::{m3DryRegionId, m3WaterId, m3WaterVolumeId};

/// Where a body may meet water: a box along the world's axes.
#[derive(Clone, Copy, Debug)]
pub struct Reach<'a> {
    pub center: DVec3,
    pub half: Vec3,
    /// A surface this far under the box still counts, since the body may fall that far in the step.
    pub travel: f32,
    /// The one water that the body reads. It then sees no volume.
    pub water_name: Option<&'a str>,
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
    Calm(Calm),
    /// As calm, but for the waves of this water.
    Waves(m3WaterId),
    /// Ask for the cells.
    Mixed,
}

/// One flat, steady water of one layer, with no wall or floor in reach.
#[derive(Clone, Copy, Debug)]
pub struct Calm {
    pub water: WaterRef,
    pub surface: FlatWater,
    pub density: f32,
}

/// Its inside is where `normal . p <= offset`, for `p` from the centre of the reach.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub normal: DVec3,
    pub offset: f64,
}

/// A convex part of a water or of a dry region. A water's surface is not among its walls.
#[derive(Clone, Debug)]
pub struct Cell {
    /// `None` in a dry region.
    pub water: Option<WaterRef>,
    /// Only those that pass through the reach.
    pub walls: ArrayVec<Wall, 8>,
}

/// In order of precedence: a point belongs to the first cell that holds it under that cell's surface.
pub type Cells = ArrayVec<Cell, 24>;

/// The least comes first: by priority, then volumes before waters, then by slot.
pub(super) type Precedence = (Reverse<i32>, bool, u32);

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

    pub(super) fn precedence(self, basin: Basin<'_>) -> Precedence {
        let priority = if let Basin::Water(water) = basin { water.spec.priority } else { 0 };
        match self {
            Self::Volume(id) => (Reverse(priority), false, id.index1),
            Self::Water(id) => (Reverse(priority), true, id.index1),
        }
    }
}

impl Reach<'_> {
    #[inline(always)]
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::about(self.center, self.half.as_dvec3())
    }

    #[inline(always)]
    pub(super) fn seen_from(&self, frame: &Frame) -> Bounds {
        Bounds::about(frame.local(self.center), frame.local_half(self.half))
    }
}

/// A reach in the frame of a water.
struct View {
    center: DVec3,
    half: DVec3,
    /// Where a still surface counts.
    area: Bounds,
}

impl View {
    #[inline(always)]
    fn new(reach: &Reach<'_>, frame: &Frame, drop: f32) -> Self {
        let (center, half) = (frame.local(reach.center), frame.local_half(reach.half));
        let mut area = Bounds::about(center, half);
        area.lower.y -= f64::from(drop);
        Self { center, half, area }
    }
}

impl Medium {
    #[inline(always)]
    pub fn setting(&self, reach: &Reach<'_>) -> Setting {
        if self.is_disturbed() {
            self.disturbed_setting(reach)
        } else {
            self.setting_of_waters(reach, reach.travel)
        }
    }

    /// `drop` is how far under the reach a still surface counts.
    #[inline(always)]
    fn setting_of_waters(&self, reach: &Reach<'_>, drop: f32) -> Setting {
        let (mut setting, top) = (Setting::Dry, self.volume_top());
        for (id, volume) in self.volumes_in(reach, drop) {
            let (center, half) = (reach.center, reach.half.as_dvec3());
            let (above_lower, under_upper) = (center - volume.lower(), volume.upper() - center);
            let is_clear = |i: usize| {
                (above_lower[i] >= half[i] || top[i] < 0.0) && (under_upper[i] >= half[i] || top[i] > 0.0)
            };
            let enclosed = is_clear(0) && is_clear(1) && is_clear(2);
            if !enclosed || !matches!(setting, Setting::Dry) {
                return Setting::Mixed;
            }
            let surface = volume.surface_from(center, top);
            setting = Setting::Calm(Calm { water: WaterRef::Volume(id), surface, density: volume.density });
        }
        if !self.waters.pool().is_empty() {
            self.visit_waters(reach, drop, |id, water| match (water.setting(id, reach, drop), &setting) {
                (Setting::Dry, _) => {}
                (own, Setting::Dry) => setting = own,
                _ => setting = Setting::Mixed,
            });
        }
        if let Setting::Calm(calm) = &mut setting {
            *calm = self.under_cover(*calm, reach);
        }
        setting
    }

    #[inline(never)]
    fn disturbed_setting(&self, reach: &Reach<'_>) -> Setting {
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

    /// Those of the least precedence are left out if there are more than fit.
    pub fn cells(&self, reach: &Reach<'_>, cells: &mut Cells) {
        cells.clear();
        let drop = reach.travel + self.lift_of_currents(reach).unwrap_or(0.0);
        let mut regions = ArrayVec::<_, 12>::new();
        self.visit_dry_regions(reach, |id, region| keep_least(&mut regions, id.index1, region));
        for (_, region) in &regions {
            let View { center, half, .. } = View::new(reach, &region.frame, 0.0);
            cells.push(Cell {
                water: None,
                walls: region.frame.walls(region.shape(), center, half).collect(),
            });
        }
        let mut basins = ArrayVec::<_, 24>::new();
        let mut keep =
            |water: WaterRef, basin| keep_least(&mut basins, water.precedence(basin), (water, basin));
        self.volumes_in(reach, drop)
            .for_each(|(id, volume)| keep(WaterRef::Volume(id), Basin::Volume(volume, self.volume_top())));
        self.visit_waters(reach, drop, |id, water| keep(WaterRef::Water(id), Basin::Water(water)));
        for &(_, (water, basin)) in &basins {
            basin.add_cells(water, &View::new(reach, &basin.frame(), drop), cells);
        }
        if cells.len() == regions.len() {
            cells.clear();
        }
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
        reach: &Reach<'_>,
        drop: f32,
    ) -> impl Iterator<Item = (m3WaterVolumeId, &m3WaterVolumeDef)> {
        let fall = self.volume_top() * (0.5 * drop);
        let Bounds { lower, upper } =
            Bounds::about(reach.center - fall.as_dvec3(), (reach.half + fall.abs()).as_dvec3());
        let unnamed = reach.water_name.is_none();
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
    fn visit_waters<'a>(&'a self, reach: &Reach<'_>, drop: f32, mut visit: impl FnMut(m3WaterId, &'a Water)) {
        let Some(name) = reach.water_name else {
            return self.waters.visit(&Bounds::about(reach.center, (reach.half + drop).as_dvec3()), visit);
        };
        let id = self.find_water(name);
        self.waters.pool().find(id).into_iter().for_each(|water| visit(id, water));
    }

    fn visit_dry_regions<'a>(
        &'a self,
        reach: &Reach<'_>,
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
    fn lift_of_currents(&self, reach: &Reach<'_>) -> Option<f32> {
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
    fn setting(&self, id: m3WaterId, reach: &Reach<'_>, drop: f32) -> Setting {
        if let Some(open) = self.open.as_ref().filter(|open| open.crest == 0.0)
            && let Some(depth) = open.depth_of(&reach.center.into(), reach.half.max_element())
            && depth + reach.half.min_element() > 0.0
        {
            return Setting::Calm(open.calm(WaterRef::Water(id), depth));
        }
        self.setting_in_frame(id, reach, drop)
    }

    #[inline(never)]
    fn setting_in_frame(&self, id: m3WaterId, reach: &Reach<'_>, drop: f32) -> Setting {
        let view = View::new(reach, &self.frame, drop);
        if !self.extent.overlaps(&view.area) {
            return Setting::Dry;
        }
        if !matches!(self.banks, Banks::Box)
            && let Some(setting) = self.setting_by_banks(&view)
        {
            return setting;
        }
        let body = Bounds::about(view.center, view.half);
        let is_open = self.extent.without_top().encloses(&body);
        match self.plain_density {
            Some(density) if is_open && !self.has_waves_between(body.lower.y, body.upper.y) => {
                Setting::Calm(Calm {
                    water: WaterRef::Water(id),
                    surface: self.surface_over(view.center.y),
                    density,
                })
            }
            Some(_) if is_open => Setting::Waves(id),
            _ => Setting::Mixed,
        }
    }

    /// `None` if the view is wholly between the banks.
    #[inline(never)]
    fn setting_by_banks(&self, view: &View) -> Option<Setting> {
        let area = self.under_crests(view.area);
        if !self.banks.shore(view.center.xz(), view.half.xz(), &area).is_open() {
            return Some(Setting::Mixed);
        }
        (!self.banks.covers(view.center.xz(), &area)).then_some(Setting::Dry)
    }

    /// Reaches down to the still surfaces whose crests could rise into `area`.
    fn under_crests(&self, mut area: Bounds) -> Bounds {
        area.lower.y -= self.crest();
        area
    }

    fn add_tiles(&self, water: WaterRef, view: &View, cells: &mut Cells) {
        let area = self.under_crests(view.area);
        let (normal, offset) = match &self.banks {
            Banks::River(river) => river.bed_under(view.center),
            _ => (DVec3::NEG_Y, view.center.y - self.extent.lower.y),
        };
        let floor =
            (offset < normal.abs().dot(view.half)).then(|| Wall { normal: self.frame.axes * normal, offset });
        let shore = self.banks.shore(view.center.xz(), view.half.xz(), &area);
        for tile in shore.tiles(|at| self.banks.covers(at, &area)).iter().take(cells.remaining_capacity()) {
            let banks = tile
                .iter()
                .map(|line| Wall { normal: self.frame.level_vector(line.normal), offset: line.offset });
            cells.push(Cell { water: Some(water), walls: banks.chain(floor).collect() });
        }
    }
}

impl Basin<'_> {
    fn add_cells(&self, water: WaterRef, view: &View, cells: &mut Cells) {
        let extent = self.extent();
        match self {
            _ if cells.is_full() || !extent.overlaps(&view.area) => {}
            Self::Water(own) if !matches!(own.banks, Banks::Box) => own.add_tiles(water, view, cells),
            _ => {
                let walls = self.frame().walls(extent.without_top(), view.center, view.half).collect();
                cells.push(Cell { water: Some(water), walls });
            }
        }
    }
}

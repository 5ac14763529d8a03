//! What a water may have besides its def: wakes, a seabed, a blend of seas and a flow profile.

use glam::{DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{
    Medium, WaterRef,
    blend::Blend,
    dispersion::{BOTTOMLESS, DEEP, Depths, MOST_GAIN},
    flow_profile::{m3FlowLevel, validate_profile},
    seabed::{Seabed, SeabedSpec},
    shallows::BREAKING,
    site::Basin,
    wakes::Wakes,
    water::{Water, set},
    wave_kernel::SeaState,
    wave_table::WaveTable,
    waves::{Sea, m3Wave, validate_waves},
};
use crate::base::{
    check::Check,
    error::Result,
    limits::{M3_DEFAULT_WAKE_BUDGET, M3_MAX_WAKE_BUDGET, M3_MIN_WAKE_BUDGET, M3_TIME_LIMIT},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Life {
    pub(super) wakes: Option<Box<Wakes>>,
    wake_budget: Option<i32>,
    pub(super) seabed: Option<Seabed>,
    blend: Option<Box<Blend>>,
    pub profile: Vec<m3FlowLevel>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LifeEdit {
    Wakes(bool),
    WakeBudget(i32),
    Seabed(Option<SeabedSpec>),
    /// To these waves, over so many seconds.
    Blend(Vec<m3Wave>, f32),
    Profile(Vec<m3FlowLevel>),
}

fn check_budget(bytes: i32) -> Result {
    Check::new().between("bytes", bytes, M3_MIN_WAKE_BUDGET, M3_MAX_WAKE_BUDGET).finish()
}

impl Life {
    pub(super) fn is_used(&self) -> bool {
        let Self { wakes, wake_budget, seabed, blend, profile } = self;
        wakes.is_some() || wake_budget.is_some() || seabed.is_some() || blend.is_some() || !profile.is_empty()
    }

    pub fn has_wakes(&self) -> bool {
        self.wakes.is_some()
    }

    pub fn wake_budget(&self) -> i32 {
        self.wake_budget.unwrap_or(M3_DEFAULT_WAKE_BUDGET)
    }

    pub fn wake_bytes(&self) -> usize {
        self.wakes.as_ref().map_or(0, |wakes| wakes.bytes())
    }

    /// Of a saved record.
    pub(super) fn validate(&self, waves: &[m3Wave]) -> Result {
        check_budget(self.wake_budget())?;
        self.wakes.iter().try_for_each(|wakes| wakes.validate(self.wake_budget()))?;
        self.blend.iter().try_for_each(|blend| blend.validate(waves))?;
        self.seabed.iter().try_for_each(Seabed::validate)?;
        validate_profile(&self.profile)?;
        check_room(self.seabed.as_ref(), self.blend.as_deref(), waves)
    }

    pub(super) fn derive(&mut self) {
        self.seabed.iter_mut().for_each(Seabed::derive);
        self.wakes.iter_mut().for_each(|wakes| wakes.derive());
    }
}

fn check_room(seabed: Option<&Seabed>, blend: Option<&Blend>, waves: &[m3Wave]) -> Result {
    let count = || blend.map_or(waves.len(), |blend| blend.ramps(waves).len());
    seabed.map_or(Ok(()), |seabed| WaveTable::check_room(seabed, count()))
}

impl Water {
    pub fn life(&self) -> &Life {
        &self.life
    }

    /// Whether bodies may now move otherwise.
    pub(super) fn edit_life(&mut self, edit: &LifeEdit, now: f64) -> Result<bool> {
        match edit {
            LifeEdit::Wakes(true) => {
                self.life.wakes.get_or_insert_with(|| Box::new(Wakes::new(now)));
                Ok(false)
            }
            LifeEdit::Wakes(false) => Ok(self.life.wakes.take().is_some_and(|wakes| !wakes.is_empty())),
            &LifeEdit::WakeBudget(bytes) => {
                check_budget(bytes)?;
                self.life.wake_budget = Some(bytes);
                self.life.wakes.iter_mut().for_each(|wakes| wakes.settle(bytes));
                Ok(false)
            }
            LifeEdit::Seabed(spec) => {
                let seabed =
                    spec.as_ref().map(|spec| Seabed::new(spec, &self.frame, self.rise)).transpose()?;
                check_room(seabed.as_ref(), self.life.blend.as_deref(), &self.spec.waves)?;
                Ok(set(&mut self.life.seabed, seabed).then(|| self.derive_sea()).is_some())
            }
            &LifeEdit::Blend(ref waves, seconds) => {
                Check::new().between("seconds", f64::from(seconds), 0.0, M3_TIME_LIMIT).finish()?;
                validate_waves(waves, &self.frame)?;
                if seconds == 0.0 {
                    return self.replace_waves(waves, None);
                }
                // A game may ask for the same weather again and again.
                if *waves == self.spec.waves {
                    return Ok(false);
                }
                let from = match self.life.blend.as_ref().filter(|blend| !blend.is_over) {
                    Some(blend) => blend.waves_at(&self.spec.waves, now),
                    None => self.spec.waves.clone(),
                };
                self.replace_waves(waves, Some(Blend::new(from, waves, now, seconds)?))
            }
            LifeEdit::Profile(levels) => {
                validate_profile(levels)?;
                Ok(set(&mut self.life.profile, levels.clone()))
            }
        }
    }

    /// The waves are valid. Returns whether it changed anything.
    pub(super) fn replace_waves(&mut self, waves: &[m3Wave], blend: Option<Blend>) -> Result<bool> {
        check_room(self.life.seabed.as_ref(), blend.as_ref(), waves)?;
        let before = std::mem::replace(&mut self.life.blend, blend.map(Box::new));
        let changed = set(&mut self.spec.waves, waves.to_vec()) || before.is_some_and(|blend| !blend.is_over);
        self.derive_sea();
        Ok(changed)
    }

    /// Tells it of a new clock. Returns whether its bounds changed.
    pub(super) fn age(&mut self, now: f64) -> bool {
        self.life.blend.iter_mut().for_each(|blend| blend.is_over = blend.progress(now) == 1.0);
        self.life.wakes.iter_mut().for_each(|wakes| wakes.set_time(now));
        self.follow_crest()
    }

    /// Whether its bounds changed.
    pub(super) fn follow_crest(&mut self) -> bool {
        let before = (self.wave_crest, self.felt_depth);
        self.derive_crest();
        (before != (self.wave_crest, self.felt_depth)).then(|| self.derive_extent()).is_some()
    }

    /// The waves' periods follow from the depth in its def, so that a tide does not make them jump.
    pub(super) fn derive_sea(&mut self) {
        let floor = if self.spec.size.y > 0.0 { self.spec.size.y } else { BOTTOMLESS };
        let (seabed, waves) = (self.life.seabed.as_ref(), &self.spec.waves);
        let depths = Depths { floor, bed: seabed.and_then(Seabed::level_depth) };
        self.sea = Sea::new(waves.iter().map(|&wave| [wave; 2]), &self.frame, depths);
        if let Some(blend) = &mut self.life.blend {
            blend.sea = Sea::new(blend.ramps(waves).into_iter(), &self.frame, depths);
        }
        let all = &self.life.blend.as_ref().map_or(&self.sea, |blend| &blend.sea).components;
        let before = self.bed.table.take();
        let refracting = seabed.filter(|seabed| seabed.refracts() && !all.is_empty());
        self.bed.table = refracting.map(|seabed| WaveTable::new(seabed, floor, all, before));
        self.bed.seabed = seabed.cloned();
    }

    pub(super) fn derive_crest(&mut self) {
        let size = self.spec.size.y;
        self.bed.floor = if size > 0.0 { size + self.rise as f32 } else { BOTTOMLESS };
        self.bed.tide = self.life.seabed.as_ref().map_or(0.0, |seabed| (self.rise - seabed.rise) as f32);
        let (sea, gain) = (self.present_sea(), if self.bed.table.is_some() { MOST_GAIN } else { 1.0 });
        let (crest, felt_depth) = (sea.crest * f64::from(gain), sea.felt_depth);
        let [wake_crest, wake_depth] = self.rings().map_or([0.0; 2], Wakes::reach);
        (self.wave_crest, self.felt_depth) = (crest + f64::from(wake_crest), felt_depth.max(wake_depth));
    }

    #[inline]
    pub(super) fn present_sea(&self) -> &Sea {
        self.life.blend.as_ref().filter(|blend| !blend.is_over).map_or(&self.sea, |blend| &blend.sea)
    }

    /// With the progress of its blend.
    #[inline]
    pub(super) fn sea_at(&self, time: f64) -> (&Sea, f32) {
        let blend = self.life.blend.as_ref().map(|blend| (&blend.sea, blend.progress(time)));
        blend.filter(|&(_, progress)| progress < 1.0).unwrap_or((&self.sea, 1.0))
    }

    #[inline]
    pub(super) fn sea_state(&self, time: f64, gravity: f64) -> SeaState<'_> {
        let ((sea, progress), floor) = (self.sea_at(time), self.bed.floor);
        let is_deep = floor * sea.least_wavenumber > DEEP && sea.crest as f32 <= BREAKING * floor;
        let root_gravity = gravity.sqrt();
        SeaState {
            sea,
            frame: &self.frame,
            age: time * root_gravity,
            root_gravity: root_gravity as f32,
            drift: self.wave_drift(time),
            current: self.wave_current(),
            bed: (!is_deep || progress < 1.0 || self.bed.seabed.is_some()).then_some(&self.bed),
            progress,
        }
    }

    /// Its wakes, unless it is still.
    #[inline]
    pub(super) fn rings(&self) -> Option<&Wakes> {
        self.life.wakes.as_deref().filter(|wakes| !wakes.is_empty())
    }

    /// Whether it has a seabed with depths.
    #[inline]
    pub(super) fn has_ground(&self) -> bool {
        self.life.seabed.as_ref().is_some_and(|seabed| !seabed.depths.is_empty())
    }

    /// How far apart samples may be, m, to follow its waves and wakes anywhere.
    pub(super) fn wave_spacing(&self) -> f32 {
        // Waves that are worth a ray's while are at least a third as long over a seabed.
        let sea = self.present_sea().spacing_needed / if self.bed.table.is_some() { 3.0 } else { 1.0 };
        self.rings().map_or(sea, |wakes| sea.min(wakes.spacing_needed()))
    }
}

impl Medium {
    /// Whether any water has wakes, a seabed, a blend or a flow profile.
    #[inline(always)]
    pub fn has_living_water(&self) -> bool {
        !self.living.is_empty()
    }

    /// Whether all that is within `radius` of a point lies inland or under a seabed. A body that is only partly so
    /// stands on the host's ground, and meets none of the water that would be there.
    #[inline]
    pub fn is_aground(&self, water: WaterRef, center: DVec3, radius: f32) -> bool {
        let Basin::Water(water) = self.basin(water) else { return false };
        let Some(seabed) = &water.life.seabed else { return false };
        let local = water.frame.local(center);
        let (top, spans) = ((-local.y as f32 - radius).max(0.0), water.bed.spans(local.xz()));
        water.bed.expect(spans);
        let around = [DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z];
        seabed.range[0] + water.bed.tide <= top
            && spans.is_some_and(|spans| seabed.depth(&spans) + water.bed.tide <= top)
            && around.iter().all(|&way| water.bed.depth_at((local + way * f64::from(radius)).xz()) <= top)
    }

    /// Whether a water surely has no wave or wake within `radius` of a point.
    #[inline]
    pub fn is_still_at(&self, water: WaterRef, center: DVec3, radius: f32) -> bool {
        let Basin::Water(water) = self.basin(water) else { return true };
        let is_stirred = |wakes: &Wakes| wakes.may_reach(water.place_of(center, self.time), radius.into());
        water.present_sea().crest == 0.0 && !water.rings().is_some_and(is_stirred)
    }
}

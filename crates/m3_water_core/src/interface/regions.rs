//! Winds, currents and dry regions.

use glam::{DVec3, Quat, Vec3};

use super::{
    Environment, Result,
    twin::{Twin, twin_enum, twin_id, twin_struct},
};
use crate::{
    base::{
        ids::{m3CurrentId, m3DryRegionId, m3WindId},
        types::m3Transform,
    },
    medium::{
        Current, DryRegion, m3_geyser, m3_waterfall, m3_whirlpool, m3CurrentDef, m3DryRegionDef, m3WindDef,
    },
};

twin_id! {
    /// Names a wind of one [`Environment`] and of its clones.
    pub struct WindId: m3WindId;
}

twin_id! {
    /// Names a current of one [`Environment`] and of its clones.
    pub struct CurrentId: m3CurrentId;
}

twin_id! {
    /// Names a dry region of one [`Environment`] and of its clones.
    pub struct DryRegionId: m3DryRegionId;
}

twin_struct! {
    /// Moving air, everywhere or in a box. Winds add up.
    #[derive(Copy)]
    pub struct WindDef: m3WindDef {
        /// The middle of the box, m.
        pub position: DVec3,
        /// Turns the box and the velocity, to aim a fan.
        pub rotation: Quat,
        /// The mean, m/s.
        pub velocity: Vec3,
        /// The most that gusts add to it or take from it, m/s.
        pub gust: f32,
        /// The box's whole width, height and length, m. 0, the default, is endless on that axis.
        pub size: Vec3,
        /// From one gust to the next, roughly, s; default 4.
        pub gust_period: f32,
        /// How wide a gust is, roughly, m; default 20.
        pub gust_size: f32,
        /// One seed gives the same gusts.
        pub seed: u32,
    }
}

twin_enum! {
    /// What a current does to the water.
    pub enum CurrentKind {
        /// Turns it about local y, and sinks its surface into a funnel.
        #[default]
        Whirlpool = m3_whirlpool,
        /// Drives it up, into a jet that stands over the surface.
        Geyser = m3_geyser,
        /// A falling column that stands on the surface, and the plunge under it.
        Waterfall = m3_waterfall,
    }
}

twin_struct! {
    /// A local current, which acts in any water that it stands in. The default is a whirlpool 10 m across.
    #[derive(Copy)]
    pub struct CurrentDef: m3CurrentDef {
        /// What it does.
        pub kind: CurrentKind => r#type,
        /// Its middle, on the still surface, m.
        pub position: DVec3,
        /// With `None`, the default, it stands against gravity.
        pub rotation: Option<Quat>,
        /// Where it has died away, m; default 5.
        pub radius: f32,
        /// Stretches its middle into a line this long along local x, m, for a curtain.
        pub width: f32,
        /// How far down it reaches, m; default 5.
        pub depth: f32,
        /// Of a jet or a fall, or the deepest that a funnel may be, m; default 2.
        pub height: f32,
        /// A whirlpool's fastest swirl, from local z toward x, or that of a jet or a fall, m/s; default 2.
        pub speed: f32,
        /// The fastest flow toward the middle, m/s; default 0.5.
        pub inflow: f32,
        /// How fast a whirlpool draws water down its middle, m/s.
        pub downdraft: f32,
    }
}

twin_struct! {
    /// A box with no water in it, such as the inside of a submarine. Its lowest face is a surface of the water under it.
    #[derive(Copy)]
    pub struct DryRegionDef: m3DryRegionDef {
        /// Its middle, m.
        pub position: DVec3,
        /// How it is turned.
        pub rotation: Quat,
        /// Its whole width, height and length, m; default 1.
        pub size: Vec3,
        /// For a body that carries several: none of those that share a number above 0 dries a body whose
        /// `own_dry_region` is one of them.
        pub group: u32,
    }
}

/// # Winds, currents and dry regions
impl Environment {
    /// Adds a wind.
    pub fn add_wind(&mut self, def: &WindDef) -> Result<WindId> {
        Ok(WindId::of(&self.medium.create_wind(def.record())?.0))
    }

    /// A wind's def as it is now.
    pub fn wind(&self, wind: WindId) -> Result<WindDef> {
        Ok(WindDef::of(&self.medium.winds.pool().get(wind.record())?.def))
    }

    /// Changes a wind. Its gusts do not depend on its velocity, so it can veer smoothly.
    pub fn set_wind(&mut self, wind: WindId, def: &WindDef) -> Result {
        Ok(self.medium.edit_wind(wind.record(), |_| def.record()).map(drop)?)
    }

    /// Removes a wind.
    pub fn remove_wind(&mut self, wind: WindId) -> Result {
        Ok(self.medium.destroy_wind(wind.record()).map(drop)?)
    }

    /// Adds a whirlpool, a geyser or a waterfall.
    pub fn add_current(&mut self, def: &CurrentDef) -> Result<CurrentId> {
        Ok(CurrentId::of(&self.medium.currents.insert(Current::new(def.record())?)?.0))
    }

    /// A current's def as it is now.
    pub fn current(&self, current: CurrentId) -> Result<CurrentDef> {
        Ok(CurrentDef::of(&self.medium.currents.pool().get(current.record())?.def))
    }

    /// Moves or changes a current.
    pub fn set_current(&mut self, current: CurrentId, def: &CurrentDef) -> Result {
        Ok(self.medium.set_current(current.record(), def.record()).map(drop)?)
    }

    /// Removes a current.
    pub fn remove_current(&mut self, current: CurrentId) -> Result {
        Ok(self.medium.currents.remove(current.record()).map(drop)?)
    }

    /// Adds a dry region. An open boat needs none: its hull keeps it dry.
    pub fn add_dry_region(&mut self, def: &DryRegionDef) -> Result<DryRegionId> {
        let def = def.record();
        def.validate()?;
        Ok(DryRegionId::of(&self.medium.create_dry_region(DryRegion::new(def, m3Transform::default()))?.0))
    }

    /// Moves a dry region, as with the body that carries it.
    pub fn move_dry_region(&mut self, region: DryRegionId, position: DVec3, rotation: Quat) -> Result {
        let pose = m3Transform { p: position.into(), q: rotation.into() };
        Ok(self.medium.dry_regions.edit(region.record(), |region| region.place(pose)).map(drop)?)
    }

    /// Removes a dry region.
    pub fn remove_dry_region(&mut self, region: DryRegionId) -> Result {
        Ok(self.medium.destroy_dry_region(region.record()).map(drop)?)
    }
}

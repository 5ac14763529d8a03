//! The commands on the clock, waters, currents, winds and dry regions.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Command, World, body_fluids::HullSource};
use crate::{
    base::{
        error::Result,
        ids::{Id, RawId, m3CurrentId, m3DryRegionId, m3WaterId, m3WindId},
        types::{m3Pos3, m3Transform, m3Vec3},
    },
    dynamics::{BodyChange, BodyCommand, Holder},
    medium::{
        Bounds, Breeze, Current, DryRegion, Stir, WaterEdit, WaterSpec, m3CurrentDef, m3DryRegionDef,
        m3WindDef,
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MediumCommand {
    SetTime(f64),
    SetAirDensity(f32),
    SetWorldWind(Breeze),
    CreateWater(WaterSpec),
    DestroyWater(m3WaterId),
    EditWater(m3WaterId, WaterEdit),
    CreateCurrent(m3CurrentDef),
    DestroyCurrent(m3CurrentId),
    SetCurrent(m3CurrentId, m3CurrentDef),
    CreateWind(m3WindDef),
    DestroyWind(m3WindId),
    EditWind(m3WindId, WindEdit),
    CreateDryRegion(m3DryRegionDef),
    DestroyDryRegion(m3DryRegionId),
    PlaceDryRegion(m3DryRegionId, m3Transform),
    CreateWaterWithWakes(WaterSpec),
    /// At a point, with a radius and a height.
    Splash(m3WaterId, m3Pos3, f32, f32),
    /// With the last trail that a body has been given.
    Stir(Vec<Stir>, u32),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum WindEdit {
    Velocity(m3Vec3),
    Gust(f32),
    Transform(m3Transform),
    Def(m3WindDef),
}

impl WindEdit {
    fn applied_to(self, def: m3WindDef) -> m3WindDef {
        match self {
            Self::Velocity(velocity) => m3WindDef { velocity, ..def },
            Self::Gust(gust) => m3WindDef { gust, ..def },
            Self::Transform(pose) => m3WindDef { position: pose.p, rotation: pose.q, ..def },
            Self::Def(new) => new,
        }
    }
}

impl From<MediumCommand> for Command {
    fn from(command: MediumCommand) -> Self {
        Self::Medium(command)
    }
}

/// The id that a command created, and where it changed the medium.
struct Change(RawId, Option<Bounds>);

impl<I: Id> From<(I, Bounds)> for Change {
    fn from((id, bounds): (I, Bounds)) -> Self {
        Self(id.raw(), Some(bounds))
    }
}

impl From<Option<Bounds>> for Change {
    fn from(bounds: Option<Bounds>) -> Self {
        Self(RawId::default(), bounds)
    }
}

impl World {
    #[inline(never)]
    pub(super) fn apply_medium(&mut self, command: &MediumCommand) -> Result<RawId> {
        let Change(id, bounds) = self.change_medium(command)?;
        self.crossings.waters_changed();
        if let Some(Bounds { lower, upper }) = bounds {
            // The bounds model feels none of this.
            self.dynamics.wake_where(lower, upper, |body| body.skips_bounds_model);
            self.wake_hulls_in(lower, upper);
        }
        Ok(id)
    }

    /// Wakes the bodies whose hull, which may stand well out of their shapes, could touch the box.
    pub(super) fn wake_hulls_in(&mut self, lower: DVec3, upper: DVec3) {
        for fluid in self.fluids.iter().filter(|fluid| !matches!(fluid.source, HullSource::Shapes(_))) {
            let (area, reach) = (Bounds { lower, upper }, f64::from(fluid.floater.reach()));
            let body = self.dynamics.bodies.find(fluid.body);
            if body.is_some_and(|body| area.distance_squared(body.motion.position) <= reach * reach) {
                self.dynamics.wake(fluid.body);
            }
        }
    }

    fn change_medium(&mut self, command: &MediumCommand) -> Result<Change> {
        use MediumCommand::*;
        let medium = &mut self.env.medium;
        Ok(match *command {
            SetTime(seconds) => {
                self.env.set_time(seconds)?;
                None.into()
            }
            SetAirDensity(density) => {
                let before = self.env.air_density();
                self.env.set_air_density(density)?;
                (before != density).then_some(Bounds::ALL).into()
            }
            SetWorldWind(breeze) => medium.set_world_wind(breeze)?.then_some(Bounds::ALL).into(),
            CreateWater(ref spec) => self.env.create_water(spec, false)?.into(),
            CreateWaterWithWakes(ref spec) => self.env.create_water(spec, true)?.into(),
            // Sleepers wake when the waves reach them.
            Splash(id, point, radius, height) => {
                medium.splash(id, point.into(), radius, height).map(|()| None)?.into()
            }
            Stir(ref stirs, last_trail) => {
                medium.stir(stirs, last_trail);
                None.into()
            }
            DestroyWater(id) => Some(medium.destroy_water(id)?).into(),
            EditWater(id, ref edit) => medium.edit_water(id, edit)?.into(),
            CreateCurrent(def) => medium.currents.insert(Current::new(def)?)?.into(),
            DestroyCurrent(id) => Some(medium.currents.remove(id)?).into(),
            SetCurrent(id, def) => medium.set_current(id, def)?.into(),
            CreateWind(def) => medium.create_wind(def)?.into(),
            DestroyWind(id) => Some(medium.destroy_wind(id)?).into(),
            EditWind(id, edit) => medium.edit_wind(id, |def| edit.applied_to(def))?.into(),
            CreateDryRegion(def) => self.create_dry_region(def)?.into(),
            DestroyDryRegion(id) => Some(medium.destroy_dry_region(id)?).into(),
            PlaceDryRegion(id, pose) => medium.dry_regions.edit(id, |region| region.place(pose))?.into(),
        })
    }

    fn create_dry_region(&mut self, def: m3DryRegionDef) -> Result<(m3DryRegionId, Bounds)> {
        def.validate()?;
        let carrier = if def.body.is_null() {
            m3Transform::default()
        } else {
            self.dynamics.bodies.get(def.body)?.transform()
        };
        self.env.medium.create_dry_region(DryRegion::new(def, carrier))
    }

    /// Applies a command on a body, and takes its dry regions along if it is moved or destroyed.
    #[inline(never)]
    pub(super) fn apply_to_carrier(&mut self, command: &BodyCommand) -> Result<RawId> {
        let created = self.dynamics.apply_body(command)?;
        self.follow_with_lines(command);
        if let BodyCommand::Change(body, BodyChange::Transform(_)) = *command {
            self.unground_characters(body);
        }
        if let BodyCommand::Destroy(gone) = *command {
            self.free_anchors(|holder| matches!(holder, Holder::Body(body, _) if body == gone));
        }
        if let BodyCommand::Destroy(body) | BodyCommand::Change(body, _) = *command
            && !self.env.medium.dry_region_of(body).is_null()
        {
            self.carry_dry_regions();
        }
        Ok(created)
    }

    /// Only sleepers are woken, and not by a body's last move before it sleeps, or it never would.
    pub(super) fn carry_dry_regions(&mut self) {
        let bodies = &self.dynamics.bodies;
        for (carrier, swept) in self.env.medium.carry_dry_regions(|id| Some(bodies.find(id)?.transform())) {
            if self.dynamics.bodies.find(carrier).is_none_or(|carrier| !carrier.asleep) {
                self.dynamics
                    .wake_where(swept.lower, swept.upper, |body| body.asleep && body.skips_bounds_model);
            }
        }
    }
}

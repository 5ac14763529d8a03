//! What the bodies of this world keep for their fluid forces, and the commands on it.

use std::sync::{Arc, Weak};

use serde::{Deserialize, Serialize};

use super::{Command, World, shape_hull::modelled_up, welds::Whole};
use crate::{
    base::{
        check::Check,
        error::{Error, Result},
        ids::{RawId, m3BodyId, m3FloaterId},
        limits::{M3_MAX_CONTROLS, M3_MAX_HULL_PARTS},
        types::m3Vec3,
    },
    dynamics::ShapeCommand,
    forces::{Channel, Floater, Settings, m3_boundsModel, m3FloaterMemory, m3FluidReport},
    hull::{Hull, Recipe},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FluidCommand {
    SetForces(m3BodyId, Box<Settings>),
    SetFloater(m3BodyId, m3FloaterId),
    Clear(m3BodyId),
    SetControls(m3BodyId, Vec<f32>),
    SetFloodVolumes(m3BodyId, Vec<f32>),
}

impl From<FluidCommand> for Command {
    fn from(command: FluidCommand) -> Self {
        Self::Fluid(command)
    }
}

/// Where a body's hull comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HullSource {
    /// Its solid shapes, as they were at this revision. `None` until the next step builds it.
    Shapes(Option<u32>),
    /// Its `hullSize`.
    Box,
    /// A floater, whose hull and settings it keeps if that is destroyed.
    Floater(m3FloaterId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BodyFluid {
    pub body: m3BodyId,
    pub source: HullSource,
    /// A snapshot stores it apart, since it is shared.
    #[serde(skip, default = "no_floater")]
    pub floater: Arc<Floater>,
    /// The body's count of teleports when the memory was last written.
    pub jumps: u32,
    pub controls: Vec<f32>,
    pub part_forces: Vec<m3Vec3>,
    /// One for each compartment, m3.
    pub flood_volumes: Vec<f32>,
    /// Found anew each step.
    #[serde(skip)]
    pub(super) welded: Option<Box<Whole>>,
    pub report: m3FluidReport,
    pub memory: m3FloaterMemory,
}

fn no_floater() -> Arc<Floater> {
    Arc::new(Floater::new(None, Settings::default()))
}

impl BodyFluid {
    /// The bounds model on a body's own shapes is m3's exact recurrence, which the step runs itself.
    pub fn is_only_measured(&self) -> bool {
        let settings = &self.floater.settings;
        let sees_volumes = settings.water && settings.water_body.is_none();
        matches!(self.source, HullSource::Shapes(_)) && settings.model == m3_boundsModel && sees_volumes
    }

    pub(super) fn set_floater(&mut self, floater: Arc<Floater>) {
        self.part_forces.resize(floater.settings.part_count(), m3Vec3::default());
        self.flood_volumes.resize(floater.settings.flooding.compartments.len(), 0.0);
        self.floater = floater;
    }
}

/// By body slot.
#[derive(Clone, Debug, Default)]
pub struct BodyFluids {
    pub(super) slots: Vec<Option<BodyFluid>>,
    /// The floater last made for a body, which the next body shares if it is equal.
    pub(super) latest: Weak<Floater>,
    /// False only if none of them is a boat. It spares a search, and changes no result.
    pub(super) may_have_boats: bool,
}

impl BodyFluids {
    pub fn get(&self, body: m3BodyId) -> Option<&BodyFluid> {
        self.slots.get(slot_of(body))?.as_ref().filter(|fluid| fluid.body == body)
    }

    pub fn get_mut(&mut self, body: m3BodyId) -> Option<&mut BodyFluid> {
        self.slots.get_mut(slot_of(body))?.as_mut().filter(|fluid| fluid.body == body)
    }

    pub fn iter(&self) -> impl Iterator<Item = &BodyFluid> {
        self.slots.iter().flatten()
    }

    pub fn insert(&mut self, fluid: BodyFluid) {
        self.may_have_boats |= fluid.floater.is_boat();
        let slot = slot_of(fluid.body);
        if self.slots.len() <= slot {
            self.slots.resize(slot + 1, None);
        }
        self.slots[slot] = Some(fluid);
    }

    pub fn remove(&mut self, body: m3BodyId) {
        if self.get(body).is_some() {
            self.slots[slot_of(body)] = None;
        }
    }

    pub(super) fn share(&mut self, hull: Option<Arc<Hull>>, settings: &Settings) -> Arc<Floater> {
        let address = |hull: &Option<Arc<_>>| hull.as_ref().map(Arc::as_ptr);
        let equal = self
            .latest
            .upgrade()
            .filter(|latest| address(&latest.hull) == address(&hull) && latest.settings == *settings);
        let floater = equal.unwrap_or_else(|| Arc::new(Floater::new(hull, settings.clone())));
        self.latest = Arc::downgrade(&floater);
        self.may_have_boats |= floater.is_boat();
        floater
    }
}

fn check_shape_count(count: usize) -> Result {
    Check::new()
        .between(
            "the number of shapes of a body with fluid forces",
            count as f64,
            0.0,
            M3_MAX_HULL_PARTS.into(),
        )
        .finish()
}

fn validate_controls(controls: &[f32]) -> Result {
    Check::new()
        .between("count", controls.len() as f64, 0.0, M3_MAX_CONTROLS.into())
        .also(Channel { controls, ..Channel::default() }.validate())
        .finish()
}

pub(super) fn slot_of(body: m3BodyId) -> usize {
    body.index1.wrapping_sub(1) as usize
}

impl World {
    #[inline(never)]
    pub(super) fn apply_fluid(&mut self, command: &FluidCommand) -> Result<RawId> {
        match *command {
            FluidCommand::SetForces(body, ref settings) => self.set_fluid_forces(body, settings),
            FluidCommand::SetFloater(body, floater) => {
                self.dynamics.bodies.get(body)?;
                self.attach(body, HullSource::Floater(floater), self.floaters.get(floater)?.clone());
                Ok(())
            }
            FluidCommand::Clear(id) => {
                let body = self.dynamics.bodies.get_mut(id)?;
                (body.skips_bounds_model, body.vetoes_sleep) = (false, false);
                self.fluids.remove(id);
                self.dynamics.wake(id);
                Ok(())
            }
            FluidCommand::SetControls(body, ref controls) => self.set_controls(body, controls),
            FluidCommand::SetFloodVolumes(body, ref volumes) => self.set_flood_volumes(body, volumes),
        }
        .map(|()| RawId::default())
    }

    /// Refuses a shape that would take a body's hull past its limit.
    pub(super) fn check_room_in_hull(&self, command: &ShapeCommand) -> Result {
        if let ShapeCommand::Create(id, ..) = *command
            && let (Some(body), Some(fluid)) = (self.dynamics.bodies.find(id), self.fluids.get(id))
            && matches!(fluid.source, HullSource::Shapes(_))
        {
            return check_shape_count(body.shapes.len() + 1);
        }
        Ok(())
    }

    /// `None` for a live body that has no fluid forces.
    pub fn body_fluid(&self, body: m3BodyId) -> Result<Option<&BodyFluid>> {
        self.dynamics.bodies.get(body).map(|_| self.fluids.get(body))
    }

    /// Takes in a record from a snapshot. A memory is checked where it is read, and a report is only shown.
    pub fn restore_fluid(&mut self, mut fluid: BodyFluid, floater: Arc<Floater>) -> Result {
        fluid.floater = floater;
        let (settings, mut check) = (&fluid.floater.settings, Check::new());
        fluid.flood_volumes.iter().for_each(|&volume| _ = check.rate("a flood volume", volume));
        check
            .require(
                fluid.flood_volumes.len() == settings.flooding.compartments.len(),
                "a compartment has no volume",
            )
            .require(self.body_fluid(fluid.body)?.is_none(), "a body has fluid forces twice")
            .require(fluid.part_forces.len() == settings.part_count(), "a part has no force")
            .also(validate_controls(&fluid.controls))
            .finish()?;
        self.fluids.insert(fluid);
        Ok(())
    }

    fn set_fluid_forces(&mut self, body: m3BodyId, settings: &Settings) -> Result {
        let shapes = self.dynamics.bodies.get(body)?.shapes.len();
        settings.validate()?;
        check_shape_count(if settings.hull_box().is_some() { 0 } else { shapes })?;
        // A change of settings keeps the hull that the body has, so that it is not built again.
        let built = self.fluids.get(body).filter(|fluid| matches!(fluid.source, HullSource::Shapes(_)));
        let (source, hull) = match (settings.hull_box(), built) {
            (Some((center, half)), _) => {
                (HullSource::Box, Some(self.env.hulls.build(&Recipe::cuboid(center, half))?))
            }
            (None, Some(fluid)) => (fluid.source, fluid.floater.hull.clone()),
            (None, None) => (HullSource::Shapes(None), None),
        };
        let up = modelled_up(&self.dynamics.bodies[body], self.env.medium.down);
        let hull = self.env.hull_for(settings, hull, up, None);
        let floater = self.fluids.share(hull, settings);
        self.attach(body, source, floater);
        Ok(())
    }

    /// The memory, the controls and the water aboard outlive a change of settings.
    fn attach(&mut self, body: m3BodyId, source: HullSource, floater: Arc<Floater>) {
        let mut fluid = self.fluids.get(body).cloned().unwrap_or_else(|| BodyFluid {
            body,
            source,
            floater: floater.clone(),
            jumps: self.dynamics.bodies[body].jumps,
            controls: Vec::new(),
            part_forces: Vec::new(),
            flood_volumes: Vec::new(),
            welded: None,
            report: m3FluidReport::default(),
            memory: m3FloaterMemory::default(),
        });
        fluid.source = source;
        fluid.set_floater(floater);
        self.dynamics.bodies[body].skips_bounds_model = !fluid.is_only_measured();
        self.fluids.insert(fluid);
        self.dynamics.wake(body);
    }

    fn set_controls(&mut self, body: m3BodyId, controls: &[f32]) -> Result {
        self.dynamics.bodies.get(body)?;
        validate_controls(controls)?;
        let missing = Error::invalid(
            "the body has no fluid forces; call m3Body_SetFluidForces or m3Body_SetFloater first",
        );
        let fluid = self.fluids.get_mut(body).ok_or(missing)?;
        if fluid.controls != controls {
            controls.clone_into(&mut fluid.controls);
            self.dynamics.wake(body);
        }
        Ok(())
    }

    fn set_flood_volumes(&mut self, body: m3BodyId, volumes: &[f32]) -> Result {
        self.dynamics.bodies.get(body)?;
        let kept = self.fluids.get_mut(body).map(|fluid| &mut fluid.flood_volumes[..]).unwrap_or_default();
        let mut check = Check::new();
        volumes.iter().for_each(|&volume| _ = check.rate("a flood volume", volume));
        check
            .require(!kept.is_empty(), "the body has no compartments; give it some in its m3FluidForcesDef")
            .domain("count", volumes.len() as f64, 0.0, kept.len() as f64)
            .finish()?;
        kept.fill(0.0);
        kept[..volumes.len()].copy_from_slice(volumes);
        self.dynamics.wake(body);
        Ok(())
    }

    /// Gives the bodies of a floater its new settings, and wakes them.
    pub(super) fn refresh_users(&mut self, id: m3FloaterId, floater: &Arc<Floater>) {
        self.fluids.may_have_boats |= floater.is_boat();
        for fluid in
            self.fluids.slots.iter_mut().flatten().filter(|fluid| fluid.source == HullSource::Floater(id))
        {
            fluid.set_floater(floater.clone());
            if self.dynamics.bodies.contains(fluid.body) {
                self.dynamics.wake(fluid.body);
            }
        }
    }
}

//! The commands on soft bodies.

use serde::{Deserialize, Serialize};

use super::{Command, World};
use crate::{
    base::{
        check::Check,
        error::Result,
        ids::{Id, RawId, m3BodyId, m3SoftBodyId},
    },
    dynamics::{Anchor, Holder, SoftBody, SoftMesh, m3SoftBodyDef},
    forces::{Settings, m3FluidReport},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SoftCommand {
    Create(m3SoftBodyDef, Option<SoftMesh>),
    Destroy(m3SoftBodyId),
    Pin(m3SoftBodyId, i32),
    Release(m3SoftBodyId, i32),
    Anchor(m3SoftBodyId, i32, m3BodyId),
    Join([(m3SoftBodyId, i32); 2]),
    SetForces(m3SoftBodyId, Option<Box<Settings>>),
}

impl From<SoftCommand> for Command {
    fn from(command: SoftCommand) -> Self {
        Self::Soft(command)
    }
}

/// A soft body, and how fluids act on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Soft {
    pub body: SoftBody,
    /// `None` for plain particles.
    pub settings: Option<Box<Settings>>,
    /// Of plain particles, only the depth, the water and the crossing are filled.
    pub report: m3FluidReport,
    /// `None` before its first step, in which it crosses nothing.
    pub is_wet: Option<bool>,
}

impl World {
    #[inline(never)]
    pub(super) fn apply_soft(&mut self, command: &SoftCommand) -> Result<RawId> {
        let pool = &mut self.soft_bodies;
        match *command {
            SoftCommand::Create(def, ref mesh) => {
                let (body, report) = (SoftBody::new(def, mesh.clone())?, m3FluidReport::default());
                return Ok(pool.insert(Soft { body, settings: None, report, is_wet: None })?.raw());
            }
            SoftCommand::Destroy(id) => {
                pool.remove(id)?;
                self.free_anchors(|holder| matches!(holder, Holder::Soft(other, _) if other == id));
            }
            SoftCommand::Pin(id, particle) => {
                let body = &mut pool.get_mut(id)?.body;
                body.pin(body.index(particle)?);
            }
            SoftCommand::Release(id, particle) => {
                let body = &mut pool.get_mut(id)?.body;
                let particle = body.index(particle)?;
                body.release(particle);
                self.free_anchors(|holder| holder == Holder::Soft(id, particle));
            }
            SoftCommand::Anchor(id, particle, holder) => {
                let body = &mut pool.get_mut(id)?.body;
                body.anchor_to_body(body.index(particle)?, holder, self.dynamics.bodies.get(holder)?)?;
                self.dynamics.wake(holder);
            }
            SoftCommand::Join([a, b]) => {
                let (particle, other) = (pool.get(a.0)?.body.index(a.1)?, pool.get(b.0)?.body.index(b.1)?);
                Check::new().require(a != b, "a particle cannot be anchored to itself").finish()?;
                pool[a.0].body.add_anchor(Anchor { particle, holder: Holder::Soft(b.0, other) })?;
            }
            SoftCommand::SetForces(id, ref settings) => {
                let soft = pool.get_mut(id)?;
                settings.as_deref().map_or(Ok(()), Settings::validate_for_cloth)?;
                soft.settings = settings.clone();
            }
        }
        Ok(RawId::default())
    }

    /// Checks the soft bodies that were read back, and derives what is not saved of them.
    pub fn restore_soft_bodies(&mut self) -> Result {
        for (_, soft) in self.soft_bodies.iter_mut() {
            soft.body.restore()?;
            soft.settings.as_deref().map_or(Ok(()), Settings::validate_for_cloth)?;
        }
        for anchor in self.soft_bodies.iter().flat_map(|(_, soft)| &soft.body.anchors) {
            match anchor.holder {
                Holder::Body(id, local) => {
                    Check::new()
                        .require(
                            self.dynamics.bodies.contains(id) && local.is_finite(),
                            "an anchor holds on to nothing",
                        )
                        .finish()?;
                }
                Holder::Soft(id, particle) => _ = self.soft_bodies.get(id)?.body.index(particle.into())?,
            }
        }
        Ok(())
    }

    pub(super) fn free_anchors(&mut self, is_gone: impl Fn(Holder) -> bool) {
        for (_, soft) in self.soft_bodies.iter_mut() {
            soft.body.anchors.retain(|anchor| !is_gone(anchor.holder));
        }
    }
}

//! The bodies, shapes and joints as a snapshot holds them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Body, Dynamics, Joint, Shape, ShapePair, Tuning};
use crate::base::{
    check::Check,
    error::Result,
    ids::{m3BodyId, m3JointId, m3ShapeId},
    pool::Pool,
    types::m3Quat,
};

#[derive(Serialize, Deserialize)]
pub struct Records<'a> {
    pub(super) tuning: Tuning,
    pub(super) bodies: Cow<'a, Pool<m3BodyId, Body>>,
    pub(super) shapes: Cow<'a, Pool<m3ShapeId, Shape>>,
    pub(super) joints: Cow<'a, Pool<m3JointId, Joint>>,
    pub(super) visits: Cow<'a, [ShapePair]>,
    /// Contacts that a call has ended, for the next step to report.
    pub(super) touched: Cow<'a, [ShapePair]>,
}

impl Dynamics {
    pub fn records(&self) -> Records<'_> {
        Records {
            tuning: self.tuning,
            bodies: Cow::Borrowed(&self.bodies),
            shapes: Cow::Borrowed(&self.shapes),
            joints: Cow::Borrowed(&self.joints),
            visits: Cow::Borrowed(&self.visits),
            touched: Cow::Borrowed(&self.events.touched),
        }
    }

    /// Checks the pools, and not yet what is in them.
    pub(super) fn take_records(&mut self, records: Records<'_>) -> Result {
        Check::new()
            .also(records.tuning.validate())
            .also(records.bodies.validate(self.bodies.capacity()))
            .also(records.shapes.validate(self.shapes.capacity()))
            .also(records.joints.validate(self.joints.capacity()))
            .require(records.visits.is_sorted_by(|a, b| a < b), "the visitors of sensors are out of order")
            .finish()?;
        (self.tuning, self.bodies) = (records.tuning, records.bodies.into_owned());
        (self.shapes, self.joints) = (records.shapes.into_owned(), records.joints.into_owned());
        (self.visits, self.events.touched) = (records.visits.into_owned(), records.touched.into_owned());
        Ok(())
    }

    /// The target rotations that are not the identity.
    pub fn joint_targets(&self) -> Vec<(m3JointId, m3Quat)> {
        let targets = self.joints.iter().map(|(id, joint)| (id, joint.target_rotation));
        targets.filter(|(_, target)| *target != m3Quat::default()).collect()
    }

    /// Call it after `restore`.
    pub fn restore_joint_targets(&mut self, targets: &[(m3JointId, m3Quat)]) -> Result {
        for &(id, target) in targets {
            Check::new().rotation("a joint's target", target).finish()?;
            self.joints.get_mut(id)?.target_rotation = target;
        }
        Ok(())
    }
}

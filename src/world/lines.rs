//! Moorings and tow lines between the bodies of this world.

use glam::DMat3;
use serde::{Deserialize, Serialize};

use super::{Command, World, body_fluids::slot_of, step::bounds_load};
use crate::{
    base::{
        check::Check,
        error::Result,
        ids::{Id, RawId, m3BodyId, m3LineId},
        limits::M3_MAX_LINES,
    },
    dynamics::{BodyChange, BodyCommand, Dynamics, Step},
    forces::lines::{End, Line, Rigging, m3LineDef, m3LineReport},
    medium::Medium,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LineCommand {
    Create(m3BodyId, m3BodyId, m3LineDef),
    Destroy(m3LineId),
    SetLength(m3LineId, f32),
}

impl From<LineCommand> for Command {
    fn from(command: LineCommand) -> Self {
        Self::Line(command)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BodyLine {
    pub body_a: m3BodyId,
    /// Null for an anchor.
    pub body_b: m3BodyId,
    pub def: m3LineDef,
    pub report: m3LineReport,
}

impl BodyLine {
    fn other_body(&self) -> Option<m3BodyId> {
        Some(self.body_b).filter(|body| !body.is_null())
    }

    fn bodies(&self) -> impl Iterator<Item = m3BodyId> + use<> {
        [self.body_a].into_iter().chain(self.other_body())
    }

    fn validate(&self, dynamics: &Dynamics) -> Result {
        self.bodies().try_for_each(|body| dynamics.bodies.get(body).map(drop))?;
        Check::new()
            .also(self.def.validate())
            .require(self.body_a != self.body_b, "bodyA and bodyB are the same body")
            .finish()
    }

    /// A line to a disabled body holds nothing.
    fn holds(&self, dynamics: &Dynamics) -> bool {
        self.bodies().all(|body| dynamics.bodies[body].enabled)
    }

    fn wake(&self, dynamics: &mut Dynamics) {
        for body in self.bodies() {
            if dynamics.bodies.contains(body) {
                dynamics.wake(body);
            }
        }
    }
}

impl World {
    #[inline(never)]
    pub(super) fn apply_line(&mut self, command: &LineCommand) -> Result<RawId> {
        match *command {
            LineCommand::Create(body_a, body_b, def) => {
                let line = BodyLine { body_a, body_b, def, report: m3LineReport::default() };
                line.validate(&self.dynamics)?;
                let id = self.lines.insert(line)?;
                line.wake(&mut self.dynamics);
                return Ok(id.raw());
            }
            LineCommand::Destroy(id) => self.lines.remove(id)?.wake(&mut self.dynamics),
            LineCommand::SetLength(id, length) => {
                let line = self.lines.get_mut(id)?;
                m3LineDef { length, ..line.def }.validate()?;
                if std::mem::replace(&mut line.def.length, length) != length {
                    line.wake(&mut self.dynamics);
                }
            }
        }
        Ok(RawId::default())
    }

    /// After a command on a body: its lines go with it, and their other ends wake if it has jumped.
    pub(super) fn follow_with_lines(&mut self, command: &BodyCommand) {
        use BodyChange::{Enabled, Transform, Type};
        let (BodyCommand::Destroy(body) | BodyCommand::Change(body, Transform(_) | Type(_) | Enabled(_))) =
            *command
        else {
            return;
        };
        let held = self.lines.iter().filter(|(_, line)| line.bodies().any(|end| end == body));
        for id in held.map(|(id, _)| id).collect::<Vec<_>>() {
            self.lines[id].wake(&mut self.dynamics);
            if !self.dynamics.bodies.contains(body) {
                _ = self.lines.remove(id);
            }
        }
    }

    /// For lines that were read from a snapshot. A report is only shown.
    pub fn validate_lines(&self) -> Result {
        self.lines.validate(M3_MAX_LINES)?;
        self.lines.iter().try_for_each(|(_, line)| line.validate(&self.dynamics))
    }

    pub fn line_at_rest(&self, id: m3LineId) -> Result<Line> {
        let line = self.lines.get(id)?;
        let motion = |body| self.dynamics.bodies[body].motion;
        let end_a = motion(line.body_a).point(line.def.local_point_a.into());
        let end_b = line.other_body().map(|body| motion(body).point(line.def.local_point_b.into()));
        Ok(Line::new(&self.env.medium, &line.def, end_a, end_b))
    }

    /// The slots of the bodies that have a line, in order.
    pub(super) fn slots_on_lines(&self) -> Vec<usize> {
        let mut slots: Vec<_> = self.lines.iter().flat_map(|(_, line)| line.bodies()).map(slot_of).collect();
        slots.sort_unstable();
        slots
    }

    /// Bodies on one line wake and sleep together.
    pub(super) fn tie_bodies(&mut self) {
        let lines = self.lines.iter().filter(|(_, line)| line.holds(&self.dynamics));
        let pairs = lines.filter_map(|(_, line)| Some([line.body_a, line.other_body()?])).collect();
        self.dynamics.set_ties(pairs);
    }

    /// It follows the fluid pass, whose forces it must hold against. A line between sleepers keeps its last report.
    pub(super) fn pass_lines(&mut self, step: &Step) {
        let dynamics = &self.dynamics;
        let end = |id: m3BodyId| ((id.index1, id.generation), end_of(&self.env.medium, dynamics, id, step));
        let mut rigging = Rigging::new(&self.env.medium, step.dt);
        let mut reports = Vec::new();
        for (_, line) in self.lines.iter_mut() {
            if !line.holds(dynamics) {
                line.report = m3LineReport::default();
            } else if line.bodies().any(|body| dynamics.bodies[body].is_awake())
                || line.bodies().all(|body| !dynamics.bodies[body].asleep)
            {
                rigging.add(&line.def, end(line.body_a), line.other_body().map(end));
                reports.push(&mut line.report);
            }
        }
        rigging.solve();
        reports.into_iter().zip(rigging.reports()).for_each(|(kept, report)| *kept = report);
        for ((index1, generation), force, torque) in rigging.loads() {
            let body = &mut self.dynamics.bodies[m3BodyId { index1, generation }];
            if body.is_dynamic() && body.is_awake() {
                body.fluid.force += force;
                body.fluid.torque += torque;
            }
        }
    }
}

fn end_of(medium: &Medium, dynamics: &Dynamics, id: m3BodyId, step: &Step) -> End {
    let body = &dynamics.bodies[id];
    let end = End::driven(body.driven_motion(step.dt), body.mass.center);
    if !body.is_dynamic() || !body.is_awake() {
        return end;
    }
    let mass = body.steadying.added_to(&body.mass);
    let axes = DMat3::from_quat(mass.axes);
    let inverse_inertia = axes * DMat3::from_diagonal(mass.inverse_moments()) * axes.transpose();
    let weight = step.gravity * (body.mass.mass * f64::from(body.settings.gravity_scale));
    let bounds =
        dynamics.bounds_load(body, |dynamics, body, boxes| bounds_load(medium, dynamics, body, boxes));
    let force = weight + body.applied.force + body.fluid.force + bounds.force;
    let torque = body.applied.torque + body.fluid.torque + bounds.torque;
    end.with_mass(mass.mass, inverse_inertia, body.settings.locks).pushed(force, torque)
}

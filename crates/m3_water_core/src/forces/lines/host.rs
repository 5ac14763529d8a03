//! Lines between the bodies of another engine.

use glam::DVec3;

use super::{def::m3LineDef, end::End, line::Line, step::Rigging};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, Rule},
        flight::Motion,
        limits::M3_FORCE_LIMIT,
    },
    forces::{floater::Floater, gather::inertia_of, report::m3FluidReport, state::m3FloaterState},
    medium::Medium,
};

/// A line between bodies of another engine. Start from `m3DefaultLineState`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct m3LineState {
    /// It may change from step to step, as its length does on a winch.
    pub def: m3LineDef,
    /// Of body A among the call's states; default 0.
    pub index_a: i32,
    /// Of body B. The default, -1, is none: the line leads to the def's anchor.
    pub index_b: i32,
    /// Must be zero.
    pub reserved: [u32; 4],
}

impl Default for m3LineState {
    fn default() -> Self {
        Self { def: m3LineDef::default(), index_a: 0, index_b: -1, reserved: [0; _] }
    }
}

impl m3LineState {
    /// Checks the line and its bodies, and returns their indices.
    fn bodies(&self, states: &[m3FloaterState]) -> Result<(usize, Option<usize>)> {
        let is_body = |index: i32| usize::try_from(index).is_ok_and(|index| index < states.len());
        let is_end = self.index_b == -1 || is_body(self.index_b);
        Check::new()
            .also(self.def.validate())
            .field("indexA", self.index_a.into(), Rule::Text("that of a state"), is_body(self.index_a), true)
            .field("indexB", self.index_b.into(), Rule::Text("that of a state, or -1"), is_end, true)
            .require(self.index_a != self.index_b, "indexA and indexB name the same body")
            .reserved(&self.reserved)
            .finish()?;
        let index_a = self.index_a as usize;
        let index_b = usize::try_from(self.index_b).ok();
        for index in [index_a].into_iter().chain(index_b) {
            states[index].validate().map_err(|error| error.in_element("states", index))?;
        }
        Ok((index_a, index_b))
    }

    pub fn at_rest(&self, medium: &Medium, states: &[m3FloaterState]) -> Result<Line> {
        let (index_a, index_b) = self.bodies(states)?;
        let end_a = motion_of(&states[index_a]).point(self.def.local_point_a.into());
        let end_b = index_b.map(|index| motion_of(&states[index]).point(self.def.local_point_b.into()));
        Ok(Line::new(medium, &self.def, end_a, end_b))
    }
}

impl<'a> Rigging<'a, usize> {
    /// There is a report for each state.
    pub fn of_host<'f>(
        medium: &'a Medium,
        dt: f64,
        lines: &[m3LineState],
        (states, reports): (&[m3FloaterState], &[m3FluidReport]),
        floater_of: impl Fn(&m3FloaterState) -> Result<&'f Floater>,
    ) -> Result<Self> {
        let end = |index: usize| {
            let state = &states[index];
            let report = &reports[index];
            Check::new()
                .vector("force", report.force, M3_FORCE_LIMIT)
                .vector("torque", report.torque, M3_FORCE_LIMIT)
                .finish()
                .map_err(|error| error.in_element("reports", index))?;
            let end = End::driven(motion_of(state), state.local_center.into());
            if state.mass == 0.0 {
                return Ok((index, end));
            }
            let floater = floater_of(state).map_err(|error| error.in_element("states", index))?;
            let mass = f64::from(state.mass);
            let inertia = inertia_of(state, floater);
            let weight = medium.gravity.as_dvec3() * (mass * f64::from(state.gravity_scale));
            let force = weight + DVec3::from(state.applied_force) + DVec3::from(report.force);
            let torque = DVec3::from(state.applied_torque) + DVec3::from(report.torque);
            let end = end.with_mass(mass, inertia.inverse(), state.motion_locks);
            Ok::<_, Error>((index, end.pushed(force, torque)))
        };
        let mut rigging = Self::new(medium, dt);
        for (index, line) in lines.iter().enumerate() {
            let (index_a, index_b) = line.bodies(states).map_err(|error| error.in_element("lines", index))?;
            rigging.add(&line.def, end(index_a)?, index_b.map(end).transpose()?);
        }
        Ok(rigging)
    }
}

fn motion_of(state: &m3FloaterState) -> Motion {
    Motion {
        position: state.position.into(),
        rotation: state.rotation.unit(),
        velocity: state.linear_velocity.into(),
        spin: state.angular_velocity.into(),
    }
}

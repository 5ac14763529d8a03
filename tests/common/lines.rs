//! Moorings and tow lines, either way in.

use glam::DVec3;
use m3_water::*;

use super::{Sim, Way, ok, wide};

pub struct Line {
    pub state: m3LineState,
    /// Null under a host.
    pub id: m3LineId,
    report: m3LineReport,
}

impl Sim {
    /// Between bodies by their indices. Returns the line's index.
    pub fn add_line(&mut self, body_a: usize, body_b: Option<usize>, def: m3LineDef) -> usize {
        let index_b = body_b.map_or(-1, |index| index as i32);
        let state = m3LineState { def, index_a: body_a as i32, index_b, ..m3DefaultLineState() };
        let mut id = m3LineId::default();
        if self.way == Way::World {
            let other = body_b.map(|index| self.bodies[index].id).unwrap_or_default();
            ok(unsafe { m3CreateLine(self.world, self.bodies[body_a].id, other, &def, &mut id) });
        }
        self.lines.push(Line { state, id, report: m3LineReport::default() });
        self.lines.len() - 1
    }

    pub fn set_line_length(&mut self, index: usize, length: f64) {
        self.lines[index].state.def.length = length as f32;
        if self.way == Way::World {
            ok(unsafe { m3Line_SetLength(self.world, self.lines[index].id, length as f32) });
        }
    }

    /// Of the last step.
    pub fn line_report(&self, index: usize) -> m3LineReport {
        let line = &self.lines[index];
        if self.way == Way::Host { line.report } else { unsafe { m3Line_GetReport(self.world, line.id) } }
    }

    pub fn line_points(&self, index: usize, count: i32) -> Vec<DVec3> {
        let line = &self.lines[index];
        let states = self.states();
        let mut points = vec![m3Pos3::default(); count as usize];
        let out = points.as_mut_ptr();
        ok(unsafe {
            match self.way {
                Way::World => m3Line_GetPoints(self.world, line.id, out, count),
                Way::Host => m3World_ComputeLinePoints(
                    self.world,
                    states.as_ptr(),
                    states.len() as i32,
                    &line.state,
                    out,
                    count,
                ),
            }
        });
        points.into_iter().map(wide).collect()
    }

    pub(super) fn add_line_forces(&mut self) {
        if self.lines.is_empty() {
            return;
        }
        let states = self.states();
        let lines: Vec<_> = self.lines.iter().map(|line| line.state).collect();
        let mut reports: Vec<_> = self.bodies.iter().map(|body| body.report).collect();
        let mut line_reports = vec![m3LineReport::default(); lines.len()];
        ok(unsafe {
            m3World_AddLineForces(
                self.world,
                states.as_ptr(),
                states.len() as i32,
                reports.as_mut_ptr(),
                lines.as_ptr(),
                lines.len() as i32,
                self.dt,
                line_reports.as_mut_ptr(),
                lines.len() as i32,
            )
        });
        self.bodies.iter_mut().zip(reports).for_each(|(body, report)| body.report = report);
        self.lines.iter_mut().zip(line_reports).for_each(|(line, report)| line.report = report);
    }
}

//! Moorings and tow lines. A line has no state: it hangs at each moment as it would at rest between its ends.

mod catenary;
mod def;
mod end;
mod host;
mod line;
mod step;

pub use self::{
    def::{m3_bottomAlways, m3_bottomIfSunk, m3_bottomNever, m3LineBottom, m3LineDef, m3LineReport},
    end::End,
    host::m3LineState,
    line::Line,
    step::Rigging,
};

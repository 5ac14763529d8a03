//! A grid of depths and of shelter under a water.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    dispersion::BOTTOMLESS,
    frame::Frame,
    lattice::{Lattice, OUTSIDE, Span, m3GridLayout},
};
use crate::base::{
    check::{Check, check_each},
    error::Result,
    lanes::Real,
    limits::M3_GEOMETRY_LIMIT,
};

/// Over the cell beyond a grid, the bed falls away to its own deepest or to this, m.
const OFFING: f32 = 100.0;

/// An `m3Seabed` that owns its arrays. Either may be empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeabedSpec {
    pub layout: m3GridLayout,
    pub depths: Arc<Vec<f32>>,
    pub shelter: Arc<Vec<f32>>,
}

impl SeabedSpec {
    fn validate(&self) -> Result {
        self.layout.node_count()?;
        Check::new()
            .require(!self.depths.is_empty() || !self.shelter.is_empty(), "depths and shelter are both null")
            .also(self.layout.check_array("depths", &self.depths, M3_GEOMETRY_LIMIT))
            .also(self.layout.check_array("shelter", &self.shelter, f32::INFINITY))
            .finish()?;
        check_each("shelter", &self.shelter, |&factor| {
            Check::new().domain("a value", factor, 0.0, 1.0).finish()
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seabed {
    pub lattice: Lattice,
    pub depths: Arc<Vec<f32>>,
    pub shelter: Arc<Vec<f32>>,
    /// The water's rise when it was set, m.
    pub rise: f64,
    /// The least of the depths and the most.
    #[serde(skip)]
    pub range: [f32; 2],
}

impl Seabed {
    pub fn new(spec: &SeabedSpec, frame: &Frame, rise: f64) -> Result<Self> {
        spec.validate()?;
        let (depths, shelter) = (spec.depths.clone(), spec.shelter.clone());
        let mut seabed =
            Self { lattice: Lattice::new(&spec.layout, frame), depths, shelter, rise, range: [0.0; 2] };
        seabed.derive();
        Ok(seabed)
    }

    pub fn derive(&mut self) {
        let widen = |[least, most]: [f32; 2], &depth: &f32| [least.min(depth), most.max(depth)];
        self.range = self.depths.iter().fold([BOTTOMLESS, -BOTTOMLESS], widen);
    }

    /// Of a saved seabed.
    pub fn validate(&self) -> Result {
        Check::new().require(self.rise.is_finite(), "a seabed's level is not finite").finish()?;
        let (depths, shelter) = (self.depths.clone(), self.shelter.clone());
        SeabedSpec { layout: self.lattice.layout()?, depths, shelter }.validate()
    }

    /// Its one depth, if it is level and endless.
    pub fn level_depth(&self) -> Option<f32> {
        (self.lattice.tiling && self.range[0] == self.range[1]).then_some(self.range[0])
    }

    /// Whether it bends the waves.
    pub fn refracts(&self) -> bool {
        !self.depths.is_empty() && self.level_depth().is_none()
    }

    #[inline(always)]
    pub fn depth_outside(&self) -> f32 {
        if self.depths.is_empty() { BOTTOMLESS } else { self.range[1].at_least(OFFING) }
    }

    #[inline(always)]
    pub fn depth(&self, spans: &[Span; 2]) -> f32 {
        self.between(&self.depths, self.depth_outside(), spans)
    }

    /// The depth and the shelter.
    #[inline(always)]
    pub fn sound(&self, spans: &[Span; 2]) -> [f32; 2] {
        [self.depth(spans), self.between(&self.shelter, 1.0, spans)]
    }

    #[inline(always)]
    fn between(&self, values: &[f32], outside: f32, [x, z]: &[Span; 2]) -> f32 {
        if values.is_empty() {
            return outside;
        }
        let at = |i: u32, j: u32| {
            if i == OUTSIDE || j == OUTSIDE {
                outside
            } else {
                values[(i + j * self.lattice.counts[0]) as usize]
            }
        };
        let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let row = |j: u32| mix(at(x.nodes[0], j), at(x.nodes[1], j), x.share);
        mix(row(z.nodes[0]), row(z.nodes[1]), z.share)
    }
}

//! What stands for the simulation in a library without the built-in world. No body can be created or restored, so
//! the pools stay empty: there is nothing to wake or to find, and all else is refused.

use std::iter::{Empty, empty};

use glam::DVec3;

use super::{records::Records, *};
use crate::base::{
    flight::Load,
    ids::RawId,
    types::{m3Pos3, m3Vec3, m3WorldAabb},
};

pub type ShapeBoxes<'a> = Empty<(DVec3, DVec3)>;
pub(super) type Passage = ();

#[derive(Default)]
pub(super) struct Solver {}

#[derive(Default)]
pub(super) struct BroadPhase {}

impl BroadPhase {
    pub fn rebuild(&mut self) {}
}

/// Defines methods that take these arguments, and give this value or are refused.
macro_rules! stubs {
    ($(fn $name:ident($this:ty $(, $argument:ty)*) $(-> $result:ty)? $(= $value:expr)?;)*) => {$(
        #[inline(always)]
        pub fn $name(self: $this $(, _: $argument)*) $(-> $result)? {
            $($value)?
        }
    )*};
}

#[inline(always)]
fn refused<T>() -> Result<T> {
    Err(require_built_in_world().unwrap_err())
}

impl Dynamics {
    stubs! {
        fn apply_body(&mut Self, &BodyCommand) -> Result<RawId> = refused();
        fn apply_shape(&mut Self, &ShapeCommand) -> Result<RawId> = refused();
        fn apply_joint(&mut Self, &JointCommand) -> Result<RawId> = refused();

        fn make_room(&mut Self) -> Result = refused();
        fn set_ties(&mut Self, Vec<[m3BodyId; 2]>);
        fn begin_step(&mut Self, &Step);
        fn advance(&mut Self, &Step, impl Fn(&Self, &Body, ShapeBoxes<'_>) -> Load);
        fn end_step(&mut Self, &Step);
        fn bounds_load(&Self, &Body, impl Fn(&Self, &Body, ShapeBoxes<'_>) -> Load) -> Load = Load::default();

        fn wake(&mut Self, m3BodyId);
        fn wake_all(&mut Self);
        fn wake_in(&mut Self, DVec3, DVec3);
        fn wake_where(&mut Self, DVec3, DVec3, impl Fn(&Body) -> bool);

        fn is_blocked(&Self, m3BodyId, DVec3) -> bool = false;
        fn extremes(&Self, &Body, DVec3) -> Empty<[DVec3; 2]> = empty();
        fn tree_height(&Self) -> u32 = 0;
        fn body_bounds(&Self, m3BodyId) -> Result<m3WorldAabb> = refused();
        fn shape_bounds(&Self, m3ShapeId) -> Result<m3WorldAabb> = refused();
        fn shape_at(&Self, m3Pos3, m3QueryFilter) -> Result<m3ShapeId> = refused();
        fn overlap(&Self, m3WorldAabb, m3QueryFilter) -> Result<Vec<m3ShapeId>> = refused();
        fn overlap_convex(&Self, &Convex, m3QueryFilter) -> Vec<m3ShapeId> = Vec::new();
        fn cast_ray(&Self, m3Pos3, m3Vec3, m3QueryFilter) -> Result<Empty<m3CastHit>> = refused();
        fn cast_convex(&Self, &Convex, m3Vec3, m3QueryFilter) -> Result<Option<m3CastHit>> = refused();
        fn draw(&Self, &Layers) -> Result<Vec<Mark>> = refused();

        fn solver_cache(&Self) -> Option<()> = None;
        fn restore_solver(&mut Self, &[u8]) -> Result = Ok(());
    }

    /// Takes records that have no body, and so no shape or joint.
    pub fn restore(&mut self, records: Records<'_>, _like: &Self) -> Result {
        if !records.bodies.is_empty() || !records.shapes.is_empty() || !records.joints.is_empty() {
            return refused();
        }
        self.take_records(records)
    }
}

impl Body {
    stubs! {
        fn driven_motion(&Self, f64) -> Motion = Motion::default();
    }
}

impl Shape {
    stubs! {
        fn corners(&Self) -> Option<Vec<m3Vec3>> = None;
    }
}

impl Character {
    stubs! {
        fn set_stance(&mut Self, &mut Dynamics, f32, f32) -> Result = refused();
        fn walk(&mut Self, &mut Dynamics, DVec3, bool) -> Vec<DVec3> = Vec::new();
        fn prepare(&mut Self, &mut Dynamics, &Step);
        fn weigh(&Self, &mut Dynamics);
        fn ride(&mut Self, &mut Dynamics, &Step, f64, bool);
    }
}

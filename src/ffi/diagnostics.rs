//! Drawing, timing and comparing worlds.

use std::ffi::c_void;

use bytemuck::Zeroable;

use super::{
    access,
    guard::{self, m3World},
    pointers::{self, Array},
};
use crate::{
    base::{
        error::{Error, m3Result},
        types::{Flag, m3Pos3},
    },
    dynamics::{Layers, Mark},
};
pub use crate::{dynamics::m3BodyDiff, world::m3Profile};

/// What `m3World_Draw` is to draw, and with what. Start from zero; a null function skips what it would draw.
///
/// Colours are 0xRRGGBB: 0x4FA3FF dynamic, 0x777788 asleep, 0x66BB66 static, 0xC9A227 kinematic, 0xAA66CC a sensor,
/// 0xFF5544 a contact, 0xFFFFFF a joint and 0x333344 a box.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3DebugDraw {
    /// Draws a line.
    pub draw_segment: Option<unsafe extern "C" fn(p1: m3Pos3, p2: m3Pos3, color: u32, context: *mut c_void)>,
    /// Draws a dot of `size` pixels.
    pub draw_point: Option<unsafe extern "C" fn(p: m3Pos3, size: f32, color: u32, context: *mut c_void)>,
    /// Draws a face, which is counter-clockwise from outside.
    pub draw_triangle:
        Option<unsafe extern "C" fn(a: m3Pos3, b: m3Pos3, c: m3Pos3, color: u32, context: *mut c_void)>,
    /// Yours, for those three.
    pub context: *mut c_void,
    /// The outlines of shapes. A plane is a square of 20 m.
    pub draw_shapes: Flag,
    /// Their faces.
    pub draw_solid_shapes: Flag,
    /// The deepest point of each contact, and its normal.
    pub draw_contacts: Flag,
    /// The anchors of each joint, and a line between them.
    pub draw_joints: Flag,
    /// The box of each shape.
    pub draw_aabbs: Flag,
    /// Gives sleepers their own colour.
    pub draw_sleep_tint: Flag,
    /// The centre of each dynamic body, in a colour that its island shares.
    pub draw_islands: Flag,
    /// Its principal axes.
    pub draw_mass_axes: Flag,
    /// The inner boxes of the tree of shapes.
    pub draw_tree_boxes: Flag,
}

impl m3DebugDraw {
    fn layers(&self) -> Layers {
        Layers {
            solids: self.draw_solid_shapes.get() && self.draw_triangle.is_some(),
            outlines: self.draw_shapes.get() && self.draw_segment.is_some(),
            bounds: self.draw_aabbs.get(),
            contacts: self.draw_contacts.get(),
            joints: self.draw_joints.get(),
            islands: self.draw_islands.get(),
            mass_axes: self.draw_mass_axes.get(),
            tree: self.draw_tree_boxes.get(),
            tints_sleepers: self.draw_sleep_tint.get(),
        }
    }

    unsafe fn show(&self, mark: Mark) {
        let Self { draw_point, draw_segment, draw_triangle, context, .. } = *self;
        unsafe {
            match mark {
                Mark::Point(at, size, color) => draw_point.map(|draw| draw(at.into(), size, color, context)),
                Mark::Segment([a, b], color) => {
                    draw_segment.map(|draw| draw(a.into(), b.into(), color, context))
                }
                Mark::Triangle([a, b, c], color) => {
                    draw_triangle.map(|draw| draw(a.into(), b.into(), c.into(), color, context))
                }
            }
        };
    }
}

/// Draws the enabled shapes, contacts and joints, faces first. The picture is made before the first function is
/// called, so they may make any call. For what the fluids see, use `m3Body_GetDebugDraw`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_Draw(world: *const m3World, draw: *const m3DebugDraw) {
    unsafe {
        let picture = guard::read("m3World_Draw", world, |world| {
            let draw = *pointers::input("draw", draw)?;
            Ok((draw, world.dynamics.draw(&draw.layers())?))
        });
        if let Ok((draw, marks)) = picture {
            marks.into_iter().for_each(|mark| draw.show(mark));
        }
    }
}

/// How long the last step took.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetProfile(world: *const m3World) -> m3Profile {
    unsafe { access::get("m3World_GetProfile", world, |world| Ok(world.profile)) }
}

/// Writes up to `capacity` rows, worst first, for the slots whose bodies differ in pose or velocity between two worlds
/// of any capacities. `*totalOut` is how many there are. A refusal zeroes it and the rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_Compare(
    world_a: *const m3World,
    world_b: *const m3World,
    rows: *mut m3BodyDiff,
    capacity: i32,
    total_out: *mut i32,
) -> m3Result {
    const NAME: &str = "m3World_Compare";
    unsafe {
        // One world at a time, so that two such calls cannot wait for each other. The second visit takes the blame.
        let first = if world_a.is_null() { world_a } else { world_b };
        let second = if world_a.is_null() { world_b } else { world_a };
        let other = guard::read(NAME, first, |world| Ok(world.dynamics.motions()));
        let total = guard::read(NAME, second, |world| {
            let other =
                other.map_err(|code| Error::new(code, "the other world is null, or cannot be read"))?;
            pointers::output("totalOut", total_out)?;
            let out = Array("rows", "capacity", i32::MAX).output(rows, capacity)?;
            Ok(access::copy_list(out, &world.dynamics.motions().differences(&other)))
        });
        if total.is_err() {
            pointers::fill(rows, capacity, m3BodyDiff::zeroed());
        }
        pointers::offer(total_out, total.unwrap_or(0));
        guard::code(total)
    }
}

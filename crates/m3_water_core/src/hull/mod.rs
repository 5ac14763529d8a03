//! Turns parts into the hull that the kernels sum over. It runs when a floater is created, never in a sum.

mod assemble;
mod bake;
mod cache;
mod collapse;
mod contacts;
mod csg;
pub mod entrained;
mod grid;
mod mesh;
mod outline;
pub mod pack;
mod part;
mod polyhedra;
mod raster;
mod recipe;
mod repair;
mod report;
mod round;
mod section;
mod shape;
mod simplify;
mod topology;
mod tree;
mod union;

pub use self::recipe::DEFAULT_MAX_TRIANGLES;
pub use self::{
    cache::HullCache,
    mesh::{Mesh, Moments, outer},
    outline::Outline,
    part::{Geometry, Part, Soup},
    recipe::{Recipe, check_totals},
    report::m3HullRepairs,
    section::part_in_box,
    shape::{Form, Hull},
};

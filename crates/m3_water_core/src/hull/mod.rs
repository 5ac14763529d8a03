//! Turns parts into the hull that the kernels sum over, when a floater is created. `cut`, `split` and `wet_part` cut its
//! triangles at surfaces and walls, for those sums.

mod assemble;
mod bake;
mod blocks;
mod cache;
mod collapse;
mod contacts;
mod csg;
pub mod cut;
pub mod entrained;
pub mod facet;
mod grid;
mod hollow;
pub mod loading;
mod mesh;
mod outline;
pub mod pack;
mod part;
mod polyhedra;
mod raster;
mod recipe;
pub mod refine;
mod repair;
mod report;
mod rim;
mod round;
mod section;
mod shape;
mod simplify;
mod slice;
pub mod split;
mod topology;
mod tree;
mod union;
pub mod vessel;
pub mod wet_part;

pub use self::recipe::DEFAULT_MAX_TRIANGLES;
pub use self::{
    cache::HullCache,
    hollow::{Hollow, MOST_HOLLOWS},
    mesh::{Mesh, Moments, outer},
    outline::Outline,
    part::{Geometry, Part, Soup},
    recipe::{Recipe, check_totals},
    report::m3HullRepairs,
    rim::{MOST_STATIONS, Rim, Station},
    section::part_in_box,
    shape::{Form, Hull},
};

//! A finished hull.

use glam::{DMat3, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    Hollow, Outline,
    blocks::Block,
    m3HullRepairs,
    mesh::{Mesh, outer},
    outline::MOST_MEASURED,
    pack::Packed,
    polyhedra,
    vessel::Vessel,
};
use crate::base::{
    check::Check,
    error::{Result, Rule},
    limits::{M3_LOCAL_LIMIT, M3_MAX_HULL_TRIANGLES, M3_MIN_HULL_SIZE},
};

/// No part within the limits reaches this far, however it is placed, m.
pub(super) const REACH: f64 = 8.0 * M3_LOCAL_LIMIT as f64;

/// A hull of this many blocks is likely to be built anew with each one, so no time is spent on refining it.
pub(super) const OFTEN_EDITED: usize = 32;

/// What a hull is exactly, where a kernel has a closed form for that. It is centred in the hull's bounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    Mesh,
    /// Along the body's axes, filling the bounds.
    Box,
    Sphere {
        radius: f32,
    },
    /// `axis` is of unit length, in the body's frame.
    Capsule {
        radius: f32,
        half_height: f32,
        axis: Vec3,
    },
    /// Any other lone primitive, such as a wedge or a turned box. The kernels sum over its triangles.
    Primitive,
    Cylinder {
        radius: f32,
        half_height: f32,
        axis: Vec3,
    },
}

impl Form {
    /// Half the size of the true shape's bounds, if it is round.
    pub fn round_half(self) -> Option<Vec3> {
        match self {
            Self::Sphere { radius } => Some(Vec3::splat(radius)),
            Self::Capsule { radius, half_height, axis } => Some(axis.abs() * half_height + radius),
            Self::Cylinder { radius, half_height, axis } => {
                Some(axis.abs() * half_height + (1.0 - axis * axis).max(Vec3::ZERO).map(f32::sqrt) * radius)
            }
            Self::Mesh | Self::Box | Self::Primitive => None,
        }
    }
}

/// All in the body's frame.
#[derive(Clone, Debug)]
pub struct Hull {
    pub form: Form,
    /// Closed. For a round form, a stand-in of the same volume.
    pub solid: Mesh,
    /// Open: they take drag on either face and displace nothing.
    pub sheets: Mesh,
    /// The middle of the bounds.
    pub center: Vec3,
    /// Half the size of the bounds.
    pub half: Vec3,
    /// Of a sphere about `center` that holds everything.
    pub radius: f32,
    pub volume: f64,
    /// Counting both faces of a sheet.
    pub area: f64,
    /// Of the solid; of the sheets when there is none.
    pub centroid: DVec3,
    /// The mean of `p p'` about the centroid, m2.
    pub spread: DMat3,
    pub repairs: m3HullRepairs,
    /// One for each part, or none if it is one part with flat faces.
    pub outlines: Vec<Outline>,
    /// In place of outlines, the boxes that were united on a grid.
    pub blocks: Vec<Block>,
    /// What the water meets, where `solid` cannot tell it: decked over its hollows, or finer.
    pub wetted: Option<Box<Hull>>,
    pub hollows: Vec<Hollow>,
    pub packed: Packed,
    /// Which way it was built up, or 0 for +y and where that is not known.
    pub up: Vec3,
    /// Once a vessel has used it.
    pub vessel: Option<Box<Vessel>>,
}

/// All that a hull is made from, and that a baked one holds.
pub(super) struct Pieces {
    pub form: Form,
    pub solid: Mesh,
    pub sheets: Mesh,
    pub repairs: m3HullRepairs,
    pub outlines: Vec<Outline>,
    pub blocks: Vec<Block>,
    pub wetted: Option<Mesh>,
    pub hollows: Vec<Hollow>,
}

impl Hull {
    /// There must be at least one triangle with an area.
    fn new(form: Form, solid: Mesh, sheets: Mesh, is_refined: bool) -> Self {
        let points = || solid.corners().chain(sheets.corners()).flatten();
        let lower = points().fold(DVec3::INFINITY, DVec3::min);
        let upper = points().fold(DVec3::NEG_INFINITY, DVec3::max);
        let center = ((lower + upper) / 2.0).as_vec3();
        let middle = center.as_dvec3();
        let filled = solid.solid_moments(middle);
        let moments = if filled.measure > 0.0 { filled } else { sheets.surface_moments(middle) };
        let offset = moments.first / moments.measure;
        let spread = moments.second / moments.measure - outer(offset);
        let packed = if form == Form::Box {
            Packed::new(
                &polyhedra::plain_box((upper - lower) / 2.0),
                &sheets,
                DVec3::ZERO,
                spread,
                is_refined,
            )
        } else {
            Packed::new(&solid, &sheets, middle, spread, is_refined)
        };
        Self {
            form,
            center,
            half: ((upper - lower) / 2.0).as_vec3(),
            radius: points().map(|point| point.distance(middle)).fold(0.0, f64::max) as f32,
            volume: filled.measure.max(0.0),
            area: solid.area() + 2.0 * sheets.area(),
            centroid: middle + offset,
            spread,
            packed,
            solid,
            sheets,
            repairs: m3HullRepairs::default(),
            outlines: Vec::new(),
            blocks: Vec::new(),
            wetted: None,
            hollows: Vec::new(),
            up: Vec3::ZERO,
            vessel: None,
        }
    }

    /// Refuses what the kernels could not work with. The solids must be closed.
    pub(super) fn from_pieces(pieces: Pieces) -> Result<Self> {
        let Pieces { form, solid, sheets, repairs, outlines, blocks, wetted, hollows } = pieces;
        let is_refined = blocks.len() < OFTEN_EDITED;
        let wetted =
            wetted.map(|mesh| Self::checked(Form::Mesh, mesh, sheets.clone(), is_refined)).transpose()?;
        let measured = if outlines.len() <= MOST_MEASURED && blocks.is_empty() { &outlines[..] } else { &[] };
        let wetted = wetted.map(|hull| Box::new(Self { outlines: measured.to_vec(), ..hull }));
        let hull = Self::checked(form, solid, sheets, is_refined && wetted.is_none())?;
        Ok(Self { repairs, outlines, blocks, wetted, hollows, ..hull })
    }

    /// What the surface model sums over.
    #[inline]
    pub fn surface(&self) -> &Self {
        self.wetted.as_deref().unwrap_or(self)
    }

    fn checked(form: Form, solid: Mesh, sheets: Mesh, is_refined: bool) -> Result<Self> {
        let inside = |vertex: &DVec3| vertex.abs().cmple(DVec3::splat(REACH)).all();
        let triangles = (solid.triangles.len() + sheets.triangles.len()) as f64;
        Check::new()
            .require(
                solid.vertices.iter().chain(&sheets.vertices).all(inside),
                "a vertex of the hull is out of range",
            )
            .between("the hull's triangle count", triangles, 1.0, M3_MAX_HULL_TRIANGLES.into())
            .finish()?;
        let hull = Self::new(form, solid, sheets, is_refined);
        let filled = hull.volume > 1e-30 || hull.solid.triangles.is_empty();
        let centered = (hull.centroid - hull.center.as_dvec3()).length() <= 2.0 * f64::from(hull.radius);
        let size = 2.0 * hull.half.max_element();
        let rule = Rule::Text("at least M3_MIN_HULL_SIZE");
        Check::new()
            .field("the hull's length", size.into(), rule, size >= M3_MIN_HULL_SIZE, true)
            .require(
                filled && centered && hull.area > 1e-20,
                "the hull is too thin to have a volume; use m3_sheetPart for a surface",
            )
            .finish()?;
        Ok(hull)
    }

    /// At a mass of 1 and uniform density, about the centroid, m2.
    pub fn unit_inertia(&self) -> DMat3 {
        DMat3::IDENTITY * self.spread.diagonal().element_sum() - self.spread
    }

    /// The solid, then the sheets.
    pub fn whole(&self) -> Mesh {
        Mesh::joined([&self.solid, &self.sheets])
    }

    /// What its hollows displace until they flood, m3.
    pub fn hollow_volume(&self) -> f32 {
        self.hollows.iter().fold(0.0, |sum, hollow| sum + hollow.mesh.volume() as f32)
    }

    pub fn triangle_count(&self) -> usize {
        self.solid.triangles.len() + self.sheets.triangles.len()
    }
}

//! The order of the work: parts become closed solids, then their union, then few enough triangles.

use glam::DVec3;

use super::{
    DEFAULT_MAX_TRIANGLES, Form, Geometry, Hull, Mesh, Outline, Part, Recipe, csg,
    grid::{self, Flood, Frame},
    m3HullRepairs, polyhedra, repair, round, simplify,
    tree::Budget,
    union,
};
use crate::base::{
    error::{Error, Result},
    limits::{M3_MIN_HULL_SIZE, M3_MIN_HULL_TRIANGLES},
};

/// The work that exact methods may take, for any hull and for each triangle given. A step is about 10 ns.
const STEPS: (u64, u64) = (400_000_000, 300);
/// About how many triangles the round parts of a union may have in all.
const ROUND_TRIANGLES: f64 = 50_000.0;

const NO_VOLUME: &str = "it encloses nothing; use m3_sheetPart for a flat or open surface";

/// The recipe has been validated.
pub fn assemble(recipe: &Recipe) -> Result<Hull> {
    let given: usize = recipe.parts.iter().map(|part| part.counts().1).sum();
    let mut work = Assembly {
        most: recipe.max_triangles as usize,
        up: recipe.up.as_dvec3().normalize_or(DVec3::Y),
        solids: Vec::new(),
        sheets: Mesh::default(),
        outlines: Vec::new(),
        budget: Budget(STEPS.0 + STEPS.1 * given as u64),
        repairs: m3HullRepairs::default(),
    };
    let solid_parts = recipe.parts.iter().filter(|part| !matches!(part.geometry, Geometry::Sheet(_))).count();
    for (index, part) in recipe.parts.iter().enumerate() {
        work.add(part, solid_parts, recipe.parts.len() == 1)
            .map_err(|error| error.in_element("parts", index))?;
    }
    let mut solid = union::unite(std::mem::take(&mut work.solids), &mut work.budget, &mut work.repairs);
    let form = match &recipe.parts[..] {
        [part] if work.most >= 48 => part.form(),
        [part] if part.form() != Form::Mesh => Form::Primitive,
        _ => Form::Mesh,
    };
    if recipe.dry_cockpit && form == Form::Mesh && solid_parts > 0 {
        solid = work.dried(solid);
    }
    work.finish(form, solid)
}

struct Assembly {
    most: usize,
    up: DVec3,
    solids: Vec<Mesh>,
    sheets: Mesh,
    outlines: Vec<Outline>,
    budget: Budget,
    repairs: m3HullRepairs,
}

impl Assembly {
    fn add(&mut self, part: &Part, solid_parts: usize, is_alone: bool) -> Result {
        let mesh = self.fitting(&part.geometry, solid_parts)?;
        let noise = mesh.bounds().rounding() * f64::from(part.scale.abs().max_element());
        let mesh = mesh.placed(part.placement());
        if !mesh.triangles.is_empty() && mesh.bounds().size() < M3_MIN_HULL_SIZE.into() {
            return Err(Error::invalid("it is shorter than M3_MIN_HULL_SIZE, 1e-6 m"));
        }
        let is_outlined = !is_alone && !mesh.triangles.is_empty();
        self.outlines
            .extend(Outline::of_round(part).or_else(|| is_outlined.then(|| Outline::of_mesh(&mesh))));
        // Rounding alone gives a tilted plane some volume.
        let is_thick = |solid: &Mesh| !solid.is_flat() && solid.volume() > noise * solid.area();
        match part.geometry {
            Geometry::Sheet(_) => {
                let sheet = repair::sheet(mesh, &mut self.repairs);
                if sheet.triangles.is_empty() {
                    return Err(Error::invalid("no triangle of the sheet has an area"));
                }
                self.sheets.append(&sheet);
            }
            Geometry::Mesh(_) => {
                let mut solids = repair::solids(mesh, noise, self.up, &mut self.budget, &mut self.repairs)?;
                solids.retain(is_thick);
                if solids.is_empty() {
                    return Err(Error::invalid(NO_VOLUME));
                }
                for solid in solids {
                    self.solids.extend(union::untangle(solid, &mut self.budget, &mut self.repairs));
                }
            }
            Geometry::Convex(_) if !is_thick(&mesh) => return Err(Error::invalid(NO_VOLUME)),
            _ if mesh.volume() <= 0.0 => return Err(Error::invalid(NO_VOLUME)),
            _ => self.solids.push(mesh),
        }
        Ok(())
    }

    /// A part on its own is as fine as fits. In a union the lens that two round parts share is small beside their
    /// facets, so they start finer and are simplified afterwards.
    fn fitting(&self, geometry: &Geometry, solid_parts: usize) -> Result<Mesh> {
        let usual = (self.most as f64 / f64::from(DEFAULT_MAX_TRIANGLES)).sqrt().max(1.0);
        if solid_parts > 1 {
            let affordable = (ROUND_TRIANGLES / 180.0 / solid_parts as f64).sqrt();
            return tessellate(geometry, affordable.clamp(0.7, 2.0 * usual), 48 * solid_parts <= self.most);
        }
        let round = matches!(
            geometry,
            Geometry::Sphere { .. } | Geometry::Capsule { .. } | Geometry::Cylinder { .. }
        );
        let mut fineness = usual;
        loop {
            let mesh = tessellate(geometry, fineness, self.most >= 48)?;
            if !round || mesh.triangles.len() <= self.most || fineness < 0.3 {
                return Ok(mesh);
            }
            fineness *= 0.85;
        }
    }

    fn dried(&mut self, solid: Mesh) -> Mesh {
        let frame = Frame::new(&solid, self.up);
        let hollow = grid::dry_space(&solid, &frame, Flood::Rising)
            > 1.005 * grid::dry_space(&solid, &frame, Flood::Sealed);
        let dried = hollow.then(|| grid::trace(&solid, &frame, Flood::Rising)).flatten();
        self.repairs.dried_cockpits = dried.is_some().into();
        dried.unwrap_or(solid)
    }

    /// When both do not fit, the sheets get a quarter of the triangles and whatever the solid leaves.
    fn finish(mut self, form: Form, solid: Mesh) -> Result<Hull> {
        let (closed, open) = (solid.triangles.len(), self.sheets.triangles.len());
        if closed + open > self.most {
            self.repairs.simplified_from = (closed + open) as i32;
        }
        let for_solid = (self.most - open.min(self.most / 4)).max(M3_MIN_HULL_TRIANGLES as usize);
        let solid = simplify::solid(solid, for_solid).compacted();
        let sheets = simplify::sheets(self.sheets, self.most - solid.triangles.len());
        Ok(Hull { outlines: self.outlines, ..Hull::checked(form, solid, sheets, self.repairs)? })
    }
}

/// `quartered` splits flat faces, so that drag sees how the flow varies across them.
fn tessellate(geometry: &Geometry, fineness: f64, quartered: bool) -> Result<Mesh> {
    let flat = |mesh: Mesh| if quartered { mesh.quartered() } else { mesh };
    Ok(match *geometry {
        Geometry::Box(half) if quartered => polyhedra::quartered_box(half.as_dvec3()),
        Geometry::Box(half) => polyhedra::plain_box(half.as_dvec3()),
        Geometry::Sphere { radius } | Geometry::Capsule { radius, half_height: 0.0 } => {
            round::sphere(radius.into(), fineness)
        }
        Geometry::Capsule { radius, half_height } => {
            round::capsule(radius.into(), half_height.into(), fineness)
        }
        Geometry::Cylinder { radius, half_height } => {
            round::cylinder(radius.into(), half_height.into(), fineness)
        }
        Geometry::Wedge(half) => flat(polyhedra::wedge(half.as_dvec3())),
        Geometry::CornerWedge(half) => flat(polyhedra::corner_wedge(half.as_dvec3())),
        Geometry::Convex(ref points) => csg::convex_hull(points),
        Geometry::Polygon { ref outline, half_height } => polyhedra::prism(outline, half_height.into())?,
        Geometry::Mesh(ref soup) | Geometry::Sheet(ref soup) => soup.to_mesh(),
    })
}

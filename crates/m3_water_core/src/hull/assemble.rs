//! The order of the work: parts become closed solids, then their union, then few enough triangles.

use glam::DVec3;

use super::{
    DEFAULT_MAX_TRIANGLES, Form, Geometry, Hull, Mesh, Outline, Part, Recipe,
    blocks::{Block, Grid},
    csg,
    grid::{self, Flood, Frame},
    hollow::Decked,
    m3HullRepairs,
    outline::MOST_OUTLINES,
    polyhedra, repair, round,
    shape::{OFTEN_EDITED, Pieces},
    simplify,
    tree::{Bounds, Budget},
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

/// From this many boxes along the body's axes, they are united on a grid. Fewer have room for quartered faces.
pub const MANY_BLOCKS: usize = DEFAULT_MAX_TRIANGLES as usize / 48 + 1;

const CAULKED: std::ops::RangeInclusive<usize> = 5..=256;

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
        blocks: Vec::new(),
        budget: Budget(STEPS.0 + STEPS.1 * given as u64),
        repairs: m3HullRepairs::default(),
    };
    let mut grid = work.unite_blocks(&recipe.parts);
    let solid_parts = recipe.parts.iter().filter(|part| !matches!(part.geometry, Geometry::Sheet(_))).count();
    for (index, part) in recipe.parts.iter().enumerate() {
        if grid.is_none() || part.as_block().is_none() {
            work.add(part, solid_parts - work.blocks.len().saturating_sub(1), recipe.parts.len() == 1)
                .map_err(|error| error.in_element("parts", index))?;
        }
    }
    if work.repairs.flat_parts as usize == recipe.parts.len() {
        return Err(Error::invalid(NO_VOLUME).in_element("parts", 0));
    }
    if let Some(blocks) = grid.take_if(|_| !work.solids.is_empty()) {
        work.solids.extend(blocks.solid().components());
    }
    let mut solid = match &grid {
        Some(grid) => grid.solid(),
        None => union::unite(std::mem::take(&mut work.solids), &mut work.budget, &mut work.repairs),
    };
    let form = match &recipe.parts[..] {
        [part] if work.most >= 48 => part.form(),
        [part] if part.form() != Form::Mesh => Form::Primitive,
        _ => Form::Mesh,
    };
    let mut decked = None;
    if form == Form::Mesh && !solid.triangles.is_empty() {
        match grid {
            _ if recipe.dry_cockpit => solid = work.dried(solid),
            Some(grid) => decked = grid.decked(&solid, work.up),
            None => decked = Decked::of(&solid, work.up),
        }
    }
    if decked.is_none()
        && !recipe.dry_cockpit
        && let Some(caulked) = work.caulked(&recipe.parts)
    {
        (solid, decked) = (caulked.0, Some(caulked.1));
    }
    let up = if work.up == DVec3::Y { DVec3::ZERO } else { work.up }.as_vec3();
    Ok(Hull { up, ..work.finish(form, solid, decked, solid_parts > 1)? })
}

struct Assembly {
    most: usize,
    up: DVec3,
    solids: Vec<Mesh>,
    sheets: Mesh,
    outlines: Vec<Outline>,
    blocks: Vec<Block>,
    budget: Budget,
    repairs: m3HullRepairs,
}

impl Assembly {
    fn unite_blocks(&mut self, parts: &[Part]) -> Option<Grid> {
        let boxes: Vec<_> = parts.iter().filter_map(Part::as_block).collect();
        let is_sound = |it: &Bounds| it.size() >= M3_MIN_HULL_SIZE.into();
        if boxes.len() < MANY_BLOCKS || !boxes.iter().all(is_sound) {
            return None;
        }
        let grid = Grid::new(&boxes, &mut self.repairs)?;
        self.blocks = boxes.iter().map(|it| [it.lower.as_vec3(), it.upper.as_vec3()]).collect();
        Some(grid)
    }

    /// A hull of boxes alone that holds water once its seams are closed.
    fn caulked(&mut self, parts: &[Part]) -> Option<(Mesh, Decked)> {
        let boxes = CAULKED
            .contains(&parts.len())
            .then(|| parts.iter().map(Part::as_block).collect::<Option<Vec<_>>>())??;
        let mut repairs = m3HullRepairs::default();
        let grid = Grid::caulked(&boxes, &mut repairs)?;
        let solid = grid.solid();
        let decked = grid.decked(&solid, self.up)?;
        self.repairs = repairs;
        Some((solid, decked))
    }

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
        match &part.geometry {
            Geometry::Sheet(_) => {
                let sheet = repair::sheet(mesh, &mut self.repairs);
                if sheet.triangles.is_empty() {
                    return Err(Error::invalid("no triangle of the sheet has an area"));
                }
                self.sheets.append(&sheet);
            }
            Geometry::Mesh(soup) => {
                let before = self.repairs;
                let mut solids = repair::solids(mesh, noise, self.up, &mut self.budget, &mut self.repairs)?;
                solids.retain(is_thick);
                if solids.is_empty() {
                    self.repairs = before;
                    self.add_flat(soup.to_mesh(), part);
                }
                for solid in solids {
                    self.solids.extend(union::untangle(solid, &mut self.budget, &mut self.repairs));
                }
            }
            Geometry::Convex(points) if !is_thick(&mesh) => {
                self.add_flat(polyhedra::convex_polygon(points), part)
            }
            _ if mesh.volume() <= 0.0 => return Err(Error::invalid(NO_VOLUME)),
            _ => self.solids.push(mesh),
        }
        Ok(())
    }

    fn add_flat(&mut self, mesh: Mesh, part: &Part) {
        self.repairs.flat_parts += 1;
        if !mesh.triangles.is_empty() {
            self.sheets.append(&repair::sheet(mesh.placed(part.placement()), &mut self.repairs));
        }
    }

    /// A part on its own is as fine as fits. In a union the lens that two round parts share is small beside their
    /// facets, so they start finer and are simplified afterwards. Beside many blocks they matter little, and are coarse.
    fn fitting(&self, geometry: &Geometry, solid_parts: usize) -> Result<Mesh> {
        if self.blocks.len() >= OFTEN_EDITED {
            return tessellate(geometry, 0.7, false);
        }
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
    fn finish(mut self, form: Form, exact: Mesh, decked: Option<Decked>, is_compound: bool) -> Result<Hull> {
        let (closed, open) = (exact.triangles.len(), self.sheets.triangles.len());
        if closed + open > self.most {
            self.repairs.simplified_from = (closed + open) as i32;
        }
        let for_solid = (self.most - open.min(self.most / 4)).max(M3_MIN_HULL_TRIANGLES as usize);
        let solid = simplify::solid(exact.clone(), for_solid).compacted();
        let sheets = simplify::sheets(self.sheets, self.most - solid.triangles.len());
        // Who asks for fewer triangles than usual has chosen speed.
        let finer = |exact: Mesh, light: &Mesh| {
            let may_grow = self.most >= DEFAULT_MAX_TRIANGLES as usize && exact.triangles.len() > for_solid;
            (may_grow && (is_compound || exact.components().len() > 1))
                .then(|| simplify::finer(exact, light, self.up))?
        };
        let (wetted, hollows) = match decked {
            Some(Decked { mesh, hollows }) => {
                let light = simplify::solid(mesh.clone(), for_solid).compacted();
                (finer(mesh, &light).or(Some(light)), hollows)
            }
            None => (finer(exact, &solid), Vec::new()),
        };
        let repairs = m3HullRepairs { open_hollows: hollows.len() as i32, ..self.repairs };
        let outlines = if self.outlines.len() > MOST_OUTLINES { Vec::new() } else { self.outlines };
        Hull::from_pieces(Pieces {
            form,
            solid,
            sheets,
            repairs,
            outlines,
            blocks: self.blocks,
            wetted,
            hollows,
        })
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

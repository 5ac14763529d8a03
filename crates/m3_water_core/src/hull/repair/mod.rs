//! Turns any triangles into closed, outward solids: exactly where that can be trusted, and on a grid where not.

mod holes;
mod patches;
mod shards;
mod skins;
mod weld;

use glam::DVec3;

use super::{
    Mesh,
    grid::{self, Flood, Frame},
    m3HullRepairs,
    topology::Edges,
    tree::Budget,
};
use crate::base::error::{Error, Result};

/// Exact repair is checked against the grid once this share of the area took guesswork.
const DOUBT: f64 = 0.02;
/// A cruder method wins when it encloses this many times the space.
const GAIN: f64 = 1.03;
/// The cracks that are then tried, as shares of the mesh's size, and the steps that a try costs for each triangle.
const WIDE_CRACKS: [f64; 4] = [0.005, 0.01, 0.02, 0.04];
const RETRY_STEPS: u64 = 300;
/// What the check against the grid costs, in steps of the budget.
const CHECK_STEPS: u64 = 5_000_000;
/// This many stray triangles are a way of modelling, not a bulkhead or a sail.
const MANY_STRAYS: i32 = 256;
/// A skin thinner than this share of its size is the two faces of a double-sided wall.
const THIN: f64 = 1e-3;
/// Water got in through the cracks if a mesh holds this many times more once it is pieced together.
const LEAKED: f64 = 2.0;
/// What piecing must gain over a trace, which is otherwise good to a few percent.
const SEEPED: f64 = 1.1;
/// Piecing is trusted while it moves vertices by no more than this share of the solid's half thickness.
const MOST_MOVED: f64 = 0.25;

pub fn sheet(mesh: Mesh, repairs: &mut m3HullRepairs) -> Mesh {
    let mut mesh = weld::tidy(mesh, repairs);
    let height = 1e-9 * mesh.bounds().size();
    repairs.degenerate_triangles += weld::drop_slivers(&mut mesh, height) as i32;
    mesh.compacted()
}

/// The solids may overlap, and there are none if the mesh encloses nothing. `noise` is the rounding of its
/// vertices, m.
pub fn solids(
    mesh: Mesh,
    noise: f64,
    up: DVec3,
    budget: &mut Budget,
    repairs: &mut m3HullRepairs,
) -> Result<Vec<Mesh>> {
    let duplicates = repairs.duplicate_triangles;
    let mut mesh = weld::tidy(mesh, repairs);
    weld::close_cracks(&mut mesh, noise, repairs);
    let double_sided = 10 * (repairs.duplicate_triangles - duplicates) as usize > mesh.triangles.len();
    // Panels that overshoot each other have open edges too, but no cracks.
    let (pieced, before) = (shards::pieced(&mesh, budget).filter(|_| !grid::is_tight(&mesh, up)), *repairs);
    let solids = mended(mesh, double_sided, up, budget, repairs);
    let Some(pieced) = pieced else { return Ok(solids) };

    let mut other =
        m3HullRepairs { welded_vertices: before.welded_vertices + pieced.welded as i32, ..before };
    let mesh = weld::tidy(pieced.mesh, &mut other);
    let (area, rescued) = (mesh.area(), mended(mesh, double_sided, up, budget, &mut other));
    let [volume, whole] = [&solids, &rescued].map(|solids| solids.iter().map(Mesh::volume).sum::<f64>());
    let [was_traced, is_traced] = [*repairs, other].map(|it| it.traced_surfaces > before.traced_surfaces);
    let gains = |factor: f64| whole > (factor * volume).max(noise * area);
    let is_trusted = !is_traced && pieced.moved <= (MOST_MOVED * 3.0 * whole / area).min(pieced.width);
    if is_trusted && gains(if was_traced { SEEPED } else { GAIN }) {
        *repairs = other;
        return Ok(rescued);
    }
    // Coarse open shells, such as two troughs, also have many open edges, but were capped whole.
    let is_crumbs = was_traced || solids.iter().map(Mesh::area).sum::<f64>() < 0.5 * area;
    if is_crumbs && gains(LEAKED) { Err(shattered(2.0 * pieced.moved)) } else { Ok(solids) }
}

fn shattered(cracks: f64) -> Error {
    Error::invalid(format!(
        "its triangles lie apart, with cracks about {cracks:.1e} m wide, so what it encloses cannot be told; weld it, \
         or use m3_convexPart or m3_sheetPart"
    ))
}

fn mended(
    mesh: Mesh,
    double_sided: bool,
    up: DVec3,
    budget: &mut Budget,
    repairs: &mut m3HullRepairs,
) -> Vec<Mesh> {
    let mut found = Found::new(&mesh, *repairs, budget);
    // Where panels overshoot each other, welding their corners would bend them, and the grid does better.
    if found.is_doubtful(&mesh)
        && let Some(mended) = found.better_across_wide_cracks(&mesh, *repairs, budget)
        && !grid::is_tight(&mesh, up)
    {
        found = mended;
    }
    let doubtful = found.is_doubtful(&mesh);
    // A model built of walls, to be looked at, does not say what is solid, so its hollows count as hull too.
    let strays = found.repairs.stray_triangles - repairs.stray_triangles;
    let walled =
        (doubtful || found.solids.len() > 1) && (strays >= MANY_STRAYS || double_sided && strays > 0);
    if (doubtful || walled)
        && repairs.traced_surfaces < grid::MOST_TRACED
        && budget.spend(CHECK_STEPS).is_some()
        && let Some(traced) =
            found.better_on_grid(mesh, up, if walled { Flood::Sealed } else { Flood::Rising })
    {
        repairs.traced_surfaces += 1;
        return vec![traced];
    }
    *repairs = found.repairs;
    found.solids.into_iter().chain(found.thin).collect()
}

#[derive(Default)]
struct Found {
    solids: Vec<Mesh>,
    /// Closed, but more likely walls than solids.
    thin: Vec<Mesh>,
    doubtful_area: f64,

    repairs: m3HullRepairs,
}

impl Found {
    fn new(mesh: &Mesh, repairs: m3HullRepairs, budget: &mut Budget) -> Self {
        let mut found = Self { repairs, ..Self::default() };
        found.sort_out(mesh, budget);
        found
    }

    fn is_doubtful(&self, mesh: &Mesh) -> bool {
        self.doubtful_area > DOUBT * mesh.area()
    }

    fn volume(&self) -> f64 {
        self.solids.iter().map(Mesh::volume).sum()
    }

    /// Welds ever wider cracks, in case that leaves no doubt and encloses more.
    fn better_across_wide_cracks(
        &self,
        mesh: &Mesh,
        mut repairs: m3HullRepairs,
        budget: &mut Budget,
    ) -> Option<Self> {
        let (mut mesh, size) = (mesh.clone(), mesh.bounds().size());
        for crack in WIDE_CRACKS {
            budget.spend(RETRY_STEPS * mesh.triangles.len() as u64)?;
            weld::force_cracks(&mut mesh, crack * size, &mut repairs);
            let found = Self::new(&mesh, repairs, budget);
            if !found.is_doubtful(&mesh) && found.volume() > GAIN * self.volume() {
                return Some(found);
            }
        }
        None
    }

    /// Each stage takes what it is sure of, and passes the rest on to one that guesses more.
    fn sort_out(&mut self, mesh: &Mesh, budget: &mut Budget) {
        let (mut rest, flipped) = self.take_closed(mesh);
        self.repairs.flipped_triangles += flipped as i32;
        if rest.triangles.is_empty() {
            return;
        }
        let (open_area, closed) = (rest.area(), self.solids.len());
        self.repairs.capped_holes += holes::cap_holes(&mut rest, budget) as i32;
        let cap_area = rest.area() - open_area;
        let skins = skins::skins(&self.take_closed(&rest).0);
        self.repairs.stray_triangles += skins.hidden as i32;
        skins.solids.into_iter().for_each(|skin| self.take_skin(skin));
        // Pieces that were capped one by one may have been meant to close each other.
        if self.solids.len() > closed + 1 {
            self.doubtful_area += cap_area;
        }
        self.doubtful_area += skins.loose.area();
        for patch in patches::patches(&skins.loose) {
            let mut piece = skins.loose.subset(&patch.triangles);
            let capped = holes::close(&mut piece, budget);
            if self.take(piece, patch.triangles.len()) {
                self.repairs.capped_holes += capped as i32;
            }
        }
    }

    /// Takes the patches that are closed by themselves. Returns the others, and how many triangles were turned.
    fn take_closed(&mut self, mesh: &Mesh) -> (Mesh, usize) {
        let (mut rest, mut flipped) = (Vec::new(), 0);
        for patch in patches::patches(mesh) {
            if Edges::new(&patch.triangles).rim().next().is_none() {
                self.take(mesh.subset(&patch.triangles), patch.triangles.len());
            } else {
                rest.extend(patch.triangles);
            }
            flipped += patch.flipped;
        }
        (Mesh { vertices: mesh.vertices.clone(), triangles: rest }, flipped)
    }

    fn take_skin(&mut self, skin: Mesh) {
        if skin.is_flat() || skin.volume() > THIN * skin.area() * skin.bounds().size() {
            let count = skin.triangles.len();
            self.take(skin, count);
        } else {
            self.doubtful_area += skin.area();
            self.thin.push(skin);
        }
    }

    /// Keeps a closed piece that has a volume. `given` of its triangles came from the mesh.
    fn take(&mut self, mut piece: Mesh, given: usize) -> bool {
        if piece.is_flat() {
            self.doubtful_area += piece.area() / 2.0;

            self.repairs.stray_triangles += given as i32;
            return false;
        }
        if piece.volume() < 0.0 {
            piece.flip();
        }
        self.solids.push(piece);
        true
    }

    /// Traces the mesh if it keeps the water out of much more space than the solids found keep from `flood`.
    fn better_on_grid(&self, mut mesh: Mesh, up: DVec3, flood: Flood) -> Option<Mesh> {
        let exact = Mesh::joined(&self.solids);
        mesh.append(&exact);
        let frame = Frame::new(&mesh, up).coarse_enough_for(&mesh);

        let (all, kept) =
            (grid::dry_space(&mesh, &frame, Flood::Rising), grid::dry_space(&exact, &frame, flood));
        (all > GAIN * kept).then(|| grid::trace(&mesh, &frame, Flood::Rising))?
    }
}

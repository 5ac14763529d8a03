//! Traces the space that triangles keep dry, whatever their faults: water floods a grid of nodes from outside along
//! the links that no triangle cuts, and a surface net is laid through the cuts around what is left.

use glam::{DAffine3, DMat3, DVec3};

use super::{Mesh, raster, tree::Bounds};

/// Cells along each side of the bounds, to trace; measuring takes at most `COARSE`.
const FINE: usize = 96;
const COARSE: usize = 48;
const COARSEST: usize = 24;
/// A grid that keeps less than this share of what a coarser one does has sprung a leak.
const LEAK: f64 = 0.8;
/// Nodes beyond the bounds on each side.
const MARGIN: usize = 2;
const UP: usize = 1;
/// The most surfaces of one hull that are traced, which bounds the time that tracing takes.
pub const MOST_TRACED: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Flood {
    /// Water goes every way, and through any gap. For closed solids.
    Thorough,
    /// It goes every way, but not through a gap of under about two cells.
    Sealed,
    /// The same, but it never runs down, so a hold or a cockpit stays dry up to its rim.
    Rising,
    /// It never runs down, but goes through any gap.
    Seeping,
}

impl Flood {
    fn descends(self) -> bool {
        matches!(self, Self::Thorough | Self::Sealed)
    }

    fn passes_gaps(self) -> bool {
        matches!(self, Self::Thorough | Self::Seeping)
    }
}

/// Maps the body's frame so that y is up and a mesh fills the unit cube.
pub struct Frame {
    to_cube: DAffine3,
    cells: usize,
}

impl Frame {
    /// Takes the heading at which the mesh has the least footprint, so that cells are not spent on empty corners.
    pub fn new(mesh: &Mesh, up: DVec3) -> Self {
        let (across, along) = up.any_orthonormal_pair();
        let turned = |step: i32| {
            let (sin, cos) = libm::sincos(f64::from(5 * step).to_radians());
            let x = across * cos + along * sin;
            let turn = DMat3::from_cols(x, up, x.cross(up)).transpose();
            (turn, Bounds::of(mesh.corners().flatten().map(|corner| turn * corner)))
        };
        let footprint = |bounds: Bounds| bounds.extent().x * bounds.extent().z;
        let better = |best: (DMat3, Bounds), next: (DMat3, Bounds)| {
            if footprint(next.1) < 0.98 * footprint(best.1) { next } else { best }
        };
        let (turn, bounds) = (1..18).map(turned).fold(turned(0), better);
        let extent = bounds.extent().max(DVec3::splat(1e-6 * bounds.size()));
        let to_cube =
            DAffine3::from_scale(extent.recip()) * DAffine3::from_mat3_translation(turn, -bounds.lower);
        Self { to_cube, cells: FINE }
    }

    /// With the most cells at which water does not get in through the mesh's gaps.
    pub fn coarse_enough_for(self, mesh: &Mesh) -> Self {
        let dry = |cells: usize| Grid::new(mesh, &self, cells, Flood::Rising).dry_share();
        let sealed = LEAK * dry(COARSEST);
        Self {
            cells: [FINE, COARSE].into_iter().find(|&cells| dry(cells) >= sealed).unwrap_or(COARSEST),
            ..self
        }
    }
}

/// As a share of the frame's cube, roughly.
pub fn dry_space(mesh: &Mesh, frame: &Frame, flood: Flood) -> f64 {
    Grid::new(mesh, frame, frame.cells.min(COARSE), flood).dry_share()
}

/// Whether the triangles keep water out with no gap to close, however they are joined.
pub fn is_tight(mesh: &Mesh, up: DVec3) -> bool {
    let frame = Frame::new(mesh, up);
    dry_space(mesh, &frame, Flood::Seeping) > 0.9 * dry_space(mesh, &frame, Flood::Rising).max(0.01)
}

/// Closed and outward. `None` if nothing stays dry.
pub fn trace(mesh: &Mesh, frame: &Frame, flood: Flood) -> Option<Mesh> {
    let grid = Grid::new(mesh, frame, frame.cells, flood);
    let mut net = grid.net();
    if net.is_flat() {
        return None;
    }
    // A net rounds off corners, which starves members about a cell thick. The count of nodes has no such bias.
    if flood == Flood::Thorough && net.volume() < 0.97 * grid.dry_nodes() {
        net.swell_to(grid.dry_nodes());
    }
    Some(net.placed(grid.to_nodes.inverse()))
}

/// The first and last cuts along a link, in 255ths. The first is past the last where there is none.
#[derive(Clone, Copy)]
struct Cuts(u8, u8);

impl Cuts {
    const NONE: Self = Self(u8::MAX, 0);

    fn any(self) -> bool {
        self.0 <= self.1
    }
}

struct Grid {
    cells: usize,
    /// Nodes along a side.
    side: usize,
    to_nodes: DAffine3,
    /// On each node's links toward greater x, y and z.
    cuts: Vec<[Cuts; 3]>,
    wet: Vec<bool>,
}

impl Grid {
    fn new(mesh: &Mesh, frame: &Frame, wanted: usize, flood: Flood) -> Self {
        let mapped = |map: DAffine3| {
            mesh.corners().map(move |corners| corners.map(|corner| map.transform_point3(corner)))
        };
        let cells = raster::affordable(mapped(frame.to_cube), wanted);
        let side = cells + 2 * MARGIN;
        // The bounds fall halfway along links, where an uncut link puts the surface, so a level rim is met exactly.
        let shift = DAffine3::from_translation(MARGIN as f64 - DVec3::new(0.5003, 0.5001, 0.4998));
        let to_nodes = shift * DAffine3::from_scale(DVec3::splat(cells as f64)) * frame.to_cube;
        let count = side * side * side;
        let mut grid =
            Self { cells, side, to_nodes, cuts: vec![[Cuts::NONE; 3]; count], wet: vec![false; count] };
        mapped(to_nodes).for_each(|corners| grid.cut(corners));
        grid.flood(flood);
        grid
    }

    fn strides(&self) -> [usize; 3] {
        [1, self.side, self.side * self.side]
    }

    fn dry_nodes(&self) -> f64 {
        self.wet.iter().filter(|&&wet| !wet).count() as f64
    }

    fn dry_share(&self) -> f64 {
        self.dry_nodes() / (self.cells * self.cells * self.cells) as f64
    }

    fn cut(&mut self, corners: [DVec3; 3]) {
        let strides = self.strides();
        for axis in 0..3 {
            raster::cross(corners, axis, |u, v, depth, _| {
                let node = u * strides[(axis + 1) % 3]
                    + v * strides[(axis + 2) % 3]
                    + depth as usize * strides[axis];
                let at = (depth.fract() * 255.0).round() as u8;
                if let Some(links) = self.cuts.get_mut(node) {
                    links[axis] = Cuts(links[axis].0.min(at), links[axis].1.max(at));
                }
            });
        }
    }

    /// Each neighbour that no cut hides, and whether it is below. A step off a side of the grid lands in the margin
    /// of the opposite one, which is as wet.
    fn neighbours(&self, node: usize) -> impl Iterator<Item = (usize, bool)> + use<> {
        let strides = self.strides();
        let onward = [0, 1, 2].map(|axis| {
            let next = node + strides[axis];
            (next < self.wet.len() && !self.cuts[node][axis].any()).then_some((next, false))
        });
        let back = [0, 1, 2].map(|axis| {
            node.checked_sub(strides[axis])
                .filter(|&next| !self.cuts[next][axis].any())
                .map(|next| (next, axis == UP))
        });
        onward.into_iter().chain(back).flatten()
    }

    fn flood(&mut self, flood: Flood) {
        let by_wall = if flood.passes_gaps() { vec![false; self.wet.len()] } else { self.by_wall() };
        let mut front = vec![0];
        let mut shore = Vec::new();
        self.wet[0] = true;
        while let Some(node) = front.pop() {
            for (next, below) in self.neighbours(node) {
                if by_wall[next] {
                    shore.push((next, below));
                } else if !self.wet[next] && (!below || flood.descends()) {
                    self.wet[next] = true;
                    front.push(next);
                }
            }
        }
        // Keeping off the walls stopped it at small gaps. Now it comes up to them, and settles on decks.
        for _ in 0..3 {
            let on_deck = |node: usize| self.cuts[node - self.side][UP].any();
            shore.retain(|&(node, below)| !below || flood.descends() || on_deck(node));
            shore.retain(|&(node, _)| !std::mem::replace(&mut self.wet[node], true));
            shore = shore
                .iter()
                .flat_map(|&(node, _)| self.neighbours(node))
                .filter(|next| by_wall[next.0])
                .collect();
        }
    }

    /// Whether each node is beside a cut, under one, or in a level slit. Water runs freely over a deck.
    fn by_wall(&self) -> Vec<bool> {
        let mut beside = vec![false; self.wet.len()];
        for (node, axis) in self.links().filter(|&(node, axis)| axis != UP && self.cuts[node][axis].any()) {
            beside[node] = true;
            beside[node + self.strides()[axis]] = true;
        }
        let mut by_wall = beside.clone();
        for (node, _) in self.links().filter(|link| link.1 == UP) {
            let (below, above) = (node - self.side, node + self.side);
            by_wall[node] |=
                self.cuts[node][UP].any() || beside[above] && (beside[below] || self.cuts[below][UP].any());
        }
        by_wall
    }

    /// Every link that is not wholly on the grid's outer faces.
    fn links(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let layer = self.side * self.side;
        (layer + self.side + 1..self.wet.len() - layer).flat_map(|node| [(node, 0), (node, 1), (node, 2)])
    }

    /// A quad across each link from dry to wet, over a vertex in each cell at the mean of its links' outer cuts.
    fn net(&self) -> Mesh {
        let strides = self.strides();
        let mut vertex_of = vec![u32::MAX; self.wet.len()];
        let (mut sums, mut triangles) = (Vec::<(DVec3, f64)>::new(), Vec::new());
        for (node, axis) in
            self.links().filter(|&(node, axis)| self.wet[node] != self.wet[node + strides[axis]])
        {
            let (cuts, leaving) = (self.cuts[node][axis], !self.wet[node]);
            let along =
                if cuts.any() { f64::from(if leaving { cuts.1 } else { cuts.0 }) / 255.0 } else { 0.5 };
            let place = DVec3::from_array(strides.map(|stride| (node / stride % self.side) as f64));
            let (u, v) = (strides[(axis + 1) % 3], strides[(axis + 2) % 3]);
            let [a, b, c, d] = [node - u - v, node - v, node, node - u].map(|cell| {
                if vertex_of[cell] == u32::MAX {
                    vertex_of[cell] = sums.len() as u32;
                    sums.push((DVec3::ZERO, 0.0));
                }
                let sum = &mut sums[vertex_of[cell] as usize];
                *sum = (sum.0 + place + DVec3::AXES[axis] * along, sum.1 + 1.0);
                vertex_of[cell]
            });
            triangles.extend(if leaving { [[a, b, c], [a, c, d]] } else { [[a, c, b], [a, d, c]] });
        }
        Mesh { vertices: sums.iter().map(|(sum, count)| sum / count).collect(), triangles }
    }
}

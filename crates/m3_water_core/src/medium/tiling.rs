//! Convex tiles that cover the wet part of a rectangle: it is split along each bank that passes through it.

use arrayvec::ArrayVec;
use glam::DVec2;

pub(super) type Edge = [DVec2; 2];
/// A cell has one more wall, its floor.
pub(super) type Tile = ArrayVec<Line, 7>;
pub(super) type Tiles = ArrayVec<Tile, 12>;

type Edges = ArrayVec<Edge, 32>;
type Polygon = ArrayVec<DVec2, 24>;

/// Its inside is where `normal . p <= offset`, for `p` from the middle of the rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub normal: DVec2,
    pub offset: f64,
}

impl Line {
    fn through([a, b]: Edge) -> Self {
        let normal = (b - a).perp().normalize();
        Self { normal, offset: normal.dot(a) }
    }

    fn flipped(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }

    fn beyond(&self, point: DVec2) -> f64 {
        self.normal.dot(point) - self.offset
    }

    /// The part of an edge that is inside by more than `margin`.
    fn clip_edge(&self, [a, b]: Edge, margin: f64) -> Option<Edge> {
        let (from, to) = (self.beyond(a) + margin, self.beyond(b) + margin);
        let edge = match (from < 0.0, to < 0.0) {
            (true, true) => [a, b],
            (true, false) => [a, a.lerp(b, from / (from - to))],
            (false, true) => [a.lerp(b, from / (from - to)), b],
            (false, false) => return None,
        };
        (edge[0].distance_squared(edge[1]) > margin * margin).then_some(edge)
    }

    fn clip_polygon(&self, polygon: &Polygon) -> Polygon {
        let mut clipped = Polygon::new();
        for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (from, to) = (self.beyond(a), self.beyond(b));
            let crossing = ((from < 0.0) != (to < 0.0)).then(|| a.lerp(b, from / (from - to)));
            let room = clipped.remaining_capacity();
            clipped.extend((from < 0.0).then_some(a).into_iter().chain(crossing).take(room));
        }
        clipped
    }
}

/// The banks that pass through a rectangle.
pub(super) struct Shore {
    center: DVec2,
    half: DVec2,
    edges: Edges,
    met: usize,
    /// Of more banks than fit, every `stride`th is kept.
    stride: usize,
}

impl Shore {
    pub fn new(center: DVec2, half: DVec2) -> Self {
        Self { center, half: half.max(DVec2::splat(1e-6)), edges: Edges::new(), met: 0, stride: 1 }
    }

    pub fn add(&mut self, edge: Edge) {
        let clip = |edge: Edge, normal: DVec2| {
            Line { normal, offset: normal.abs().dot(self.half) }.clip_edge(edge, self.margin())
        };
        let sides = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y];
        let Some(edge) = sides.into_iter().try_fold(edge.map(|end| end - self.center), clip) else { return };
        if self.edges.is_full() {
            self.edges = self.edges.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
        if self.met.is_multiple_of(self.stride) {
            self.edges.push(edge);
        }
        self.met += 1;
    }

    pub fn is_open(&self) -> bool {
        self.edges.is_empty()
    }

    /// Tiles the part that `is_wet`, splitting less finely if the tiles would not fit.
    pub fn tiles(&self, is_wet: impl Fn(DVec2) -> bool) -> Tiles {
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let rectangle = corners.into_iter().map(|corner| DVec2::from(corner) * self.half).collect();
        let is_wet = |point: DVec2| is_wet(self.center + point);
        let mut cut = Cut { is_wet: &is_wet, margin: self.margin(), path: Tile::new(), tiles: Tiles::new() };
        for splits in (0..=cut.path.capacity()).rev() {
            if cut.split(&rectangle, &self.edges, splits).is_some() {
                break;
            }
            (cut.path, cut.tiles) = Default::default();
        }
        cut.tiles
    }

    /// Banks this near to one line count as that line.
    fn margin(&self) -> f64 {
        1e-5 * self.half.max_element()
    }
}

struct Cut<'a> {
    is_wet: &'a dyn Fn(DVec2) -> bool,
    margin: f64,
    path: Tile,
    tiles: Tiles,
}

impl Cut<'_> {
    /// `None` if the tiles do not fit.
    fn split(&mut self, region: &Polygon, edges: &Edges, splits: usize) -> Option<()> {
        if edges.is_empty() || splits == 0 {
            let middle = region.iter().sum::<DVec2>() / region.len() as f64;
            return if (self.is_wet)(middle) {
                self.tiles.try_push(self.path.clone()).ok()
            } else {
                Some(())
            };
        }
        let line = Line::through(self.farthest_from_walls(edges));
        for side in [line, line.flipped()] {
            let part = side.clip_polygon(region);
            if part.len() >= 3 {
                let rest = edges.iter().filter_map(|&edge| side.clip_edge(edge, self.margin)).collect();
                self.path.push(side);
                self.split(&part, &rest, splits - 1)?;
                self.path.pop();
            }
        }
        Some(())
    }

    /// The edge that the lines so far follow worst; at first, the middle one. There must be one.
    fn farthest_from_walls(&self, edges: &Edges) -> Edge {
        let gap =
            |[a, b]: Edge| self.path.iter().map(|line| -line.beyond((a + b) / 2.0)).fold(f64::MAX, f64::min);
        edges
            .iter()
            .fold(edges[edges.len() / 2], |best, &edge| if gap(edge) > gap(best) { edge } else { best })
    }
}

//! What bounds a water from the side, within its extent. All is in the water's frame.

use glam::{DVec2, Vec3Swizzles};

use super::{frame::Bounds, lake::Lake, river::River};

/// A stretch of a bank, seen from above.
pub(super) type Edge = [DVec2; 2];

#[derive(Clone, Debug, Default)]
pub(super) enum Banks {
    #[default]
    Box,
    Lake(Lake),
    River(River),
}

impl Banks {
    /// Visits the part of each edge that is within `area`, with the whole edge.
    pub fn visit(&self, area: &Bounds, mut visit: impl FnMut(Edge, Edge)) {
        let clip = |edge: Edge| {
            let (lower, upper) = (area.lower.xz(), area.upper.xz());
            let sides = [
                (DVec2::X, upper.x),
                (DVec2::NEG_X, -lower.x),
                (DVec2::Y, upper.y),
                (DVec2::NEG_Y, -lower.y),
            ];
            let part =
                sides.into_iter().try_fold(edge, |part, (normal, offset)| clip_edge(part, normal, offset));
            if let Some(part) = part.filter(|_| edge[0] != edge[1]) {
                visit(part, edge);
            }
        };
        match self {
            Self::Box => {}
            Self::Lake(lake) => lake.visit_banks(area, clip),
            Self::River(river) => river.visit_banks(area, clip),
        }
    }

    /// Whether a point of `area` is between them.
    pub fn covers(&self, at: DVec2, area: &Bounds) -> bool {
        match self {
            Self::Box => true,
            Self::Lake(lake) => lake.covers(at),
            Self::River(river) => river.covers(at, area),
        }
    }
}

/// The part of an edge where `normal . p < offset`.
pub(super) fn clip_edge([a, b]: Edge, normal: DVec2, offset: f64) -> Option<Edge> {
    let (from, to) = (normal.dot(a) - offset, normal.dot(b) - offset);
    match (from < 0.0, to < 0.0) {
        (true, true) => Some([a, b]),
        (true, false) => Some([a, a.lerp(b, from / (from - to))]),
        (false, true) => Some([a.lerp(b, from / (from - to)), b]),
        (false, false) => None,
    }
}

//! Boxes, a tree of them, and the allowance of work that bounds a search.

use glam::DVec3;

/// A box along the axes.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub lower: DVec3,
    pub upper: DVec3,
}

impl Bounds {
    const EMPTY: Self = Self { lower: DVec3::INFINITY, upper: DVec3::NEG_INFINITY };

    pub fn of(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.with(Self { lower: point, upper: point }))
    }

    pub fn with(self, other: Self) -> Self {
        Self { lower: self.lower.min(other.lower), upper: self.upper.max(other.upper) }
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { lower: self.lower - margin, upper: self.upper + margin }
    }

    pub fn touches(self, other: Self) -> bool {
        self.lower.cmple(other.upper).all() && other.lower.cmple(self.upper).all()
    }

    pub fn center(self) -> DVec3 {
        self.lower.midpoint(self.upper)
    }

    pub fn extent(self) -> DVec3 {
        self.upper - self.lower
    }

    /// The longest side.
    pub fn size(self) -> f64 {
        self.extent().max_element()
    }

    /// About one step of a float, at the largest coordinate inside.
    pub fn rounding(self) -> f64 {
        self.lower.abs().max(self.upper.abs()).max_element() * f64::from(f32::EPSILON)
    }
}

/// Steps left. Work is counted and never timed, so that a slow machine builds the same hull.
pub struct Budget(pub u64);

impl Budget {
    /// `None`, and nothing spent, if there is not enough.
    pub fn spend(&mut self, steps: u64) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}

/// Reorders items so that the first `count` lie lowest along the axis on which they spread most. The items'
/// numbers break ties, so which fall in each half does not depend on the standard library.
pub fn bisect(items: &mut [(Bounds, u32)], count: usize) {
    let axis = Bounds::of(items.iter().map(|item| item.0.center())).extent().max_position();
    let place = |item: &(Bounds, u32)| item.0.lower[axis] + item.0.upper[axis];
    items.select_nth_unstable_by(count, |a, b| place(a).total_cmp(&place(b)).then(a.1.cmp(&b.1)));
}

const LEAF: usize = 8;

/// A balanced tree over numbered boxes. The children of node `i` are `2 i` and `2 i + 1`.
pub struct Tree {
    items: Vec<(Bounds, u32)>,
    nodes: Vec<Bounds>,
}

impl Tree {
    pub fn new(items: impl Iterator<Item = (Bounds, u32)>) -> Self {
        let mut items: Vec<_> = items.collect();
        let mut nodes = vec![Bounds::EMPTY; 2 * items.len().div_ceil(LEAF).next_power_of_two()];
        Self::fill(&mut nodes, 1, &mut items);
        Self { items, nodes }
    }

    fn fill(nodes: &mut [Bounds], node: usize, items: &mut [(Bounds, u32)]) {
        if items.len() <= LEAF {
            items.sort_unstable_by_key(|item| item.1);
            nodes[node] = items.iter().fold(Bounds::EMPTY, |bounds, item| bounds.with(item.0));
            return;
        }
        let half = items.len() / 2;
        bisect(items, half);
        Self::fill(nodes, 2 * node, &mut items[..half]);
        Self::fill(nodes, 2 * node + 1, &mut items[half..]);
        nodes[node] = nodes[2 * node].with(nodes[2 * node + 1]);
    }

    /// Visits each item that touches `bounds`, at a step for each node and item looked at.
    pub fn search(&self, bounds: Bounds, budget: &mut Budget, mut visit: impl FnMut(u32)) -> Option<()> {
        self.descend(1, &self.items, bounds, budget, &mut visit)
    }

    fn descend(
        &self,
        node: usize,
        items: &[(Bounds, u32)],
        bounds: Bounds,
        budget: &mut Budget,
        visit: &mut impl FnMut(u32),
    ) -> Option<()> {
        if !self.nodes[node].touches(bounds) {
            return budget.spend(1);
        }
        if items.len() <= LEAF {
            items.iter().filter(|item| item.0.touches(bounds)).for_each(|item| visit(item.1));
            return budget.spend(items.len() as u64);
        }
        let (low, high) = items.split_at(items.len() / 2);
        self.descend(2 * node, low, bounds, budget, visit)?;
        self.descend(2 * node + 1, high, bounds, budget, visit)
    }
}

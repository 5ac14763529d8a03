//! A tree of boxes over links that follow one another: the edges of an outline, or the stretches of a river.

use glam::DVec3;

use super::frame::Bounds;

/// A heap: node 1 is the root, and the second half holds the links.
#[derive(Clone, Debug)]
pub(super) struct Chain(Vec<Bounds>);

impl Chain {
    pub fn new(count: usize, bounds_of: impl Fn(usize) -> Bounds) -> Self {
        let leaves = count.next_power_of_two();
        let mut nodes = vec![Bounds::EMPTY; 2 * leaves];
        (0..count).for_each(|link| nodes[leaves + link] = bounds_of(link));
        (1..leaves).rev().for_each(|node| nodes[node] = nodes[2 * node].union(nodes[2 * node + 1]));
        Self(nodes)
    }

    pub fn bounds(&self) -> Bounds {
        self.0[1]
    }

    /// Visits the links that touch `area`, in order.
    pub fn visit(&self, area: &Bounds, mut visit: impl FnMut(usize)) {
        let (leaves, mut node) = (self.0.len() / 2, 1);
        loop {
            if self.0[node].touches(area) {
                if node < leaves {
                    node *= 2;
                    continue;
                }
                visit(node - leaves);
            }
            node = (node + 1) >> node.trailing_ones();
            if node == 1 {
                return;
            }
        }
    }

    /// The link of the least squared distance, which must be no less than that to its box.
    pub fn nearest(&self, point: DVec3, distance_squared: impl Fn(usize) -> f64) -> usize {
        let mut best = (f64::INFINITY, 0);
        self.descend(1, point, &distance_squared, &mut best);
        best.1
    }

    fn descend(&self, node: usize, point: DVec3, measure: &impl Fn(usize) -> f64, best: &mut (f64, usize)) {
        if let Some(link) = node.checked_sub(self.0.len() / 2) {
            let distance = measure(link);
            if distance < best.0 {
                *best = (distance, link);
            }
            return;
        }
        let [a, b] = [2 * node, 2 * node + 1].map(|child| (self.0[child].distance_squared(point), child));
        for (distance, child) in if b.0 < a.0 { [b, a] } else { [a, b] } {
            if distance < best.0 && self.0[child].lower.x <= self.0[child].upper.x {
                self.descend(child, point, measure, best);
            }
        }
    }
}

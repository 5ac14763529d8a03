//! How triangles join up.

use std::iter;

use super::Mesh;
use crate::base::sort::sort_by_value;

/// One triangle's use of an edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    /// The edge's lower vertex, then its higher, in the two halves.
    edge: u64,
    /// Three times the triangle, plus the corner that the side starts at.
    pub slot: u32,
    /// Whether the triangle runs from the lower vertex to the higher.
    pub rising: bool,
}

impl Side {
    pub fn triangle(self) -> usize {
        self.slot as usize / 3
    }

    /// The lower first.
    pub fn ends(self) -> [u32; 2] {
        [(self.edge >> 32) as u32, self.edge as u32]
    }
}

pub fn sides_of([a, b, c]: [u32; 3]) -> [[u32; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

/// All sides, gathered by edge.
pub struct Edges(Vec<Side>);

impl Edges {
    pub fn new(triangles: &[[u32; 3]]) -> Self {
        let mut sides = Vec::with_capacity(3 * triangles.len());
        sides.extend(triangles.iter().flat_map(|&triangle| sides_of(triangle)).zip(0..).map(
            |([from, to], slot)| Side {
                edge: u64::from(from.min(to)) << 32 | u64::from(from.max(to)),
                slot,
                rising: from < to,
            },
        ));
        sides.sort_unstable();
        Self(sides)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Side]> {
        self.0.chunk_by(|a, b| a.edge == b.edge)
    }

    /// The edges that have only one triangle.
    pub fn open(&self) -> impl Iterator<Item = Side> {
        self.iter().filter(|sides| sides.len() == 1).map(|sides| sides[0])
    }

    /// The directed edges that no other runs against. A surface with none encloses a definite volume.
    pub fn rim(&self) -> impl Iterator<Item = [u32; 2]> {
        self.iter().flat_map(|sides| {
            let [low, high] = sides[0].ends();
            let rising = sides.iter().filter(|side| side.rising).count();
            let falling = sides.len() - rising;
            iter::repeat_n(if rising > falling { [low, high] } else { [high, low] }, rising.abs_diff(falling))
        })
    }
}

/// Disjoint sets, each named by its lowest member.
pub struct Sets(Vec<u32>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b) as usize] = a.min(b);
    }
}

/// Gathers values by label, in rising order of label.
pub fn grouped<T>(labelled: impl Iterator<Item = (u32, T)>) -> Vec<Vec<T>> {
    let mut labelled: Vec<_> = labelled.collect();
    sort_by_value(&mut labelled, |entry| entry.0.into());
    let (mut groups, mut last) = (Vec::<Vec<T>>::new(), None);
    for (label, value) in labelled {
        match groups.last_mut() {
            Some(group) if last == Some(label) => group.push(value),
            _ => groups.push(vec![value]),
        }
        last = Some(label);
    }
    groups
}

impl Mesh {
    /// The pieces that share no vertex.
    pub(super) fn components(&self) -> Vec<Self> {
        let mut sets = Sets::new(self.vertices.len());
        for &[a, b, c] in &self.triangles {
            sets.join(a, b);
            sets.join(a, c);
        }
        let groups = grouped(self.triangles.iter().map(|&triangle| (sets.find(triangle[0]), triangle)));
        groups.iter().map(|triangles| self.subset(triangles)).collect()
    }

    /// Keeps the triangles that pass, and says how many went.
    pub(super) fn keep(&mut self, mut passes: impl FnMut(usize, [u32; 3], &[glam::DVec3]) -> bool) -> usize {
        let before = self.triangles.len();
        let mut index = 0;
        self.triangles.retain(|&triangle| {
            index += 1;
            passes(index - 1, triangle, &self.vertices)
        });
        before - self.triangles.len()
    }

    /// Drops the triangles that name a vertex twice.
    pub(super) fn drop_collapsed(&mut self) -> usize {
        self.keep(|_, [a, b, c], _| a != b && b != c && c != a)
    }

    /// Keeps one of the triangles over each three vertices, however they are wound.
    pub(super) fn drop_duplicates(&mut self) -> usize {
        self.thin_stacks(|stack, kept| kept[stack[0].index as usize] = true)
    }

    /// Drops triangles in back-to-back pairs, which leaves a closed surface closed and its volume the same.
    pub(super) fn cancel_opposites(&mut self) {
        self.thin_stacks(|stack, kept| {
            let even = stack.iter().filter(|layer| layer.even).count();
            let odd = stack.len() - even;
            let surplus = stack.iter().filter(|layer| layer.even == (even > odd)).take(even.abs_diff(odd));
            surplus.for_each(|layer| kept[layer.index as usize] = true);
        });
    }

    fn thin_stacks(&mut self, choose: impl Fn(&[Layer], &mut [bool])) -> usize {
        let layer = |(&[a, b, c], index): (&[u32; 3], u32)| {
            let mut corners = [a, b, c];
            corners.sort_unstable();
            Layer { corners, index, even: (a < b) ^ (b < c) ^ (c < a) }
        };
        let mut layers: Vec<_> = self.triangles.iter().zip(0..).map(layer).collect();
        layers.sort_unstable();
        let mut kept = vec![false; layers.len()];
        layers.chunk_by(|a, b| a.corners == b.corners).for_each(|stack| choose(stack, &mut kept));
        self.keep(|index, _, _| kept[index])
    }
}

/// One of the triangles over some three vertices.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Layer {
    corners: [u32; 3],
    index: u32,
    /// Tells the two windings apart.
    even: bool,
}

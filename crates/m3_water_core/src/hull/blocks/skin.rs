//! The surface of some cells of a grid, in few triangles that meet edge to edge.

use std::collections::HashMap;

use super::Grid;
use crate::hull::Mesh;

/// In the plane `level` across `axis`, between nodes along the next two axes.
struct Rectangle {
    axis: usize,
    level: usize,
    from: [usize; 2],
    to: [usize; 2],
    faces_forward: bool,
}

impl Rectangle {
    fn node(&self, [u, v]: [usize; 2]) -> [usize; 3] {
        let mut node = [self.level, u, v];
        node.rotate_right(self.axis);
        node
    }

    fn corners(&self) -> [[usize; 2]; 4] {
        [self.from, [self.to[0], self.from[1]], self.to, [self.from[0], self.to[1]]]
    }

    /// Every node of its border, counter-clockwise about its axis.
    fn border(&self) -> impl Iterator<Item = [usize; 3]> {
        let ([u0, v0], [u1, v1]) = (self.from, self.to);
        let bottom = (u0..u1).map(move |u| [u, v0]);
        let right = (v0..v1).map(move |v| [u1, v]);
        let top = (u0 + 1..=u1).rev().map(move |u| [u, v1]);
        let left = (v0 + 1..=v1).rev().map(move |v| [u0, v]);
        bottom.chain(right).chain(top).chain(left).map(|place| self.node(place))
    }
}

impl Grid {
    /// A rectangle that has another's corner on its border is a fan about its middle.
    pub(super) fn skin(&self, is_inside: impl Fn(u8) -> bool) -> Mesh {
        let rectangles: Vec<_> = (0..3).flat_map(|axis| self.rectangles(axis, &is_inside)).collect();
        let number = |[x, y, z]: [usize; 3]| x + y * self.strides[1] + z * self.strides[2];
        let mut mesh = Mesh::default();
        let mut is_corner = vec![false; self.cells.len()];
        // It is only looked up, so its order does not matter.
        let mut vertex_at = HashMap::new();
        for node in rectangles.iter().flat_map(|it| it.corners().map(|corner| it.node(corner))) {
            if !std::mem::replace(&mut is_corner[number(node)], true) {
                vertex_at.insert(number(node), mesh.vertices.len() as u32);
                mesh.vertices.push(self.node(node));
            }
        }
        let mut ring = Vec::new();
        for rectangle in &rectangles {
            ring.clear();
            ring.extend(
                rectangle.border().map(number).filter(|&node| is_corner[node]).map(|node| vertex_at[&node]),
            );
            if !rectangle.faces_forward {
                ring.reverse();
            }
            if let [a, b, c, d] = ring[..] {
                mesh.triangles.extend([[a, b, c], [a, c, d]]);
                continue;
            }
            let middle = mesh.vertices.len() as u32;
            let [from, to] = [rectangle.from, rectangle.to].map(|corner| self.node(rectangle.node(corner)));
            mesh.vertices.push(from.midpoint(to));
            ring.push(ring[0]);
            mesh.triangles.extend(ring.windows(2).map(|edge| [middle, edge[0], edge[1]]));
        }
        mesh
    }

    /// Covers the faces across an axis, each time with the longest run and then as many like it as follow.
    fn rectangles(&self, axis: usize, is_inside: &impl Fn(u8) -> bool) -> Vec<Rectangle> {
        let [across, along] = [(axis + 1) % 3, (axis + 2) % 3];
        let [width, length] = [across, along].map(|axis| self.planes[axis].len() - 1);
        let mut faces = vec![0_i8; width * length];
        let mut found = Vec::new();
        for level in 0..self.planes[axis].len() {
            for (v, row) in faces.chunks_mut(width).enumerate() {
                for (u, face) in row.iter_mut().enumerate() {
                    let cell = level * self.strides[axis]
                        + (u + 1) * self.strides[across]
                        + (v + 1) * self.strides[along];
                    *face = i8::from(is_inside(self.cells[cell]))
                        - i8::from(is_inside(self.cells[cell + self.strides[axis]]));
                }
            }
            for start in 0..faces.len() {
                let side = faces[start];
                if side == 0 {
                    continue;
                }
                let from = [start % width, start / width];
                let run =
                    faces[start..start + width - from[0]].iter().take_while(|&&face| face == side).count();
                let mut to = [from[0] + run, from[1]];
                for row in faces[start..].chunks_mut(width) {
                    if row[..run].iter().any(|&face| face != side) {
                        break;
                    }
                    row[..run].fill(0);
                    to[1] += 1;
                }
                found.push(Rectangle { axis, level, from, to, faces_forward: side > 0 });
            }
        }
        found
    }
}

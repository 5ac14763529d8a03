//! An indexed triangle mesh and its integrals.

use std::collections::HashMap;

use glam::{DAffine3, DMat3, DVec3};
use serde::{Deserialize, Serialize};

use super::tree::Bounds;

/// A solid's triangles are counter-clockwise from outside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    pub vertices: Vec<DVec3>,
    pub triangles: Vec<[u32; 3]>,
}

/// The integrals of 1, `p` and `p p'` over a solid or a surface, for `p` from some origin.
#[derive(Clone, Copy, Debug)]
pub struct Moments {
    pub measure: f64,
    pub first: DVec3,
    pub second: DMat3,
}

impl Mesh {
    pub fn corners(&self) -> impl Iterator<Item = [DVec3; 3]> + '_ {
        self.triangles.iter().map(|&triangle| self.points(triangle))
    }

    pub fn area(&self) -> f64 {
        self.corners().map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
    }

    /// Negative when it is inside out.
    pub fn volume(&self) -> f64 {
        let origin = self.corners().next().map_or(DVec3::ZERO, |[first, ..]| first);
        self.corners().map(|corners| cone_volume(origin, corners)).sum()
    }

    /// Of the vertices that triangles use.
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::of(self.corners().flatten())
    }

    /// Whether it is no thicker than the rounding of its corners.
    pub(super) fn is_flat(&self) -> bool {
        self.triangles.is_empty() || self.volume().abs() <= self.area() * self.bounds().size() * 3e-8
    }

    /// Of the solid, which must have a volume.
    pub(super) fn centroid(&self) -> DVec3 {
        let origin = self.bounds().center();
        let moments = self.solid_moments(origin);
        origin + moments.first / moments.measure
    }

    pub(super) fn scale_about(&mut self, center: DVec3, factor: f64) {
        self.vertices.iter_mut().for_each(|vertex| *vertex = center + (*vertex - center) * factor);
    }

    pub(super) fn flip(&mut self) {
        self.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
    }

    /// A mirror image keeps its outside.
    pub(super) fn placed(mut self, placement: DAffine3) -> Self {
        self.vertices.iter_mut().for_each(|vertex| *vertex = placement.transform_point3(*vertex));
        if placement.matrix3.determinant() < 0.0 {
            self.flip();
        }
        self
    }

    pub(super) fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|index| index + first)));
    }

    pub(super) fn joined<'a>(meshes: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self::default();
        meshes.into_iter().for_each(|mesh| whole.append(mesh));
        whole
    }

    /// A mesh of some triangles over these vertices, in time that does not grow with the rest.
    pub(super) fn subset(&self, triangles: &[[u32; 3]]) -> Self {
        let mut used = triangles.as_flattened().to_vec();
        used.sort_unstable();
        used.dedup();
        let rename = |index: u32| used.partition_point(|&other| other < index) as u32;
        Self {
            triangles: triangles.iter().map(|triangle| triangle.map(rename)).collect(),
            vertices: used.iter().map(|&index| self.vertices[index as usize]).collect(),
        }
    }

    pub(super) fn point(&self, index: u32) -> DVec3 {
        self.vertices[index as usize]
    }

    pub(super) fn points(&self, triangle: [u32; 3]) -> [DVec3; 3] {
        triangle.map(|index| self.point(index))
    }

    pub(super) fn rename_corners(&mut self, mut name: impl FnMut(u32) -> u32) {
        self.triangles.as_flattened_mut().iter_mut().for_each(|index| *index = name(*index));
    }

    /// Without unused vertices.
    pub(super) fn compacted(mut self) -> Self {
        let mut renamed = vec![u32::MAX; self.vertices.len()];
        let mut vertices = Vec::new();
        for index in self.triangles.as_flattened_mut() {
            let name = &mut renamed[*index as usize];
            if *name == u32::MAX {
                *name = vertices.len() as u32;
                vertices.push(self.vertices[*index as usize]);
            }
            *index = *name;
        }
        Self { vertices, triangles: self.triangles }
    }

    /// With one vertex for each place.
    pub(super) fn merged(mut self) -> Self {
        let mut first_at = HashMap::with_capacity(self.vertices.len());
        // Adding 0 makes -0 into 0.
        let place = |vertex: &DVec3| (*vertex + 0.0).to_array().map(f64::to_bits);
        let firsts = self
            .vertices
            .iter()
            .zip(0..)
            .map(|(vertex, index)| *first_at.entry(place(vertex)).or_insert(index));
        let firsts: Vec<u32> = firsts.collect();
        self.rename_corners(|index| firsts[index as usize]);
        self.compacted()
    }

    /// Over the enclosed solid, as cones from `origin`.
    pub fn solid_moments(&self, origin: DVec3) -> Moments {
        self.moments(origin, 4.0, |[a, b, c]| a.dot(b.cross(c)) / 6.0)
    }

    pub fn surface_moments(&self, origin: DVec3) -> Moments {
        self.moments(origin, 3.0, |[a, b, c]| (b - a).cross(c - a).length() / 2.0)
    }

    /// Over a simplex of n corners, the mean of `p p'` is `(sum p p' + sum p sum p') / (n (n + 1))`.
    fn moments(&self, origin: DVec3, n: f64, measure_of: impl Fn([DVec3; 3]) -> f64) -> Moments {
        let mut sum = Moments { measure: 0.0, first: DVec3::ZERO, second: DMat3::ZERO };
        for corners in self.corners() {
            let [a, b, c] = corners.map(|corner| corner - origin);
            let measure = measure_of([a, b, c]);
            sum.measure += measure;
            sum.first += (a + b + c) * (measure / n);
            sum.second += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (measure / (n * (n + 1.0)));
        }
        sum
    }
}

/// `p p'`
pub fn outer(p: DVec3) -> DMat3 {
    DMat3::from_cols(p * p.x, p * p.y, p * p.z)
}

/// Signed, of the cone from `apex` to a triangle.
pub(super) fn cone_volume(apex: DVec3, [a, b, c]: [DVec3; 3]) -> f64 {
    (a - apex).dot(area_normal([a, b, c])) / 6.0
}

/// A triangle's normal, as long as twice its area.
pub(super) fn area_normal([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a)
}

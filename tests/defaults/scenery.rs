//! Hulls, joints and cases that several of these tests share.

use std::f64::consts::PI;

pub use m3_water::*;

pub use crate::support::*;

pub fn block(size: DVec3, density: f64) -> Spec {
    Spec::cuboid(size, density * size.element_product())
}

/// Its arrays are never freed.
pub fn mesh_part(vertices: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> m3HullPart {
    let vertices: &[m3Vec3] = vertices.into_iter().map(Into::into).collect::<Vec<_>>().leak();
    let triangles = triangles.leak();
    part(m3_meshPart, |part| {
        (part.vertices, part.vertex_count) = (vertices.as_ptr(), vertices.len() as i32);
        (part.indices, part.triangle_count) = (triangles.as_ptr().cast(), triangles.len() as i32);
    })
}

/// The surface through rings of as many points each, closed at the first and the last.
pub fn lofted(rings: &[Vec<DVec3>]) -> m3HullPart {
    let count = rings[0].len() as u32;
    let last = count * (rings.len() as u32 - 1);
    let next = |at: u32| at / count * count + (at + 1) % count;
    let sides =
        (0..last).flat_map(|at| [[at, next(at), next(at) + count], [at, next(at) + count, at + count]]);
    let ends = (1..count - 1).flat_map(|at| [[0, at + 1, at], [last, last + at, last + at + 1]]);
    mesh_part(rings.concat(), sides.chain(ends).collect())
}

pub fn ellipse(length: f64, beam: f64, height: f64) -> Vec<DVec3> {
    let point = |at: i32| (f64::from(at) * PI / 12.0).sin_cos();
    (0..24).map(point).map(|(sin, cos)| dvec3(length / 2.0 * cos, height, beam / 2.0 * sin)).collect()
}

/// Half an ellipsoid under a deck at y = 0, with a low centre of mass.
pub fn round_bilged(size: DVec3, mass: f64) -> Spec {
    let ring = |at: i32| {
        let (sin, cos) = (f64::from(at) * PI / 16.0).sin_cos();
        ellipse(size.x * sin, size.z * sin, -size.y * cos)
    };
    let rings: Vec<_> = (1..=8).map(ring).collect();
    Spec::of_parts(vec![lofted(&rings)], size * 0.8, mass).centered_on(DVec3::NEG_Y * size.y * 0.5)
}

/// For a seeded test: each way in, at a rate and with substeps that games use.
pub fn any_sim(random: &mut Random, case: usize) -> Sim {
    let substeps = if random.between(0.0, 1.0) < 0.5 { 1 } else { 4 };
    Sim::new(BOTH_WAYS[case % 2]).at_rate(random.size(30.0, 240.0) as f32).with_substeps(substeps)
}

impl Sim {
    pub fn case(&self) -> impl std::fmt::Debug + use<> {
        (
            self.way,
            1.0 / self.dt,
            self.substeps,
            self.bodies.first().map(|body| (body.spec.size, body.spec.mass)),
        )
    }

    pub fn weld(&self, [a, b]: [usize; 2]) {
        let half = (self.motion(b).position - self.motion(a).position) / 2.0;
        let def = m3WeldJointDef {
            body_id_a: self.bodies[a].id,
            body_id_b: self.bodies[b].id,
            local_anchor_a: half.into(),
            local_anchor_b: (-half).into(),
            ..m3DefaultWeldJointDef()
        };
        self.create(m3CreateWeldJoint, &def);
    }

    /// A ball joint, at a point of the world.
    pub fn link(&self, [a, b]: [m3BodyId; 2], point: DVec3) {
        let anchor = |body| unsafe {
            (m3Body_GetRotation(self.world, body).unit().inverse()
                * (point - wide(m3Body_GetPosition(self.world, body))))
            .into()
        };
        let def = m3SphericalJointDef {
            body_id_a: a,
            body_id_b: b,
            local_anchor_a: anchor(a),
            local_anchor_b: anchor(b),
            ..m3DefaultSphericalJointDef()
        };
        self.create(m3CreateSphericalJoint, &def);
    }

    pub fn ground(&self) -> m3BodyId {
        self.create(m3CreateBody, &m3DefaultBodyDef())
    }
}

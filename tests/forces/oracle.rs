//! The kernels agree with a plain sum in doubles, far from the origin and at any size.

use glam::{DQuat, DVec3};
use m3_water::*;

use crate::common::*;

/// A flat, convex polygon, counter-clockwise from outside, from the body's centre of mass.
type Face = Vec<DVec3>;

fn box_faces(size: DVec3, rotation: DQuat) -> Vec<Face> {
    let face = |(axis, side): (usize, f64)| {
        let [out, s, t] = [0, 1, 2].map(|i| DVec3::AXES[(axis + i) % 3] * size / 2.0);
        [-s - t * side, s - t * side, s + t * side, -s + t * side]
            .map(|corner| rotation * (out * side + corner))
            .to_vec()
    };
    (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]).map(face).collect()
}

fn wet_triangles(faces: &[Face], level: f64) -> Vec<[DVec3; 3]> {
    let mut triangles = Vec::new();
    for face in faces {
        let mut wet = Vec::new();
        for (&a, &b) in face.iter().zip(face.iter().cycle().skip(1)) {
            wet.extend((a.y < level).then_some(a));
            wet.extend(((a.y < level) != (b.y < level)).then(|| a.lerp(b, (level - a.y) / (b.y - a.y))));
        }
        triangles.extend((2..wet.len()).map(|i| [wet[0], wet[i - 1], wet[i]]));
    }
    triangles
}

/// Sums `traction(point, normal)` over the wet surface, at the middles of the edges of `4^halvings` triangles each,
/// which is exact for pressure and its torque.
fn integrate(
    triangles: &[[DVec3; 3]],
    halvings: u32,
    traction: &impl Fn(DVec3, DVec3) -> DVec3,
) -> (DVec3, DVec3) {
    let of_triangle = |&[a, b, c]: &[DVec3; 3]| {
        let (area, [ab, bc, ca]) =
            ((b - a).cross(c - a) / 2.0, [a.midpoint(b), b.midpoint(c), c.midpoint(a)]);
        if halvings > 0 {
            return integrate(&[[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]], halvings - 1, traction);
        }
        let forces =
            [ab, bc, ca].map(|point| traction(point, area.normalize_or_zero()) * area.length() / 3.0);
        (forces.iter().sum(), ab.cross(forces[0]) + bc.cross(forces[1]) + ca.cross(forces[2]))
    };
    triangles
        .iter()
        .map(of_triangle)
        .fold(Default::default(), |sum: (DVec3, DVec3), part| (sum.0 + part.0, sum.1 + part.1))
}

#[test]
fn boxes_far_from_the_origin_match_the_oracle() {
    let (mut random, far) = (Random(6), DVec3::splat(3e8));
    for floor in [1e3, 60.0] {
        let mut sim = Sim::new(Way::Host);
        sim.add_pool(|def| def.bounds = bounds(far - xyz(1e3, floor, 1e3), far + xyz(1e3, 0.0, 1e3)));
        for _ in 0..1000 {
            let size = xyz(random.size(0.05, 50.0), random.size(0.05, 50.0), random.size(0.05, 50.0));
            let mut spec = Spec::cuboid(size.as_vec3().as_dvec3(), 1.0);
            let rotation = m3Quat::from(random.rotation().as_quat()).unit();
            let height = random.between(-0.6, 0.6) * (rotation.inverse() * DVec3::Y).abs().dot(size);
            let faces = box_faces(spec.size, rotation);
            if faces.iter().flatten().any(|corner| corner.y + height < -floor) {
                continue;
            }
            (spec.motion.position, spec.motion.rotation) =
                (far + random.vector(500.0).with_y(height), rotation);
            let level = far.y - spec.motion.position.y;
            let (force, torque) = integrate(&wet_triangles(&faces, level), 0, &|point, normal| {
                normal * (9810.0 * (point.y - level))
            });
            let (report, lift) = (sim.measure(spec), 9810.0 * size.element_product());
            assert!(wide(report.force).distance(force) < 2e-5 * lift, "{size}: {report:?} {force}");
            assert!(
                wide(report.torque).distance(torque) < 2e-5 * lift * size.length() / 2.0,
                "{size}: {report:?} {torque}"
            );
        }
    }
}

/// Drag is summed at a few points of each face, so it is exact for a body that does not spin.
#[test]
fn drag_on_boxes_matches_the_oracle_in_closed_form_and_on_triangles() {
    let (mut random, mut sim) = (Random(7), Sim::pool(Way::Host));
    for case in 0..400 {
        let (size, rotation, velocity) = (random.vector(1.0) + 1.5, random.rotation(), random.vector(5.0));
        let (spin, tolerance) = if case % 4 < 2 { (DVec3::ZERO, 2e-5) } else { (random.vector(2.0), 0.06) };
        let mut spec = Spec::cuboid(size, 1.0).at(0.0, random.between(-1.0, 0.3), 0.0).moving(velocity, spin);
        spec.forces.wave_damping = 0.0;
        // A box that is turned within its floater is summed as triangles.
        let turn = if case % 2 == 0 { DQuat::IDENTITY } else { random.rotation() };
        (spec.parts[0].rotation, spec.motion.rotation) = (turn.as_quat().into(), rotation * turn.inverse());
        let (force, torque) = integrate(
            &wet_triangles(&box_faces(size, rotation), -spec.motion.position.y),
            3,
            &|point, normal| {
                let velocity = velocity + spin.cross(point);
                let (meeting, sliding) = (velocity.dot(normal).max(0.0), velocity.reject_from(normal));
                -500.0 * (normal * meeting * meeting + sliding * sliding.length() * 0.004)
            },
        );
        let (report, speed) = (sim.measure(spec), velocity.length() + spin.length() * size.length() / 4.0);
        let scale = 500.0 * speed * speed * size.element_product() / size.max_element();
        assert!(wide(report.drag).distance(force) < tolerance * scale, "{case}: {report:?} {force}");
        let turning = wide(report.torque)
            - (wide(report.center_of_buoyancy) - DVec3::Y * report.center_of_buoyancy.y)
                .cross(wide(report.buoyancy));
        assert!(turning.distance(torque) < tolerance * scale * size.length(), "{case}: {turning} {torque}");
    }
}

#[test]
fn round_closed_forms_drag_as_their_fine_meshes_do() {
    let (mut random, mut sim) = (Random(8), Sim::pool(Way::Host));
    for (kind, area, tolerance) in
        [(m3_spherePart, 0.785, 0.02), (m3_capsulePart, 2.785, 0.06), (m3_cylinderPart, 2.0, 0.06)]
    {
        let round = Spec::of_parts(
            vec![part(kind, |part| (part.radius, part.half_height) = (0.5, 1.0))],
            DVec3::ONE,
            1.0,
        );
        let index = sim.add(Spec { max_triangles: 4096, ..round.with(|forces| forces.wave_damping = 0.0) });
        for _ in 0..200 {
            let velocity = random.vector(1.0).normalize();
            let state = m3FloaterState {
                position: xyz(0.0, random.between(-1.0, 1.0), 0.0).into(),
                rotation: random.rotation().as_quat().into(),
                linear_velocity: velocity.into(),
                ..sim.state(index)
            };
            let (closed, mesh) = (
                sim.what_if(&state),
                sim.what_if(&m3FloaterState { scale: narrow(1.0, 1.0, 1.000_001), ..state }),
            );
            assert!(
                wide(closed.drag).distance(wide(mesh.drag)) < tolerance * 500.0 * area,
                "{closed:?} {mesh:?}"
            );
        }
    }
}

/// The places, normals and areas of many small pieces of a cylinder's surface.
fn cylinder_pieces(radius: f64, half_height: f64) -> Vec<(DVec3, DVec3, f64)> {
    const STEPS: usize = 40;
    let (turn, mut pieces) = (std::f64::consts::TAU / STEPS as f64, Vec::new());
    for (side, ring) in
        (0..STEPS * STEPS).map(|i| ((i / STEPS) as f64, ((i % STEPS) as f64 + 0.5) / STEPS as f64))
    {
        let out = DQuat::from_rotation_y(side * turn) * DVec3::X;
        let wall = out * radius + DVec3::Y * half_height * (2.0 * ring - 1.0);
        pieces.push((wall, out, radius * turn * 2.0 * half_height / STEPS as f64));
        for end in [DVec3::Y, DVec3::NEG_Y] {
            pieces.push((
                out * radius * ring + end * half_height,
                end,
                radius * radius * ring * turn / STEPS as f64,
            ));
        }
    }
    pieces
}

#[test]
fn tumbling_cylinder_is_braked_as_the_sum_over_its_surface_says() {
    let (mut random, mut sim) = (Random(12), Sim::pool(Way::Host));
    // A thinner disc is a plate, whose pressure moves to its leading edge.
    for (radius, half_height) in [(0.5, 0.1), (0.4, 0.5), (0.1, 1.5)] {
        let barrel = part(m3_cylinderPart, |part| (part.radius, part.half_height) = (radius, half_height));
        let settings = |forces: &mut m3FluidForcesDef| (forces.wave_damping, forces.buoyancy) = (0.0, 0.0);
        let index = sim.add(Spec::of_parts(vec![barrel], DVec3::ONE, 1.0).with(settings));
        let (pieces, mut error, mut size) =
            (cylinder_pieces(radius.into(), half_height.into()), [0.0; 2], [0.0; 2]);
        for _ in 0..100 {
            let (height, rotation) = (random.between(-1.0, 0.3), random.rotation());
            let (velocity, spin, mut expected) = (random.vector(1.0), random.vector(2.0), [DVec3::ZERO; 2]);
            for &(place, normal, area) in &pieces {
                let (arm, normal) = (rotation * place, rotation * normal);
                let moving = velocity + spin.cross(arm);
                let (meeting, sliding) = (moving.dot(normal).max(0.0), moving.reject_from(normal));
                let force =
                    (normal * meeting * meeting + sliding * sliding.length() * 0.004) * (-500.0 * area);
                if height + arm.y < 0.0 {
                    expected = [expected[0] + force, expected[1] + arm.cross(force)];
                }
            }
            let found = sim.what_if(&m3FloaterState {
                position: xyz(0.0, height, 0.0).into(),
                rotation: rotation.as_quat().into(),
                linear_velocity: velocity.into(),
                angular_velocity: spin.into(),
                ..sim.state(index)
            });
            for (i, found) in [found.force, found.torque].into_iter().enumerate() {
                (error[i], size[i]) =
                    (error[i] + expected[i].distance(found.into()), size[i] + expected[i].length());
            }
        }
        println!("{radius} {half_height}: {} {}", error[0] / size[0], error[1] / size[1]);
        assert!(error[0] < 0.05 * size[0] && error[1] < 0.1 * size[1], "{radius}: {error:?} of {size:?}");
    }
}

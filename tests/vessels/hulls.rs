//! The hulls that these tests share. Each goes ahead along x.

use std::{env, f64::consts::PI, fs, path::Path};

pub use crate::scenery::*;

pub fn vessel(spec: Spec) -> Spec {
    spec.with(|forces| forces.model = m3_vesselModel)
}

/// Of sections from the stern to the bow, each as the half beam and height of its points from the keel up.
fn of_sections(sections: impl Iterator<Item = (f64, Vec<[f64; 2]>)>) -> m3HullPart {
    let ring = |(x, half): (f64, Vec<[f64; 2]>)| {
        let starboard = half.iter().map(|&[z, y]| dvec3(x, y, z));
        starboard.chain(half[1..].iter().rev().map(|&[z, y]| dvec3(x, y, -z))).collect()
    };
    lofted(&sections.map(ring).collect::<Vec<_>>())
}

/// Its origin is at the foot of its transom.
pub fn v_prism(length: f64, beam: f64, deadrise: f64, mass: f64, center: DVec3) -> Spec {
    let section =
        vec![[0.0, 0.0], [beam / 2.0, beam / 2.0 * deadrise.to_radians().tan()], [beam / 2.0, beam / 2.0]];
    let part = of_sections([0.0, length].into_iter().map(|x| (x, section.clone())));
    vessel(Spec::of_parts(vec![part], dvec3(0.85 * length, beam / 2.0, beam), mass).centered_on(center))
}

/// Wigley's parabolic hull, with its waterline at y = 0.
pub fn wigley(length: f64, beam: f64, draft: f64) -> Spec {
    let section = |at: i32| {
        let x = f64::from(at) / 10.0 - 1.0;
        let half = beam / 2.0 * (1.0 - x * x).max(1e-3);
        let wet = (0..=5).map(|at| 1.0 - f64::from(at) / 5.0).map(|z| [half * (1.0 - z * z), -z * draft]);
        (x * length / 2.0, wet.chain([[half, 0.8 * draft]]).collect())
    };
    let mass = 1000.0 * 4.0 / 9.0 * length * beam * draft;
    let spec =
        Spec::of_parts(vec![of_sections((0..=20).map(section))], dvec3(0.85 * length, draft, beam), mass);
    vessel(spec.centered_on(DVec3::NEG_Y * 0.4 * draft))
}

/// A round-bilged launch with a fine bow and a transom that just meets its waterline, which is at y = 0.
pub fn launch(length: f64, beam: f64, draft: f64) -> Spec {
    let section = |at: i32| {
        let x = f64::from(at) / 8.0 - 1.0;
        let half = beam / 2.0 * if x > 0.0 { (1.0 - x * x).max(0.01) } else { 1.0 - 0.3 * x * x };
        let keel = draft * if x > 0.0 { 1.0 - 0.4 * x.powi(4) } else { 1.0 - 0.85 * x * x };
        let wet = (0..=5)
            .map(|at| (f64::from(at) * PI / 10.0).sin_cos())
            .map(|(sin, cos)| [half * sin, -keel * cos]);
        (x * length / 2.0, wet.chain([[half, 1.3 * draft]]).collect())
    };
    let spec =
        Spec::of_parts(vec![of_sections((0..=16).map(section))], dvec3(0.85 * length, beam / 2.0, beam), 1.0);
    level(vessel(spec), 0.0)
}

pub fn spheroid(length: f64, width: f64) -> Spec {
    let ring = |at: i32| {
        let (sin, cos) = ((f64::from(at) + 0.2) * PI / 16.4).sin_cos();
        let point = |at: i32| (f64::from(at) * PI / 7.0).sin_cos();
        (0..14)
            .map(point)
            .map(|(z, y)| dvec3(-length * cos, width * sin * y, width * sin * z) * dvec3(0.5, 0.5105, 0.5105))
            .collect()
    };
    let size = dvec3(length, width, width);
    vessel(Spec::of_parts(
        vec![lofted(&(0..=16).map(ring).collect::<Vec<_>>())],
        size * 0.77,
        1000.0 * PI / 6.0 * size.element_product(),
    ))
}

/// With the mass that floats it as it lies, and its centre at a height over that of buoyancy's plumb line.
pub fn level(mut spec: Spec, height: f64) -> Spec {
    let report = Sim::pool(Way::Host).measure(spec.clone().with(|forces| forces.model = m3_surfaceModel));
    spec.mass = 1000.0 * f64::from(report.submerged_volume);
    spec.centered_on(dvec3(report.center_of_buoyancy.x, height, 0.0))
}

/// The destroyer DTMB 5415 at a scale, with its origin amidships on the waterline. `None` if the mesh is not at hand.
pub fn destroyer(scale: f64) -> Option<Spec> {
    let text =
        fs::read_to_string(Path::new(&env::var_os("M3_REFERENCE_HULLS")?).join("dtmb5415.obj")).unwrap();
    let rows = |tag| {
        let rows = text.lines().filter_map(move |line| line.strip_prefix(tag));
        rows.map(|row| {
            DVec3::from_slice(&row.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<_>>())
        })
    };
    let vertices = rows("v ").map(|it| dvec3(it.x - 71.0, it.z - 6.15, -it.y) * scale).collect();
    let part = mesh_part(vertices, rows("f ").map(|it| (it.as_uvec3() - 1).into()).collect());
    Some(level(vessel(Spec::of_parts(vec![part], dvec3(121.0, 14.0, 20.0) * scale, 1.0)), 1.4 * scale))
}

/// Tows a body through its centre of mass at a speed, free in heave and pitch. Returns the resistance, N.
pub fn tow(sim: &mut Sim, speed: f64, seconds: f64) -> f64 {
    let mut resistance = 0.0;
    sim.watch(seconds, |sim| {
        sim.set_velocity(0, sim.motion(0).velocity.with_x(speed));
        resistance = -f64::from(sim.report(0).force.x);
        sim.bodies[0].push = DVec3::X * resistance;
    });
    resistance
}

/// Free in surge, heave and pitch alone.
pub fn on_a_carriage(mut spec: Spec, speed: f64) -> Spec {
    [spec.locks.linear_z, spec.locks.angular_x, spec.locks.angular_y] = [true.into(); 3];
    spec.moving(DVec3::X * speed, DVec3::ZERO)
}

/// Bow up, in degrees.
pub fn trim(sim: &Sim) -> f64 {
    (sim.motion(0).rotation * DVec3::X).y.asin().to_degrees()
}

/// With a screw on control 0 and a rudder behind it on control 1, at a point under the stern.
pub fn fitted(mut spec: Spec, stern: DVec3, thrust: f64, radius: f64) -> Spec {
    spec.thrusters = vec![m3Thruster {
        position: (stern + DVec3::X * 2.0 * radius).into(),
        thrust: thrust as f32,
        radius: radius as f32,
        ..Default::default()
    }];
    spec.lift_surfaces = vec![m3LiftSurface {
        position: stern.into(),
        normal: DVec3::Z.into(),
        area: (3.5 * radius * radius) as f32,
        aspect_ratio: 1.5,
        stall_angle: 0.6,
        control: 1,
        control_angle: 0.6,
        ..Default::default()
    }];
    spec
}

impl Sim {
    /// In place of the one body. The floaters stay, so that no hull is solved twice.
    pub fn replace(&mut self, spec: Spec) {
        for body in self.bodies.drain(..).filter(|_| self.way == Way::World) {
            ok(unsafe { m3DestroyBody(self.world, body.id) });
        }
        self.add(spec);
    }
}

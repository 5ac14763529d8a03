//! A free body follows the documented recurrence of the bounds model: within 2 mm at 1 substep and 1 cm at 4,
//! over 240 steps. The oracle is a transcription in floats that shares no code with the library.

use glam::{BVec3, Mat3, Quat, Vec3};

use crate::scene::*;

#[derive(Clone)]
struct Case {
    world: m3WorldDef,
    body: m3BodyDef,
    /// The centre and the half extents of each box.
    boxes: Vec<(Vec3, Vec3)>,
    density: f32,
    waters: Vec<m3WaterVolumeDef>,
    force: Vec3,
    /// A ring of walls that come near the body and never touch it.
    walls: bool,
}

impl Default for Case {
    fn default() -> Self {
        Self {
            world: m3WorldDef { enable_sleep: false.into(), ..m3DefaultWorldDef() },
            body: dynamic(p(0.0, 1.0, 0.0)),
            boxes: vec![(Vec3::ZERO, Vec3::splat(0.3))],
            density: 400.0,
            waters: vec![pool()],
            force: Vec3::ZERO,
            walls: false,
        }
    }
}

struct Oracle<'a> {
    case: &'a Case,
    mass: f32,
    local_center: Vec3,
    inertia: Mat3,
    center: DVec3,
    rotation: Quat,
    velocity: Vec3,
    spin: Vec3,
}

impl<'a> Oracle<'a> {
    fn new(case: &'a Case) -> Self {
        let weigh = |half: &Vec3| 8.0 * half.element_product() * case.density;
        let mass: f32 = case.boxes.iter().map(|(_, half)| weigh(half)).sum();
        let local_center = case.boxes.iter().map(|(at, half)| *at * weigh(half)).sum::<Vec3>() / mass;
        let inertia = case.boxes.iter().map(|(at, half)| {
            let (d, s) = (*at - local_center, *half * *half / 3.0);
            let diagonal = Vec3::splat(s.element_sum() + d.dot(d)) - s;
            (Mat3::from_diagonal(diagonal) - Mat3::from_cols(d * d.x, d * d.y, d * d.z)) * weigh(half)
        });
        let rotation = Quat::from(case.body.rotation);
        let center = DVec3::from(case.body.position) + (rotation * local_center).as_dvec3();
        let (velocity, spin) = (case.body.linear_velocity.into(), case.body.angular_velocity.into());
        Self { case, mass, local_center, inertia: inertia.sum(), center, rotation, velocity, spin }
    }

    /// F, T, U, L and A.
    fn field(&self) -> (Vec3, Vec3, Vec3, f32, f32) {
        let (mut f, mut t, mut u, mut l, mut a, mut s) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO, 0.0, 0.0, 0.0);
        for (at, half) in &self.case.boxes {
            let middle = self.center + (self.rotation * (*at - self.local_center)).as_dvec3();
            let extent = (Mat3::from_quat(self.rotation).abs() * *half).as_dvec3() + 0.02;
            for water in &self.case.waters {
                let lower = (middle - extent).max(water.bounds.lower_bound.into());
                let upper = (middle + extent).min(water.bounds.upper_bound.into());
                let volume = (upper - lower).max(DVec3::ZERO).element_product();
                let fraction = (volume / (8.0 * extent.element_product())) as f32;
                let lift = -(volume as f32) * water.density * Vec3::from(self.case.world.gravity);
                f += lift;
                t += ((lower + upper) / 2.0 - self.center).as_vec3().cross(lift);
                u += fraction * Vec3::from(water.flow);
                (l, a, s) =
                    (l + water.linear_drag * fraction, a + water.angular_drag * fraction, s + fraction);
            }
        }
        (f, t, if s > 0.0 { u / s } else { u }, l, a)
    }

    fn world_inertia(&self, rotation: Quat) -> Mat3 {
        Mat3::from_quat(rotation) * self.inertia * Mat3::from_quat(rotation).transpose()
    }

    fn step(&mut self, substeps: i32) {
        let (Case { world, body, force, .. }, h) = (self.case, DT / substeps as f32);
        let (f, t, u, l, a) = self.field();
        let locks = body.motion_locks.axes();
        let [held, fixed] = [0, 3].map(|at| BVec3::new(locks[at], locks[at + 1], locks[at + 2]));
        for _ in 0..substeps {
            let mut v =
                self.velocity + h * body.gravity_scale * Vec3::from(world.gravity) + h / self.mass * *force;
            let mut w = self.spin;
            if l > 0.0 || f != Vec3::ZERO {
                v = u + (v + h / self.mass * f - u) / (1.0 + h * l);
                w = (w + h * (self.world_inertia(self.rotation).inverse() * t)) / (1.0 + h * a);
            }
            v = (v / (1.0 + h * body.linear_damping)).clamp_length_max(world.maximum_linear_speed);
            w = (w / (1.0 + h * body.angular_damping)).clamp_length_max(world.maximum_angular_speed);
            (self.velocity, self.spin) =
                (Vec3::select(held, Vec3::ZERO, v), Vec3::select(fixed, Vec3::ZERO, w));
            self.center += (h * self.velocity).as_dvec3();
            self.rotate(h, fixed.any());
        }
    }

    /// Free rotation keeps the angular momentum. It is taken in many small parts.
    fn rotate(&mut self, h: f32, is_locked: bool) {
        let momentum = self.world_inertia(self.rotation) * self.spin;
        for _ in 0..32 {
            self.rotation = (Quat::from_scaled_axis(self.spin * h / 32.0) * self.rotation).normalize();
            if !is_locked {
                self.spin = self.world_inertia(self.rotation).inverse() * momentum;
            }
        }
    }
}

fn build(case: &Case) -> (Scene, m3BodyId) {
    let scene = Scene::with(case.world);
    let body = scene.body(case.body);
    for &(at, half) in &case.boxes {
        scene.add_box(body, m3ShapeDef { local_position: at.into(), ..dense(case.density) }, half.into());
    }
    for water in &case.waters {
        scene.water(*water);
    }
    if case.walls {
        // A thin post, turned so that its box holds the body while the post itself stays clear.
        let post =
            m3BodyDef { position: p(2.0, 0.0, 2.0), rotation: turn(DVec3::Y * 0.785), ..m3DefaultBodyDef() };
        scene.add_box(scene.body(post), m3DefaultShapeDef(), v(10.0, 10.0, 0.1));
    }
    (scene, body)
}

#[track_caller]
fn follows(case: Case) {
    for (substeps, tolerance) in [(1, 0.002), (4, 0.01)] {
        let ((scene, body), mut oracle, mut worst) = (build(&case), Oracle::new(&case), 0.0_f64);
        for _ in 0..240 {
            unsafe { m3Body_ApplyForce(scene.0, body, case.force.into()) };
            ok(unsafe { m3World_Step(scene.0, DT, substeps) });
            oracle.step(substeps);
            for &(at, half) in &case.boxes {
                let found = DVec3::from(unsafe { m3Body_GetWorldPoint(scene.0, body, (at + half).into()) });
                let expected =
                    oracle.center + (oracle.rotation * (at + half - oracle.local_center)).as_dvec3();
                worst = worst.max(found.distance(expected));
            }
        }
        println!("{substeps} substeps: a corner strays {worst:.1e} m");
        assert!(worst < tolerance, "a corner strays {worst} m at {substeps} substeps");
    }
}

fn river() -> m3WaterVolumeDef {
    m3WaterVolumeDef { flow: v(1.5, 0.0, -0.5), ..pool() }
}

fn outrigger() -> Vec<(Vec3, Vec3)> {
    vec![
        (Vec3::X, Vec3::new(0.3, 0.2, 0.8)),
        (Vec3::new(-1.0, 0.1, 0.2), Vec3::new(0.2, 0.2, 0.5)),
        (Vec3::Z, Vec3::splat(0.2)),
    ]
}

#[test]
fn dropped_box() {
    follows(Case::default());
}

#[test]
fn box_in_a_current_far_from_the_origin() {
    let bounds = m3WorldAabb { lower_bound: p(3e8, -20.0, -100.0), upper_bound: p(3e8 + 200.0, 0.0, 100.0) };
    follows(Case {
        body: dynamic(p(3e8 + 9.0, 1.0, 0.0)),
        waters: vec![m3WaterVolumeDef { bounds, ..river() }],
        ..Case::default()
    });
}

#[test]
fn damped_pushed_and_scaled_body_with_no_water() {
    let body = m3BodyDef {
        linear_damping: 0.7,
        angular_damping: 0.3,
        gravity_scale: 0.4,
        angular_velocity: v(1.0, 2.0, 0.0),
        ..dynamic(p(0.0, 0.0, 0.0))
    };
    follows(Case { body, force: Vec3::new(90.0, 0.0, 30.0), waters: vec![], ..Case::default() });
}

#[test]
fn strong_drag_settles_on_the_current() {
    follows(Case {
        waters: vec![m3WaterVolumeDef { linear_drag: 5000.0, ..river() }],
        density: 3000.0,
        ..Case::default()
    });
}

#[test]
fn capped_speed_and_spin() {
    let world = m3WorldDef { maximum_linear_speed: 1.2, maximum_angular_speed: 0.8, ..Case::default().world };
    let body = m3BodyDef { angular_velocity: v(0.0, 3.0, 4.0), ..dynamic(p(0.0, -3.0, 0.0)) };
    follows(Case { world, body, waters: vec![river()], ..Case::default() });
}

#[test]
fn locked_axes() {
    let on = true.into();
    let motion_locks = m3MotionLocks { linear_z: on, angular_x: on, angular_y: on, ..Default::default() };
    let body = m3BodyDef { motion_locks, linear_velocity: v(0.0, 0.0, 2.0), ..dynamic(p(0.0, 0.5, 0.0)) };
    follows(Case { body, boxes: outrigger()[..2].to_vec(), waters: vec![river()], ..Case::default() });
}

#[test]
fn several_shapes_rock_in_overlapping_volumes() {
    let bounds = m3WorldAabb { lower_bound: p(0.5, -5.0, -9.0), upper_bound: p(30.0, -0.1, 9.0) };
    let brine = m3WaterVolumeDef {
        bounds,
        density: 300.0,
        linear_drag: 0.5,
        angular_drag: 3.0,
        flow: v(0.0, 0.0, 1.0),
        ..pool()
    };
    let body =
        m3BodyDef { rotation: turn(dvec3(0.1, 0.4, 0.2)), linear_damping: 0.1, ..dynamic(p(0.0, 0.4, 0.0)) };
    follows(Case { body, boxes: outrigger(), waters: vec![river(), brine], ..Case::default() });
}

#[test]
fn slanted_gravity() {
    follows(Case {
        world: m3WorldDef { gravity: v(1.0, -9.0, 0.5), ..Case::default().world },
        ..Case::default()
    });
}

#[test]
fn a_wall_nearby_changes_nothing() {
    follows(Case {
        walls: true,
        body: m3BodyDef { linear_damping: 0.5, ..dynamic(p(0.0, 8.0, 0.0)) },
        ..Case::default()
    });
}

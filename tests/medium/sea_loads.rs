//! In a real sea, a hull displaces, is pressed and is dragged as a fine sum over its triangles in doubles says.
//!
//! `cargo test --test medium sea_loads -- --nocapture` prints the errors. M3_POSES raises the count of poses.

use std::{env, f64::consts::TAU};

use glam::{DMat2, DVec2, Vec3Swizzles};
use m3_water::*;

use crate::support::*;

const HULLS: [&str; 10] =
    ["crate", "ball", "barrel", "boat", "ship", "raft", "barge", "scaled cube", "catamaran", "log"];
const QUANTITIES: [&str; 6] = ["volume", "heave", "surge", "torque", "drag", "drag tq"];

/// The most that the rms error of each may be, in percent of the whole hull's volume, of the weight of that much
/// water, or of that weight times the hull's radius.
const OF_WHOLE: [f64; 6] = [0.6, 0.7, 0.35, 0.2, 0.35, 0.35];
/// The same in percent of what the waves add: the rms change from the same pose in still water. A small body meets one
/// mean flow, so it misses much of the drag of waves that are no longer than it is.
const OF_WAVES: [f64; 6] = [3.0, 5.0, 8.0, 25.0, 35.0, 50.0];
/// An error under this percentage of the whole may be any share of what the waves add.
const FAINT: f64 = 0.1;

const DENSITY: f64 = 1000.0;
const SKIN_DRAG: f64 = 0.004;

/// One wave at one moment.
struct Train {
    direction: DVec2,
    amplitude: f64,
    shift: f64,
    wavenumber: f64,
    phase: f64,
}

/// A sum of Gerstner waves about y = 0, at one moment.
#[derive(Default)]
struct Water(Vec<Train>);

impl Water {
    fn new(waves: &[m3Wave], time: f64) -> Self {
        let train = |wave: &m3Wave| {
            let wavenumber = TAU / f64::from(wave.wavelength);
            Train {
                direction: wide(wave.direction).xz().normalize(),
                amplitude: wave.amplitude.into(),
                shift: f64::from(wave.steepness) * f64::from(wave.amplitude),
                wavenumber,
                phase: f64::from(wave.phase) - (G * wavenumber).sqrt() * time,
            }
        };
        Self(waves.iter().map(train).collect())
    }

    /// The sine and cosine of each wave's angle for the particle that is now over a place, by Newton's method.
    fn angles(&self, place: DVec2) -> Vec<(f64, f64)> {
        let (mut rest, mut angles) = (place, vec![(0.0, 0.0); self.0.len()]);
        for _ in 0..50 {
            let (mut miss, mut stretch) = (rest - place, DMat2::IDENTITY);
            for (train, angle) in self.0.iter().zip(&mut angles) {
                let along = train.direction;
                *angle = (train.wavenumber * along.dot(rest) + train.phase).sin_cos();
                miss -= along * (train.shift * angle.0);
                let squeeze = along * (train.shift * train.wavenumber * angle.1);
                stretch -= DMat2::from_cols(squeeze * along.x, squeeze * along.y);
            }
            if miss.length() < 1e-6 {
                return angles;
            }
            rest -= stretch.inverse() * miss;
        }
        panic!("no particle is over {place}");
    }

    fn height_of(&self, angles: &[(f64, f64)]) -> f64 {
        self.0.iter().zip(angles).map(|(train, (_, cos))| train.amplitude * cos).sum()
    }

    fn depth(&self, point: DVec3) -> f64 {
        self.height_of(&self.angles(point.xz())) - point.y
    }

    /// The depth under the surface, the pressure as a head, and the velocity.
    fn at(&self, point: DVec3) -> (f64, f64, DVec3) {
        let angles = self.angles(point.xz());
        let height = self.height_of(&angles);
        let depth = height - point.y;
        // The particle rests at no depth if it is on the surface, and at its still depth if it is far down.
        let crest: f64 = self.0.iter().map(|train| train.amplitude).sum();
        let mean_wavenumber: f64 =
            self.0.iter().map(|train| train.wavenumber * train.amplitude / crest).sum();
        let rest_depth = if depth > 0.0 { height * (-mean_wavenumber * depth).exp() - point.y } else { 0.0 };
        let (mut head, mut velocity) = (-point.y, DVec3::ZERO);
        for (train, (sin, cos)) in self.0.iter().zip(angles) {
            let fade = (-train.wavenumber * rest_depth).exp();
            let level = train.direction * (train.shift * cos);
            head += train.amplitude * cos * fade;
            velocity +=
                dvec3(level.x, train.amplitude * sin, level.y) * (fade * (G * train.wavenumber).sqrt());
        }
        (depth, head, velocity)
    }
}

/// On a body at rest. Torques are about its origin.
#[derive(Clone, Copy, Default)]
struct Loads {
    volume: f64,
    pressure: [DVec3; 2],
    drag: [DVec3; 2],
}

impl Loads {
    /// In the order of `QUANTITIES`. Surge is all of the level force.
    fn quantities(&self) -> [DVec3; 6] {
        let ([force, torque], [drag, drag_torque]) = (self.pressure, self.drag);
        [DVec3::Y * self.volume, DVec3::Y * force.y, force.with_y(0.0), torque, drag, drag_torque]
    }
}

/// A point and its depth.
type Corner = (DVec3, f64);

struct Oracle<'a> {
    water: &'a Water,
    origin: DVec3,
    /// Triangles are halved until no edge is longer, and to a quarter of this on the waterline.
    edge: f64,
    loads: Loads,
}

impl<'a> Oracle<'a> {
    fn sum(water: &'a Water, triangles: &[[DVec3; 3]], pose: &Motion, edge: f64) -> Loads {
        let mut oracle = Self { water, origin: pose.position, edge, loads: Loads::default() };
        for triangle in triangles {
            oracle.cut(triangle.map(|point| oracle.corner(pose.position + pose.rotation * point)));
        }
        oracle.loads
    }

    fn corner(&self, point: DVec3) -> Corner {
        (point, self.water.depth(point))
    }

    fn cut(&mut self, mut corners: [Corner; 3]) {
        let length = |i: usize| corners[i].0.distance(corners[(i + 1) % 3].0);
        let longest = (0..3).max_by(|&i, &j| length(i).total_cmp(&length(j))).unwrap();
        let length = length(longest);
        // No surface here is steeper than 45 degrees.
        if corners.iter().all(|corner| corner.1 < -length) {
            return;
        }
        let is_crossed = corners.iter().any(|corner| (corner.1 > 0.0) != (corners[0].1 > 0.0));
        corners.rotate_left(longest);
        let [a, b, c] = corners;
        if length > if is_crossed { self.edge / 4.0 } else { self.edge } {
            let middle = self.corner(a.0.midpoint(b.0));
            self.cut([a, middle, c]);
            return self.cut([middle, b, c]);
        }
        let mut wet = Vec::with_capacity(4);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            wet.extend((from.1 > 0.0).then_some(from.0));
            wet.extend(((from.1 > 0.0) != (to.1 > 0.0)).then(|| from.0.lerp(to.0, from.1 / (from.1 - to.1))));
        }
        (2..wet.len()).for_each(|i| self.add([wet[0], wet[i - 1], wet[i]]));
    }

    /// By the rule of three inner points, which is exact for a quadratic.
    fn add(&mut self, [a, b, c]: [DVec3; 3]) {
        let third = (b - a).cross(c - a) / 6.0;
        let (normal, area) = (third.normalize_or_zero(), third.length());
        for point in [a, b, c].map(|corner| corner / 2.0 + (a + b + c) / 6.0) {
            let (depth, head, flow) = self.water.at(point);
            let (meeting, sliding) = ((-flow.dot(normal)).max(0.0), flow - normal * flow.dot(normal));
            let pressure = third * (-DENSITY * G * head);
            let drag = (sliding * (SKIN_DRAG * sliding.length()) - normal * meeting * meeting)
                * (DENSITY * area / 2.0);
            self.loads.volume -= depth * third.y;
            for (sum, force) in [(&mut self.loads.pressure, pressure), (&mut self.loads.drag, drag)] {
                *sum = [sum[0] + force, sum[1] + (point - self.origin).cross(force)];
            }
        }
    }
}

struct Hull {
    /// One floater feels pressure alone, and the other drag alone.
    states: [m3FloaterState; 2],
    triangles: Vec<[DVec3; 3]>,
    volume: f64,
    radius: f64,
    /// The share of its volume that is under as it floats.
    share: f64,
    /// How it lies before it is given a heading. With none it floats any way up.
    lie: Option<DQuat>,
    poses: usize,
}

/// Points on a spiral over an ellipsoid, from its bottom up to `top` of its half height.
fn spiral(count: usize, half: DVec3, top: f64) -> Vec<m3Vec3> {
    let golden_angle = TAU * (3.0 - 5f64.sqrt()) / 2.0;
    let point = |i: usize| {
        let y = (top + 1.0) * (i as f64 + 0.5) / count as f64 - 1.0;
        let ring = DVec2::from_angle(golden_angle * i as f64) * (1.0 - y * y).sqrt();
        (dvec3(ring.x, y, ring.y) * half).into()
    };
    (0..count).map(point).collect()
}

impl Hull {
    fn named(sim: &Sim, name: &str) -> Self {
        let (upright, barge) = (Some(DQuat::IDENTITY), dvec3(20.0, 2.0, 6.0));
        let of_parts = |parts: &[m3HullPart], share, lie, poses| Self {
            share,
            lie,
            poses,
            ..Self::of_parts(sim, parts, if name == "scaled cube" { barge } else { DVec3::ONE })
        };
        let convex = |points: Vec<m3Vec3>, share, lie, poses| {
            let (vertices, vertex_count) = (points.as_ptr(), points.len() as i32);
            of_parts(
                &[m3HullPart { vertices, vertex_count, ..part(m3_convexPart, |_| {}) }],
                share,
                lie,
                poses,
            )
        };
        match name {
            "crate" => of_parts(&[box_part(dvec3(1.1, 0.7, 0.9))], 0.45, None, 24),
            "ball" => of_parts(&[part(m3_spherePart, |part| part.radius = 0.2)], 0.08, None, 12),
            "barrel" => convex(spiral(32, dvec3(0.35, 0.5, 0.35), 1.0), 0.5, None, 24),
            "boat" => convex(spiral(250, dvec3(4.5, 1.1, 1.5), 0.1), 0.35, upright, 6),
            "ship" => convex(spiral(250, dvec3(45.0, 8.0, 8.0), 0.1), 0.45, upright, 2),
            "raft" => of_parts(&[box_part(dvec3(4.0, 0.2, 4.0))], 0.5, upright, 6),
            "barge" => of_parts(&[box_part(barge)], 0.4, upright, 3),
            "scaled cube" => of_parts(&[box_part(DVec3::ONE)], 0.4, upright, 3),
            "catamaran" => {
                let float =
                    |z| m3HullPart { position: narrow(0.0, 0.0, z), ..box_part(dvec3(6.0, 0.8, 0.7)) };
                of_parts(&[float(-1.5), float(1.5)], 0.4, upright, 6)
            }
            "log" => {
                let log = part(m3_cylinderPart, |part| (part.radius, part.half_height) = (0.2, 1.5));
                of_parts(&[log], 0.6, Some(DQuat::from_rotation_z(TAU / 4.0)), 6)
            }
            _ => panic!("no hull is named {name}"),
        }
    }

    fn of_parts(sim: &Sim, parts: &[m3HullPart], scale: DVec3) -> Self {
        let spec = Spec::of_parts(parts.to_vec(), DVec3::ONE, 1.0)
            .with(|forces| (forces.wave_damping, forces.skin_drag) = (0.0, SKIN_DRAG as f32));
        let pressed = spec.clone().with(|forces| (forces.drag, forces.skin_drag) = (0.0, 0.0));
        let dragged = spec.clone().with(|forces| forces.buoyancy = 0.0);
        let states = [pressed, dragged].map(|spec| m3FloaterState {
            floater: spec.create_floater(sim.world),
            scale: scale.into(),
            ..m3DefaultFloaterState()
        });

        // A round part stands for its true shape, so the oracle takes it finer than the floaters do.
        let fine = Spec { max_triangles: 2048, ..spec }.create_floater(sim.world);
        let info = unsafe { m3Floater_GetHullInfo(sim.world, fine) };
        let mut vertices = vec![m3Vec3::default(); info.vertex_count as usize];
        let mut indices = vec![[0u32; 3]; info.triangle_count as usize];
        ok(unsafe {
            let (vertices, indices) = (vertices.as_mut_ptr(), indices.as_mut_ptr().cast());
            m3Floater_GetHullMesh(sim.world, fine, vertices, info.vertex_count, indices, info.triangle_count)
        });
        let triangles: Vec<[DVec3; 3]> =
            indices.iter().map(|corners| corners.map(|i| wide(vertices[i as usize]) * scale)).collect();
        let volume = triangles.iter().map(|[a, b, c]| a.dot(b.cross(*c)) / 6.0).sum();
        let radius = triangles.iter().flatten().map(|point| point.length()).fold(0.0, f64::max);
        Self { states, triangles, volume, radius, share: 0.5, lie: None, poses: 1 }
    }

    fn in_still_water(&self, pose: &Motion) -> Loads {
        Oracle::sum(&Water::default(), &self.triangles, pose, f64::INFINITY)
    }

    /// Anywhere, on any heading, and near its draft on the plane that fits the water under it.
    fn afloat(&self, water: &Water, random: &mut Random) -> Motion {
        let mut pose =
            Motion { rotation: self.lie.unwrap_or_else(|| random.rotation()), ..Motion::default() };
        let points = self.triangles.iter().flatten();
        let half = points.map(|&point| (pose.rotation * point).abs()).fold(DVec3::ZERO, DVec3::max);
        for halvings in 0..8 {
            let excess = self.in_still_water(&pose).volume - self.share * self.volume;
            pose.position.y += excess.signum() * half.y / f64::from(2 << halvings);
        }

        let place = random.within(dvec3(300.0, 0.0, 300.0));
        let heading = DQuat::from_rotation_y(random.between(0.0, TAU));
        let (mut level, mut moment, mut spread) = (0.0, DVec2::ZERO, DVec2::ZERO);
        for i in 0..81 {
            let arm = (dvec3(f64::from(i / 9), 4.0, f64::from(i % 9)) - 4.0) * half / 4.5;
            let height = water.depth(place + heading * arm);
            level += height / 81.0;
            (moment, spread) = (moment + arm.xz() * height, spread + arm.xz() * arm.xz());
        }
        let astray = random.vector(0.1 * half.y);
        let slope = moment / spread + astray.xz() / half.xz();
        let lean = DQuat::from_rotation_arc(DVec3::Y, dvec3(-slope.x, 1.0, -slope.y).normalize());
        pose.position += place + DVec3::Y * (level + astray.y);
        pose.rotation = quat(heading * lean * pose.rotation).unit();
        pose
    }

    /// Three points to a triangle this long come to about ten to the shortest wave.
    fn edge(&self, waves: &[m3Wave]) -> f64 {
        waves.iter().map(|wave| 0.7 * f64::from(wave.wavelength)).fold(self.radius / 3.0, f64::min)
    }

    fn reported(&self, sim: &Sim, pose: &Motion) -> Loads {
        let (position, rotation) = (pose.position.into(), quat(pose.rotation));
        let mass = (DENSITY * self.share * self.volume) as f32;
        let [pressed, dragged] =
            self.states.map(|state| sim.what_if(&m3FloaterState { position, rotation, mass, ..state }));
        Loads {
            volume: pressed.submerged_volume.into(),
            pressure: [pressed.force, pressed.torque].map(wide),
            drag: [dragged.force, dragged.torque].map(wide),
        }
    }

    /// Of the loads that `find` gives: as in `OF_WAVES`, and as in `OF_WHOLE`.
    fn errors(
        &self,
        waves: &[m3Wave],
        poses: usize,
        find: impl Fn(f64, &Water, &Motion) -> Loads,
    ) -> [[f64; 6]; 2] {
        let (mut random, mut missed, mut added) = (Random(31), [0.0; 6], [0.0; 6]);
        for _ in 0..poses {
            let time = random.between(0.0, 600.0);
            let water = Water::new(waves, time);
            let pose = self.afloat(&water, &mut random);
            let expected = Oracle::sum(&water, &self.triangles, &pose, self.edge(waves)).quantities();
            let (found, still) =
                (find(time, &water, &pose).quantities(), self.in_still_water(&pose).quantities());
            for i in 0..6 {
                missed[i] += found[i].distance_squared(expected[i]) / poses as f64;
                added[i] += still[i].distance_squared(expected[i]) / poses as f64;
            }
        }
        let weight = DENSITY * G * self.volume;
        let whole = [self.volume, weight, weight, weight * self.radius, weight, weight * self.radius];
        [added.map(f64::sqrt), whole]
            .map(|scale| std::array::from_fn(|i| 100.0 * missed[i].sqrt() / scale[i]))
    }
}

fn open_sea() -> Vec<m3Wave> {
    wind_sea(m3SeaDef { wind_speed: 10.0, fetch: 1e5, ..m3DefaultSeaDef() }, 16)
}

fn choppy_bay() -> Vec<m3Wave> {
    wind_sea(m3SeaDef { wind_speed: 6.0, fetch: 8e3, ..m3DefaultSeaDef() }, 32)
}

fn check(title: &str, waves: &[m3Wave]) {
    let sim = Sim::new(Way::Host);
    sim.water(sea(waves));
    let least_poses = env::var("M3_POSES").map_or(0, |count| count.parse().expect("M3_POSES is a count"));
    let heads = QUANTITIES.map(|name| format!("{name:>8}")).concat();
    let mut table = format!("{title:18}{:>48} |{:>48}\n", "% of what the waves add", "% of the whole hull's");
    table += &format!("{:12}{:>6}{heads} |{heads}\n", "hull", "poses");
    let mut failures = Vec::new();
    for name in HULLS {
        let hull = Hull::named(&sim, name);
        let poses = hull.poses.max(least_poses);
        let errors = hull.errors(waves, poses, |time, _, pose| {
            sim.set_time(time);
            hull.reported(&sim, pose)
        });
        let left = errors[0].map(|error| format!("{error:8.2}")).concat();
        let right = errors[1].map(|error| format!("{error:8.4}")).concat();
        table += &format!("{name:12}{poses:6}{left} |{right}\n");
        for (i, quantity) in QUANTITIES.iter().enumerate() {
            let [of_waves, of_whole] = errors.map(|errors| errors[i]);
            if !(of_whole <= OF_WHOLE[i] && (of_whole <= FAINT || of_waves <= OF_WAVES[i])) {
                failures.push(format!("{name}, {quantity}"));
            }
        }
    }
    println!("{table}");
    assert!(failures.is_empty(), "{title}:\n{}", failures.join("\n"));
}

#[test]
fn loads_on_the_open_sea_match_the_oracle() {
    check("Open sea", &open_sea());
}

#[test]
fn loads_in_a_choppy_bay_match_the_oracle() {
    check("Choppy bay", &choppy_bay());
}

#[test]
fn oracle_has_the_water_that_samples_give() {
    for waves in [open_sea(), choppy_bay()] {
        let (sim, water, mut random) = (Sim::new(Way::Host), Water::new(&waves, 77.0), Random(32));
        sim.water(sea(&waves));
        sim.set_time(77.0);
        for _ in 0..200 {
            let point = random.within(dvec3(300.0, 2.0, 300.0)) - DVec3::Y;
            let ((depth, _, velocity), sample) = (water.at(point), sim.sample(point));
            near(sample.depth, depth, 2e-3);
            near_vector(sample.velocity, velocity, 1e-2);
        }
    }
}

#[test]
fn oracle_has_the_loads_of_still_water() {
    let sim = Sim::new(Way::Host);
    let pose = Motion { position: dvec3(5.0, 0.25, 7.0), ..Motion::default() };
    let loads = Hull::named(&sim, "scaled cube").in_still_water(&pose);
    near(loads.volume, 90.0, 1e-9);
    near_vector(loads.pressure[0], DVec3::Y * DENSITY * G * 90.0, 1e-6);
    near_vector(loads.pressure[1], DVec3::ZERO, 1e-6);
}

#[test]
fn oracle_is_cut_finely_enough() {
    let sim = Sim::new(Way::Host);
    for waves in [open_sea(), choppy_bay()] {
        for name in ["crate", "raft", "boat", "barge"] {
            let hull = Hull::named(&sim, name);
            let edge = hull.edge(&waves) / 2.0;
            let [errors, _] =
                hull.errors(&waves, 2, |_, water, pose| Oracle::sum(water, &hull.triangles, pose, edge));
            assert!(errors.iter().all(|&percent| percent < 0.5), "{name}: {errors:?}");
        }
    }
}

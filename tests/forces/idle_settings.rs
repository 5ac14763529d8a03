//! A setting that changes no physics changes no bit of a report or of the motion, for any hull or model.

use std::{ffi::CStr, ptr};

use glam::{DQuat, DVec3};
use m3_water::*;

use crate::common::*;

const STEPS: usize = 5;
const NAME: &CStr = c"the only water";
const DENSITY: f32 = 1025.0;
const FLOW: m3Vec3 = m3Vec3 { x: 0.3, y: 0.0, z: -0.2 };
const FAR: m3Pos3 = m3Pos3 { x: 5e3, y: 0.0, z: -3e3 };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Basin {
    /// A flat water, in a steady wind.
    Flat,
    /// A long, a middling and a short wave, in gusts.
    Waves,
    /// A water volume, in gusts. Only here does the bounds model feel anything.
    Volume,
}

/// All that a setting can change.
#[derive(Clone)]
struct Scene {
    water: m3WaterDef,
    /// The water is made as a volume of the same box.
    is_volume: bool,
    waves: Vec<m3Wave>,
    layers: Vec<m3WaterLayer>,
    wind: m3WindDef,
    /// Called when the water and the wind are made.
    add: fn(*mut m3World, m3WaterId),
    bodies: Vec<(&'static str, Spec)>,
    /// The first two are read by the boat's screw and rudder.
    controls: Vec<f32>,
    has_local_water: bool,
    part_capacity: usize,
}

struct Setting {
    name: &'static str,
    basins: &'static [Basin],
    /// It is a field of a host's state, which a body of the world lacks.
    needs_host: bool,
    /// What both runs are given.
    prepare: Option<fn(&mut Scene)>,
    change: fn(&mut Scene),
}

fn anywhere(name: &'static str, change: fn(&mut Scene)) -> Setting {
    let basins = &[Basin::Flat, Basin::Waves, Basin::Volume];
    Setting { name, basins, needs_host: false, prepare: None, change }
}

fn on_a_water(name: &'static str, change: fn(&mut Scene)) -> Setting {
    Setting { basins: &[Basin::Flat, Basin::Waves], ..anywhere(name, change) }
}

fn create<Def, Id: Default>(
    world: *mut m3World,
    create: unsafe extern "C" fn(*mut m3World, *const Def, *mut Id) -> m3Result,
    def: Def,
) -> Id {
    let mut id = Id::default();
    ok(unsafe { create(world, &def, &mut id) });
    id
}

fn layer(depth: f32) -> m3WaterLayer {
    m3WaterLayer { depth, density: DENSITY, ..m3WaterLayer::default() }
}

fn wave(amplitude: f32, wavelength: f32) -> m3Wave {
    m3Wave {
        direction: narrow(5.0, 0.0, wavelength - 9.0),
        amplitude,
        wavelength,
        steepness: 0.8,
        phase: 1.0,
    }
}

fn layout() -> m3GridLayout {
    m3GridLayout { count_x: 4, count_z: 4, spacing_x: 0.7, spacing_z: 0.9, ..m3DefaultOceanGrid().layout }
}

/// `vectors` are both its displacements and its velocities.
fn deliver_level_ocean(world: *mut m3World, water: m3WaterId, vectors: *const m3Vec3) {
    let heights = [0.0; 16];
    let grid = m3OceanGrid {
        layout: layout(),
        heights: heights.as_ptr(),
        displacements: vectors,
        velocities: vectors,
        wavelength: 20.0,
        ..m3DefaultOceanGrid()
    };
    ok(unsafe { m3Water_SetOceanGrid(world, water, &grid) });
}

fn settings() -> Vec<Setting> {
    vec![
        on_a_water("naming the only water", |scene| scene.fit(|spec| spec.forces.water_body = NAME.as_ptr())),
        Setting {
            basins: &[Basin::Flat],
            needs_host: true,
            ..anywhere("a local water equal to the water", |scene| scene.has_local_water = true)
        },
        anywhere("controls that nothing reads", |scene| scene.controls.extend([0.5, -1.0, 0.25])),
        Setting {
            prepare: Some(|scene| scene.controls.clear()),
            ..anywhere("controls of zero", |scene| scene.controls = vec![0.0; 4])
        },
        Setting { needs_host: true, ..anywhere("room for part forces", |scene| scene.part_capacity = 4) },
        anywhere("a thruster of no thrust", |scene| {
            let thruster = m3Thruster { position: narrow(-0.4, -0.3, 0.1), ..m3Thruster::default() };
            scene.fit(|spec| spec.thrusters.push(thruster));
        }),
        anywhere("a thruster at no throttle", |scene| {
            let position = narrow(-0.4, -0.3, 0.1);
            let thruster = m3Thruster { position, thrust: 900.0, control: 7, ..m3Thruster::default() };
            scene.fit(|spec| spec.thrusters.push(thruster));
        }),
        anywhere("a lift surface of no area", |scene| {
            let surface = m3LiftSurface { position: narrow(0.3, -0.3, 0.0), ..m3LiftSurface::default() };
            scene.fit(|spec| spec.lift_surfaces.push(surface));
        }),
        anywhere("a dry, closed compartment", |scene| {
            scene.fit(|spec| spec.compartments.push(m3Compartment::default()))
        }),
        on_a_water("a wave of no amplitude", |scene| scene.waves.insert(0, wave(0.0, 0.5))),
        on_a_water("one layer of the water's density", |scene| scene.layers = vec![layer(0.0)]),
        on_a_water("two layers of the water's density", |scene| scene.layers = vec![layer(0.0), layer(0.2)]),
        on_a_water("a flow map of zeros", |scene| {
            scene.add = |world, water| {
                let zeros = [m3Vec3::default(); 16];
                let map = m3FlowMap { layout: layout(), velocities: zeros.as_ptr(), ..m3DefaultFlowMap() };
                ok(unsafe { m3Water_SetFlowMap(world, water, &map) });
            }
        }),
        on_a_water("an ocean grid of zero heights", |scene| {
            scene.add = |world, water| deliver_level_ocean(world, water, ptr::null())
        }),
        on_a_water("an ocean grid of zero heights, displacements and velocities", |scene| {
            scene.add = |world, water| deliver_level_ocean(world, water, [m3Vec3::default(); 16].as_ptr())
        }),
        anywhere("a far water", |scene| {
            scene.add = |world, _| {
                let (size, waves) = (narrow(50.0, 9.0, 50.0), [wave(0.05, 1.0)]);
                let pool = m3WaterDef { position: FAR, size, priority: 1, ..m3DefaultWaterDef() };
                create(world, m3CreateWater, m3WaterDef { waves: waves.as_ptr(), wave_count: 1, ..pool });
            }
        }),
        anywhere("a far current", |scene| {
            scene.add = |world, _| {
                create(world, m3CreateCurrent, m3CurrentDef { position: FAR, ..m3DefaultCurrentDef() });
            }
        }),
        anywhere("a far wind box", |scene| {
            scene.add = |world, _| {
                let (size, velocity) = (narrow(50.0, 50.0, 50.0), narrow(0.0, 9.0, 0.0));
                let fan = m3WindDef { position: FAR, size, velocity, gust: 3.0, ..m3DefaultWindDef() };
                create(world, m3CreateWind, fan);
            }
        }),
        anywhere("a far dry region", |scene| {
            scene.add = |world, _| {
                create(world, m3CreateDryRegion, m3DryRegionDef { position: FAR, ..m3DefaultDryRegionDef() });
            }
        }),
        anywhere("a wind of no velocity", |scene| {
            scene.add = |world, _| {
                create(world, m3CreateWind, m3DefaultWindDef());
            }
        }),
        anywhere("a wind box of no velocity, with its edge among the bodies", |scene| {
            scene.add = |world, _| {
                create(world, m3CreateWind, m3WindDef { size: narrow(0.0, 0.4, 0.0), ..m3DefaultWindDef() });
            }
        }),
        anywhere("a wind box that holds everything", |scene| scene.wind.size = narrow(1e4, 1e4, 1e4)),
        on_a_water("a very large water for an endless one", |scene| scene.water.size = narrow(1e6, 1e5, 1e6)),
        Setting {
            basins: &[Basin::Flat],
            prepare: Some(|scene| scene.water.size = narrow(1e3, 100.0, 1e3)),
            ..anywhere("a volume for a water", |scene| scene.is_volume = true)
        },
    ]
}

const fn corner(x: f32, y: f32, z: f32) -> m3Vec3 {
    m3Vec3 { x, y, z }
}

static OCTAHEDRON: [m3Vec3; 6] = [
    corner(0.9, 0.0, 0.0),
    corner(0.0, 0.0, 0.6),
    corner(-0.7, 0.0, 0.0),
    corner(0.0, 0.0, -0.6),
    corner(0.1, 0.5, 0.0),
    corner(0.0, -0.6, 0.1),
];
static FACES: [u32; 24] = [1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4, 0, 1, 5, 1, 2, 5, 2, 3, 5, 3, 0, 5];
static ARROW: [m3Vec3; 4] =
    [corner(0.8, 0.0, 0.0), corner(-0.6, 0.6, 0.0), corner(-0.2, 0.0, 0.0), corner(-0.6, -0.6, 0.0)];

/// Each is about a metre across.
fn hulls(basin: Basin) -> Vec<(&'static str, Spec)> {
    let of_parts = |parts: &[m3HullPart]| Spec::of_parts(parts.to_vec(), DVec3::ONE, 1.0);
    let plain = |kind| of_parts(&[part(kind, |part| (part.radius, part.half_height) = (0.45, 0.4))]);
    let listed = |kind, vertices: &'static [m3Vec3], indices: &'static [u32]| {
        of_parts(&[part(kind, |part| {
            (part.vertices, part.vertex_count) = (vertices.as_ptr(), vertices.len() as i32);
            (part.indices, part.triangle_count) = (indices.as_ptr(), indices.len() as i32 / 3);
        })])
    };
    let float = |z| m3HullPart { position: narrow(0.0, 0.0, z), ..box_part(xyz(1.4, 0.6, 0.4)) };
    let (stern, normal) = (narrow(-0.6, -0.3, 0.0), narrow(0.0, 0.0, 1.0));
    let rudder = m3LiftSurface { position: stern, normal, area: 0.05, ..m3LiftSurface::default() };
    let boat = Spec {
        thrusters: vec![m3Thruster { position: stern, thrust: 40.0, ..m3Thruster::default() }],
        lift_surfaces: vec![m3LiftSurface { control: 1, control_angle: 0.4, ..rudder }],
        ..listed(m3_convexPart, &OCTAHEDRON, &[])
    };
    let probes = OCTAHEDRON.map(|position| m3BuoyancyProbe { position, volume: 0.1 }).to_vec();
    let every_term =
        |forces: &mut m3FluidForcesDef| [forces.added_mass, forces.magnus, forces.air_buoyancy] = [1.0; 3];
    let mut hulls = vec![
        ("box", Spec::cuboid(xyz(1.1, 0.7, 0.9), 1.0)),
        ("sphere", Spec::ball(0.5, 1.0)),
        ("capsule", plain(m3_capsulePart)),
        ("cylinder", plain(m3_cylinderPart)),
        ("wedge", plain(m3_wedgePart)),
        ("corner wedge", plain(m3_cornerWedgePart)),
        ("convex", listed(m3_convexPart, &OCTAHEDRON, &[])),
        ("mesh", listed(m3_meshPart, &OCTAHEDRON, &FACES)),
        ("sheet", listed(m3_sheetPart, &OCTAHEDRON, &FACES[..9])),
        ("polygon", listed(m3_polygonPart, &ARROW, &[])),
        ("two parts", of_parts(&[float(-0.5), float(0.5)])),
        ("hull size", Spec::cube(1.0).with(|forces| forces.hull_size = narrow(1.2, 0.6, 0.8))),
        ("boat", boat),
        ("box with every term", Spec::cube(1.0).with(every_term)),
        ("probe grid", Spec::cube(1.0).with(|forces| forces.model = m3_probeModel)),
        ("authored probes", Spec { probes, ..Spec::cube(1.0) }.with(|forces| forces.model = m3_probeModel)),
    ];
    if basin == Basin::Volume {
        hulls.push(("bounds", Spec::cube(1.0).with(|forces| forces.model = m3_boundsModel)));
    }
    hulls
}

/// The mass, the height and the speed of fall of each body of a hull: heavy and light afloat, heavy and sunk, and
/// light and about to land.
const BODIES: [(f64, f64, f64); 4] =
    [(300.0, 0.0, 0.0), (5.0, 0.3, 0.0), (1500.0, -3.0, 0.5), (5.0, 1.0, 8.0)];

/// What is known of one body after one step.
struct Outcome {
    report: m3FluidReport,
    motion: Motion,
}

impl Outcome {
    fn fields(&self) -> [(&'static str, [f64; 3]); 19] {
        let Self { report, motion } = self;
        let id = |index: u32, generation: u32| [index.into(), generation.into(), 0.0];
        [
            ("submerged volume", [report.submerged_volume, report.submerged_fraction, 0.0].map(f64::from)),
            ("hull", [report.hull_volume.into(), report.hull_triangles.into(), 0.0]),
            ("depth", [report.depth.into(), 0.0, 0.0]),
            ("centre of buoyancy", wide(report.center_of_buoyancy).into()),
            ("buoyancy", wide(report.buoyancy).into()),
            ("drag", wide(report.drag).into()),
            ("lift", wide(report.lift).into()),
            ("thrust", wide(report.thrust).into()),
            ("force", wide(report.force).into()),
            ("torque", wide(report.torque).into()),
            ("status", [report.result.into(), report.status.into(), u8::from(report.can_sleep).into()]),
            ("crossing", [report.crossing.into(), report.crossing_speed.into(), 0.0]),
            ("crossing point", wide(report.crossing_point).into()),
            ("velocity", motion.velocity.into()),
            ("spin", motion.spin.into()),
            ("position", motion.position.into()),
            ("rotation", motion.rotation.xyz().into()),
            ("water", id(report.water.index1, report.water.generation)),
            ("water volume", id(report.water_volume.index1, report.water_volume.generation)),
        ]
    }
}

impl Scene {
    fn new(basin: Basin) -> Self {
        let (mut random, mut bodies) = (Random(51), Vec::new());
        for (row, (name, hull)) in hulls(basin).into_iter().enumerate() {
            for (column, (mass, height, fall)) in BODIES.into_iter().enumerate() {
                let motion = Motion {
                    position: xyz(5.0 * row as f64 - 40.0, height, 5.0 * column as f64) + random.vector(0.1),
                    rotation: random.rotation(),
                    velocity: random.vector(1.0) - DVec3::Y * fall,
                    spin: random.vector(1.0),
                };
                bodies.push((name, Spec { mass, motion, ..hull.clone() }));
            }
        }
        let size = if basin == Basin::Volume { narrow(1e3, 100.0, 1e3) } else { m3Vec3::default() };
        let gust = if basin == Basin::Flat { 0.0 } else { 3.0 };
        let waves = [wave(0.2, 30.0), wave(0.08, 11.0), wave(0.03, 4.0)];
        Self {
            water: m3WaterDef {
                name: NAME.as_ptr(),
                density: DENSITY,
                flow: FLOW,
                size,
                ..m3DefaultWaterDef()
            },
            is_volume: basin == Basin::Volume,
            waves: if basin == Basin::Waves { waves.to_vec() } else { Vec::new() },
            layers: Vec::new(),
            wind: m3WindDef { velocity: narrow(6.0, 0.0, 2.0), gust, ..m3DefaultWindDef() },
            add: |_, _| {},
            bodies,
            controls: vec![0.6, 0.2],
            has_local_water: false,
            part_capacity: 0,
        }
    }

    /// Changes every body but those of the bounds model, which takes no fittings.
    fn fit(&mut self, change: impl FnMut(&mut Spec)) {
        let specs = self.bodies.iter_mut().map(|(_, spec)| spec);
        specs.filter(|spec| spec.forces.model != m3_boundsModel).for_each(change);
    }

    fn build(&self, way: Way) -> Sim {
        let (mut sim, mut water) = (Sim::new(way).with_air(), m3WaterId::default());
        if self.is_volume {
            let half = wide(self.water.size) * xyz(0.5, 1.0, 0.5);
            let bounds = bounds(-half, half.with_y(0.0));
            sim.add_pool(|def| (def.bounds, def.density, def.flow) = (bounds, self.water.density, FLOW));
        } else {
            water = sim.add_water(|def| {
                *def = self.water;
                (def.waves, def.wave_count) = (self.waves.as_ptr(), self.waves.len() as i32);
                (def.layers, def.layer_count) = (self.layers.as_ptr(), self.layers.len() as i32);
            });
        }
        create(sim.world, m3CreateWind, self.wind);
        (self.add)(sim.world, water);
        for (name, spec) in &self.bodies {
            let body = sim.add(spec.clone());
            // The others have no controls but those that a setting adds.
            let first = if *name == "boat" { 0 } else { self.controls.len().min(2) };
            sim.set_controls(body, &self.controls[first..]);
        }
        sim
    }

    /// Every body after the first step, then every body after the second, and so on.
    fn run(&self, way: Way) -> Vec<Outcome> {
        let (mut sim, mut outcomes) = (self.build(way), Vec::new());
        let bodies = 0..self.bodies.len();
        let mut motions: Vec<Motion> = bodies.clone().map(|body| sim.motion(body)).collect();
        let mut memories = vec![m3FloaterMemory::default(); bodies.len()];
        for step in 1..=STEPS {
            let reports = if way == Way::World {
                sim.step();
                motions = bodies.clone().map(|body| sim.motion(body)).collect();
                bodies.clone().map(|body| sim.report(body)).collect()
            } else {
                ok(unsafe { m3World_SetTime(sim.world, step as f64 * f64::from(sim.dt)) });
                self.step_hosted(&sim, &mut motions, &mut memories)
            };
            outcomes.extend(
                reports.into_iter().zip(&motions).map(|(report, &motion)| Outcome { report, motion }),
            );
        }
        outcomes
    }

    /// In one call, as a game makes it.
    fn step_hosted(
        &self,
        sim: &Sim,
        motions: &mut [Motion],
        memories: &mut [m3FloaterMemory],
    ) -> Vec<m3FluidReport> {
        let mut part_forces = vec![vec![m3Vec3::default(); self.part_capacity]; motions.len()];
        let mut states = Vec::new();
        for (body, (motion, part_forces)) in motions.iter().zip(&mut part_forces).enumerate() {
            let mut state = m3FloaterState {
                position: motion.position.into(),
                rotation: motion.rotation.as_quat().into(),
                linear_velocity: motion.velocity.into(),
                angular_velocity: motion.spin.into(),
                ..sim.state(body)
            };
            if self.part_capacity > 0 {
                (state.part_forces, state.part_capacity) =
                    (part_forces.as_mut_ptr(), self.part_capacity as i32);
            }
            if self.has_local_water {
                let (point, normal) = (motion.position.with_y(0.0).into(), DVec3::Y.into());
                state.local_water =
                    m3LocalWater { point, normal, velocity: FLOW, density: DENSITY, age: 0.0 };
            }
            states.push(state);
        }
        let (mut reports, count) = (vec![m3FluidReport::default(); states.len()], states.len() as i32);
        ok(unsafe {
            let (states, memories) = (states.as_ptr(), memories.as_mut_ptr());
            m3World_ComputeFluidForces(sim.world, states, memories, count, sim.dt, reports.as_mut_ptr())
        });
        let dt = f64::from(sim.dt);
        for ((motion, report), (_, spec)) in motions.iter_mut().zip(&reports).zip(&self.bodies) {
            motion.velocity += (wide(report.force) / spec.mass - DVec3::Y * G) * dt;
            motion.spin +=
                motion.rotation * (motion.rotation.inverse() * wide(report.torque) / spec.moments()) * dt;
            motion.position += motion.velocity * dt;
            motion.rotation = (DQuat::from_scaled_axis(motion.spin * dt) * motion.rotation).normalize();
        }
        reports
    }
}

/// A line for each hull whose bodies fare differently in the two scenes: where they first do, and by how much.
fn differences(plain: &Scene, expected: &[Outcome], changed: &Scene, way: Way) -> Vec<String> {
    // A report names the water or the volume that it came from, and neither for a local water.
    let is_renamed = changed.has_local_water || changed.is_volume != plain.is_volume;
    let mut firsts = vec![None; plain.bodies.len() / BODIES.len()];
    for (index, (expected, found)) in expected.iter().zip(changed.run(way)).enumerate() {
        let (step, body) = (index / plain.bodies.len() + 1, index % plain.bodies.len());
        for ((field, expected), (_, found)) in expected.fields().into_iter().zip(found.fields()) {
            let may_differ = is_renamed && field.starts_with("water");
            if expected.map(f64::to_bits) != found.map(f64::to_bits) && !may_differ {
                firsts[body / BODIES.len()].get_or_insert_with(|| {
                    let ([expected, found], (hull, spec)) =
                        ([expected, found].map(wide), &plain.bodies[body]);
                    let share = expected.distance(found) / expected.length().max(found.length()).max(1e-30);
                    let (mass, height) = (spec.mass, spec.motion.position.y);
                    format!(
                        "{hull}: {field} by {share:.0e} in step {step}, of {mass} kg from y = {height:.1}"
                    )
                });
            }
        }
    }
    firsts.into_iter().flatten().collect()
}

fn check(basin: Basin, way: Way) {
    let plain = Scene::new(basin);
    let (expected, mut failures) = (plain.run(way), Vec::new());
    let applies =
        |setting: &Setting| setting.basins.contains(&basin) && (way == Way::Host || !setting.needs_host);
    for setting in settings().into_iter().filter(applies) {
        let mut before = plain.clone();
        let prepared = setting.prepare.map(|prepare| {
            prepare(&mut before);
            before.run(way)
        });
        let mut after = before.clone();
        (setting.change)(&mut after);
        let lines = differences(&before, prepared.as_ref().unwrap_or(&expected), &after, way);
        failures.extend(lines.iter().map(|line| format!("{} | {line}", setting.name)));
    }
    assert!(
        failures.is_empty(),
        "{} pairs differ in {basin:?}, {way:?}:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

#[test]
fn idle_settings_change_no_bit_for_a_host_in_flat_water() {
    check(Basin::Flat, Way::Host);
}

#[test]
fn idle_settings_change_no_bit_for_a_host_in_waves_and_gusts() {
    check(Basin::Waves, Way::Host);
}

#[test]
fn idle_settings_change_no_bit_for_a_host_in_a_volume() {
    check(Basin::Volume, Way::Host);
}

#[test]
fn idle_settings_change_no_bit_of_a_world_in_flat_water() {
    check(Basin::Flat, Way::World);
}

#[test]
fn idle_settings_change_no_bit_of_a_world_in_waves_and_gusts() {
    check(Basin::Waves, Way::World);
}

#[test]
fn idle_settings_change_no_bit_of_a_world_in_a_volume() {
    check(Basin::Volume, Way::World);
}

#[test]
fn comparison_sees_a_slight_change_on_every_hull_and_none_in_a_rerun() {
    for basin in [Basin::Flat, Basin::Waves, Basin::Volume] {
        let plain = Scene::new(basin);
        let denser = Scene { water: m3WaterDef { density: DENSITY + 0.01, ..plain.water }, ..plain.clone() };
        for way in BOTH_WAYS {
            let expected = plain.run(way);
            assert_eq!(differences(&plain, &expected, &plain, way), [""; 0]);
            assert_eq!(
                differences(&plain, &expected, &denser, way).len(),
                hulls(basin).len(),
                "{basin:?} {way:?}"
            );
            assert!(expected.iter().any(|outcome| outcome.report.crossing == m3_enteredWater));
        }
    }
}

//! A host's cloth gets the forces that a soft body gets, stable at any mass and step, with no allocation.

use std::ptr;

use crate::{counting::allocations_in, support::*};

struct Cloth {
    positions: Vec<m3Vec3>,
    velocities: Vec<m3Vec3>,
    triangles: Vec<[u32; 3]>,
    scratch: Vec<m3ClothScratch>,
    forces: Vec<m3Vec3>,
    state: m3ClothState,
}

impl Cloth {
    fn new(positions: Vec<m3Vec3>, triangles: &[[u16; 3]], state: m3ClothState) -> Self {
        let zeros = vec![m3Vec3::default(); positions.len()];
        let scratch = vec![m3ClothScratch { opaque: [f64::NAN; _] }; positions.len()];
        let triangles = triangles.iter().map(|triangle| triangle.map(u32::from)).collect();
        Self { positions, velocities: zeros.clone(), triangles, scratch, forces: zeros, state }
    }

    fn ball(height: f64, mass: f32) -> Self {
        let ((points, triangles), origin) = (sphere_mesh(0.5), p(0.0, height, 0.0));
        Self::new(
            points,
            &triangles,
            m3ClothState { origin, vertex_mass: mass / 258.0, closed: true.into(), ..m3DefaultClothState() },
        )
    }

    fn compute(&mut self, scene: &Scene, def: &m3FluidForcesDef, dt: f32) -> m3FluidReport {
        let state = m3ClothState {
            positions: self.positions.as_ptr(),
            velocities: self.velocities.as_ptr(),
            indices: self.triangles.as_ptr().cast(),
            vertex_count: self.positions.len() as i32,
            triangle_count: self.triangles.len() as i32,
            ..self.state
        };
        let (mut report, scratch, forces) =
            (m3FluidReport::default(), self.scratch.as_mut_ptr(), self.forces.as_mut_ptr());
        let result =
            unsafe { m3World_ComputeClothForces(scene.0, &state, def, dt, scratch, forces, &mut report) };
        assert_eq!(result, report.result);
        report
    }

    /// As a host would whose constraints keep it rigid and level.
    fn step(&mut self, scene: &Scene, dt: f32) -> DVec3 {
        ok(self.compute(scene, &m3DefaultFluidForcesDef(), dt).result);
        let force = mean(&self.forces.iter().map(|&force| force.into()).collect::<Vec<_>>());
        let gain = force / f64::from(self.state.vertex_mass) - DVec3::Y * G;
        let velocity = DVec3::from(self.velocities[0]) + gain * f64::from(dt);
        self.velocities.fill(velocity.into());
        self.state.origin = (DVec3::from(self.state.origin) + velocity * f64::from(dt)).into();
        velocity
    }
}

#[test]
fn sums_are_those_of_a_soft_body_and_of_a_floater() {
    let scene = Scene::new();
    scene.water(m3WaterVolumeDef { flow: v(1.0, 0.0, 0.5), ..pool() });
    scene.blow(v(0.0, 0.0, -20.0));
    let def = m3DefaultFluidForcesDef();
    let soft = scene.give_forces(scene.soft_ball(lattice(p(0.0, 0.1, 0.0), [1; 3], 0.1, 1.0), 0.5), def);
    scene.pin(soft, 0..258);
    let rigid = scene.ball(dynamic(p(9.0, 0.1, 0.0)), dense(500.0), 0.5);
    ok(unsafe { m3Body_SetFluidForces(scene.0, rigid, &def) });
    scene.run(1);
    let mut ball = Cloth::ball(0.1, 258.0);
    let (report, round) = (ball.compute(&scene, &def, 0.0), unsafe { m3Body_GetFluidReport(scene.0, rigid) });
    assert_eq!(report, scene.report(soft));
    let sum: DVec3 = ball.forces.iter().map(|&force| DVec3::from(force)).sum();
    near(sum.distance(report.force.into()), 0.0, 0.01);
    for (found, expected) in [(report.buoyancy, round.buoyancy), (report.drag, round.drag)] {
        near(DVec3::from(found).distance(expected.into()), 0.0, 0.04 * DVec3::from(expected).length());
    }
}

#[test]
fn closed_body_settles_at_its_draft_at_any_mass_and_step() {
    for (mass, dt) in [(0.05, DT), (5.0, DT), (300.0, DT), (5.0, 0.25), (300.0, 0.25)] {
        let scene = Scene::new();
        scene.water(pool());
        let mut ball = Cloth::ball(-1.0, mass);
        (0..900).for_each(|_| _ = ball.step(&scene, dt));
        near(ball.step(&scene, dt).length(), 0.0, 0.01);
        let displaced = ball.compute(&scene, &m3DefaultFluidForcesDef(), 0.0).submerged_volume;
        near(1000.0 * displaced / mass, 1.0, 0.01);
    }
}

#[test]
fn closed_body_displaces_the_same_in_either_winding() {
    let scene = Scene::new();
    scene.water(pool());
    let mut ball = Cloth::ball(-1.0, 5.0);
    let outward = ball.compute(&scene, &m3DefaultFluidForcesDef(), 0.0).buoyancy.y;
    ball.triangles.iter_mut().for_each(|triangle| triangle.reverse());
    near(ball.compute(&scene, &m3DefaultFluidForcesDef(), 0.0).buoyancy.y / outward, 1.0, 1e-5);
    assert!(outward > 4500.0);
}

#[test]
fn light_sheet_never_outruns_the_current() {
    for (vertex_mass, dt) in [(1e-6, DT), (1e-6, 10.0), (1.0, 1.0)] {
        let scene = Scene::new();
        made(|out| unsafe {
            m3CreateWater(scene.0, &m3WaterDef { flow: v(3.0, 0.0, 0.0), ..m3DefaultWaterDef() }, out)
        });
        let corners = vec![v(0.0, 0.0, 0.0), v(0.0, 1.0, 0.0), v(0.0, 0.0, 1.0)];
        let mut sheet = Cloth::new(
            corners,
            &[[0, 1, 2]],
            m3ClothState { origin: p(0.0, -9.0, 0.0), vertex_mass, ..m3DefaultClothState() },
        );
        let speeds: Vec<_> = (0..60).map(|_| sheet.step(&scene, dt).x).collect();
        assert!(speeds.iter().all(|speed| (0.0..=3.0).contains(speed)) && speeds[59] > 2.9, "{speeds:?}");
    }
}

#[test]
fn host_calls_allocate_nothing() {
    let scene = Scene::new();
    scene.swell(0.5, 10.0);
    let mut ball = Cloth::ball(0.0, 50.0);
    let swimmer = m3Swimmer { radius: 0.4, half_height: 0.5, ..m3Swimmer::default() };
    let work = || {
        for water_body in [ptr::null(), c"sea".as_ptr()] {
            ok(ball
                .compute(&scene, &m3FluidForcesDef { water_body, ..m3DefaultFluidForcesDef() }, DT)
                .result);
        }
        ok(unsafe {
            m3World_ComputeSwimming(scene.0, &swimmer, &m3DefaultSwimDef(), DT, &mut m3SwimReport::default())
        });
    };
    assert_eq!(allocations_in(work), 0);
}

#[test]
fn index_past_the_vertices_and_settings_of_rigid_bodies_are_refused() {
    let (scene, mut ball, def) = (Scene::new(), Cloth::ball(0.0, 1.0), m3DefaultFluidForcesDef());
    assert_eq!(
        ball.compute(&scene, &m3FluidForcesDef { model: m3_probeModel, ..def }, DT).result,
        m3_errorUnsupported
    );
    let hold = m3Compartment { half_extents: glam::Vec3::ONE.into(), ..Default::default() };
    let flooding = m3FluidForcesDef { compartments: &hold, compartment_count: 1, ..def };
    assert_eq!(ball.compute(&scene, &flooding, DT).result, m3_errorUnsupported);
    ball.triangles[7][1] = 258;
    assert_eq!(ball.compute(&scene, &def, DT).result, m3_errorInvalid);
}

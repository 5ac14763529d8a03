//! A splash spreads as Cauchy and Poisson found, is seen by everything, and is then gone.

use crate::setup::*;

/// Of a hump of radius 1 and height 0.2, by the Hankel transform.
fn exact(distance: f64, time: f64) -> f64 {
    let term =
        |k: f64| 0.1 * (-k * k / 4.0).exp() * libm::j0(k * distance) * ((G * k).sqrt() * time).cos() * k;
    (0..1600).map(|at| term((f64::from(at) + 0.5) * 0.005) * 0.005).sum()
}

#[test]
fn a_splash_spreads_with_its_long_waves_first() {
    let expected: Vec<_> = (1..=300).map(|at| exact(8.0, f64::from(at) / 20.0)).collect();
    for (way, x) in [(Way::World, 0.0_f64), (Way::Host, 5e4), (Way::World, -3e9)] {
        let (sim, water) = Sim::rippling(way);
        let (mut sim, mut found) = (sim.at_rate(20.0), Vec::new());
        sim.set_time(x.abs());
        sim.splash(water, dvec3(x, 0.0, x), 1.0, 0.2);
        near(sim.height(x, x), 0.2, 1e-3);
        near(sim.height(x + 0.6, x - 0.8), 0.2 / std::f64::consts::E, 1e-3);
        sim.watch(15.0, |sim| found.push(sim.height(x + 4.8, x + 6.4)));
        let error = rms(found.iter().zip(&expected).map(|(a, b)| a - b)) / rms(expected.iter().copied());
        println!("the error is {error:.3} of the waves");
        assert!(error < 0.2, "{error}");
        assert!(
            zero_crossing_interval(&found[..140], 0.05) > 1.3 * zero_crossing_interval(&found[140..], 0.05)
        );
        sim.run(20.0);
        assert_eq!((sim.wake_bytes(water), sim.height(x + 8.0, x)), (0, 0.0));
    }
}

#[test]
fn normals_velocities_and_rays_agree_with_the_heights() {
    let (sim, water) = Sim::rippling(Way::Host);
    sim.splash(water, DVec3::ZERO, 1.0, 0.3);
    sim.set_time(7.0);
    for x in (0..40).map(|at| 6.0 + 0.2 * f64::from(at)) {
        let (sample, height) = (sim.sample(dvec3(x, 0.2, 0.0)), sim.height(x, 0.0));
        near(sample.normal.x, (sim.height(x - 0.01, 0.0) - sim.height(x + 0.01, 0.0)) / 0.02, 0.008);
        near(sample.velocity.y, (sim.height_at(x, 0.0, 7.01) - sim.height_at(x, 0.0, 6.99)) / 0.02, 0.012);
        assert!(sim.flow(dvec3(x, -6.0, 0.0)).length() < 2e-3);
        let mut hit = m3WaterHit::default();
        ok(unsafe {
            m3World_CastWaterRay(sim.world, dvec3(x, 2.0, 0.0).into(), narrow(0.0, -4.0, 0.0), &mut hit)
        });
        near(hit.point.y, height, 1e-4);
    }
}

#[test]
fn a_flow_or_a_river_carries_the_rings() {
    let points = course([dvec3(-50.0, 0.0, 0.0), dvec3(50.0, 0.0, 0.0)]);
    let (still, water) = Sim::rippling(Way::Host);
    still.splash(water, DVec3::ZERO, 0.3, 0.1);
    for def in [m3WaterDef { flow: narrow(2.0, 0.0, 0.0), ..sea(&[]) }, river(&points)] {
        let sim = Sim::new(Way::Host);
        let water = sim.water(with_wakes(def));
        let speed = sim.flow(DVec3::ZERO).x;
        sim.splash(water, DVec3::ZERO, 0.3, 0.1);
        for x in [-2.5, -2.0, 1.5, 2.2] {
            near(sim.height_at(x + 3.0 * speed, 0.0, 3.0), still.height_at(x, 0.0, 3.0), 1e-4);
        }
    }
}

#[test]
fn past_the_budget_the_faintest_go_first() {
    let (sim, water) = Sim::rippling(Way::Host);
    ok(unsafe { m3Water_SetWakeBudget(sim.world, water, 1 << 16) });
    let is_loud = |at: i32| at % 40 == 7;
    for at in 0..800 {
        sim.splash(water, dvec3(f64::from(at) * 500.0, 0.0, 0.0), 1.0, if is_loud(at) { 0.3 } else { 0.02 });
        assert!(sim.wake_bytes(water) <= 1 << 16);
    }
    assert!(sim.wake_bytes(water) > 1 << 15);
    (0..800).filter(|&at| is_loud(at)).for_each(|at| near(sim.height(f64::from(at) * 500.0, 0.0), 0.3, 1e-3));
}

/// So the index and the discs of the trains miss nothing.
#[test]
fn many_splashes_are_the_sum_of_each() {
    let (mut random, (all, water)) = (Random(3), Sim::rippling(Way::Host));
    let points: Vec<_> = (0..300).map(|_| random.within(dvec3(90.0, 0.0, 90.0))).collect();
    let mut sums = vec![0.0; points.len()];
    for at in 0..150 {
        let (place, radius, (one, own)) =
            (random.within(dvec3(80.0, 0.0, 80.0)), random.size(0.1, 3.0), Sim::rippling(Way::Host));
        for (sim, water) in [(&all, water), (&one, own)] {
            sim.set_time(f64::from(at) * 0.05);
            sim.splash(water, place, radius as f32, 0.2 * radius as f32);
        }
        one.set_time(8.0);
        sums.iter_mut().zip(one.samples(&points)).for_each(|(sum, sample)| *sum += f64::from(sample.depth));
    }
    let foreseen: Vec<_> = points.iter().map(|&point| all.sample_at(point, 8.0)).collect();
    all.set_time(8.0);
    assert_eq!(all.samples(&points), foreseen);
    assert!(rms(sums.iter().copied()) > 0.01);
    sums.into_iter().zip(foreseen).for_each(|(sum, sample)| near(sample.depth, sum, 2e-4));
}

#[test]
fn a_splash_drags_at_a_sheet() {
    let (sim, water) = Sim::rippling(Way::Host);
    let (positions, masses) =
        ([narrow(0.0, -0.1, 0.0), narrow(0.5, -0.1, 0.0), narrow(0.0, -0.1, 0.5)], [1.0; 3]);
    let (still, indices) = ([m3Vec3::default(); 3], [0, 1, 2]);
    let cloth = m3ClothState {
        origin: dvec3(4.0, 0.0, 0.0).into(),
        positions: positions.as_ptr(),
        velocities: still.as_ptr(),
        masses: masses.as_ptr(),
        indices: indices.as_ptr(),
        vertex_count: 3,
        triangle_count: 1,
        ..m3DefaultClothState()
    };
    let drag = || unsafe {
        let (mut scratch, mut forces, mut report) =
            std::mem::zeroed::<([m3ClothScratch; 3], [m3Vec3; 3], m3FluidReport)>();
        let def = m3DefaultFluidForcesDef();
        ok(m3World_ComputeClothForces(
            sim.world,
            &cloth,
            &def,
            0.0,
            scratch.as_mut_ptr(),
            forces.as_mut_ptr(),
            &mut report,
        ));
        wide(report.drag).length()
    };
    assert_eq!(drag(), 0.0);
    sim.splash(water, DVec3::ZERO, 1.0, 0.5);
    sim.set_time(3.0);
    assert!(drag() > 0.1, "{}", drag());
}

#[test]
fn bad_splashes_are_refused_with_their_cause() {
    let (sim, water) = Sim::rippling(Way::Host);
    let plain = sim.water(pool(dvec3(0.0, 9.0, 0.0), DVec3::ONE));
    let hash = unsafe { m3World_Hash(sim.world) };
    for (water, x, radius, height, word) in [
        (plain, 0.0, 1.0, 0.1, "wakes"),
        (water, f64::NAN, 1.0, 0.1, "position"),
        (water, 0.0, 0.0, 0.1, "radius"),
        (water, 0.0, 1.0, f32::INFINITY, "height"),
    ] {
        assert_ne!(
            unsafe { m3Water_AddSplash(sim.world, water, dvec3(x, 0.0, 0.0).into(), radius, height) },
            m3_success
        );
        assert!(last_error().contains(word), "{}", last_error());
    }
    assert_eq!(unsafe { m3World_Hash(sim.world) }, hash);
    for (radius, height) in [(0.02, 1e4), (1e4, 1e4), (1e4, -1e-30)] {
        sim.splash(water, DVec3::ZERO, radius, height);
        assert!(
            [0.0, 0.01, 3.0].iter().all(|&time| wide(sim.sample_at(DVec3::ZERO, time).velocity).is_finite())
        );
    }
}

//! A ray stops at the first open surface that it passes through.

use m3_water::*;

use crate::{outlines::half_circle, support::*, waves::crossing_waves};

fn cast(sim: &Sim, origin: DVec3, translation: DVec3) -> m3WaterHit {
    let mut hit = m3WaterHit::default();
    ok(unsafe { m3World_CastWaterRay(sim.world, origin.into(), translation.into(), &mut hit) });
    hit
}

#[test]
fn a_ray_hits_a_pool_from_either_side_but_not_through_its_wall() {
    let sim = Sim::new(Way::World);
    let water = sim.water(pool(DVec3::Y, DVec3::splat(4.0)));
    let (down, up) =
        (cast(&sim, dvec3(-2.0, 4.0, 0.0), dvec3(4.0, -4.0, 0.0)), cast(&sim, DVec3::ZERO, DVec3::Y * 1e9));
    near_vector(down.point, dvec3(1.0, 1.0, 0.0), 1e-4);
    near(down.fraction, 0.75, 1e-5);
    near_vector(up.point, DVec3::Y, 1e-4);
    assert!(down.water == water && !down.from_below && up.from_below && up.normal == DVec3::Y.into());
    for (origin, translation) in
        [(DVec3::X * -9.0, DVec3::X * 20.0), (DVec3::Y * 4.0, DVec3::NEG_Y), (DVec3::Y, DVec3::ZERO)]
    {
        assert_eq!(cast(&sim, origin, translation), m3WaterHit::default());
    }
}

#[test]
fn a_grazing_ray_stops_at_the_first_crest() {
    let (mut random, sim, mut hits) = (Random(10), Sim::new(Way::World), 0);
    sim.water(sea(&crossing_waves(&mut random, 6, 0.6)));
    for _ in 0..40 {
        let (origin, translation) = (
            random.within(dvec3(99.0, 0.0, 99.0)) + DVec3::Y * 4.0,
            random.within(dvec3(150.0, 1.0, 150.0)) - DVec3::Y * 4.0,
        );
        let hit = cast(&sim, origin, translation);
        let end = if hit.hit { f64::from(hit.fraction) } else { 1.0 };
        let path: Vec<_> =
            (0..2000).map(|step| origin + translation * end * f64::from(step) / 2000.0).collect();
        assert!(sim.samples(&path).iter().all(|sample| sample.depth < 0.03));
        near(sim.sample(hit.point.into()).depth * f32::from(hit.hit), 0.0, 1e-3);
        hits += usize::from(hit.hit);
    }
    assert!(hits > 20);
    assert!(!cast(&sim, DVec3::Y * 20.0, DVec3::X * 1e18).hit);
}

#[test]
fn a_ray_finds_a_sloping_river_and_a_geysers_jet() {
    let sim = Sim::new(Way::World);
    sim.water(river(&half_circle(8.0)));
    near_vector(
        cast(&sim, dvec3(0.0, 6.0, 0.0), dvec3(0.0, -20.0, 40.0)).point,
        dvec3(0.0, -4.0, 20.0),
        0.01,
    );
    assert!(!cast(&sim, dvec3(0.0, 6.0, 10.0), DVec3::NEG_Y * 50.0).hit);
    let volume = sim.create(m3CreateWaterVolume, &m3DefaultWaterVolumeDef());
    let position = dvec3(0.5, 1.0, 0.5).into();
    sim.create(
        m3CreateCurrent,
        &m3CurrentDef { r#type: m3_geyser, position, radius: 0.4, ..m3DefaultCurrentDef() },
    );
    let hit = cast(&sim, dvec3(-5.0, 2.0, 0.5), DVec3::X * 10.0);
    assert_eq!(hit.water_volume, volume);
    near(hit.point.x, 0.2, 1e-3);
}

#[test]
fn a_surface_in_a_dry_region_or_under_other_water_is_passed_through() {
    let sim = Sim::new(Way::World);
    sim.water(m3DefaultWaterDef());
    sim.water(pool(DVec3::NEG_Y * 5.0, DVec3::splat(4.0)));
    assert!(cast(&sim, DVec3::Y, DVec3::NEG_Y * 20.0).hit);
    sim.create(m3CreateDryRegion, &m3DefaultDryRegionDef());
    assert_near(cast(&sim, DVec3::Y, DVec3::NEG_Y * 20.0).point.y, -0.5, 1e-4, "the region's floor");
    assert!(!cast(&sim, DVec3::NEG_Y, DVec3::NEG_Y * 20.0).hit);
}

//! A proposed loading floats its hull level, and rights it from a large heel. The forces of the water are the judge.

use std::{f64::consts::PI, result::Result};

use glam::{DMat3, DQuat, DVec3};
use m3_water::*;

use crate::{common::last_error, meshes::*, reference::root, scene::*};

pub fn propose(
    scene: &Scene,
    floater: m3FloaterId,
    change: impl FnOnce(&mut m3LoadingDef),
) -> Result<m3Loading, Refusal> {
    let mut def = m3DefaultLoadingDef();
    change(&mut def);
    let mut loading = m3Loading { mass: 7.0, ..m3Loading::default() };
    let result = unsafe { m3Floater_ProposeLoading(scene.0, floater, &def, &mut loading) };
    if result == m3_success {
        return Ok(loading);
    }
    assert_eq!(loading, m3Loading::default());
    Err((result, last_error()))
}

/// In fresh water, with y up.
pub fn assert_floats_upright(scene: &Scene, floater: m3FloaterId, loading: &m3Loading, name: &str) {
    let info = scene.info(floater);
    let size = DVec3::from(info.upper_bound).distance(info.lower_bound.into());
    let center = DVec3::from(loading.center);
    let volume = f64::from(loading.mass) / 1000.0;
    let (displaced, buoyancy) = scene.displacement(floater, DVec3::Y, loading.waterline.into());
    assert_near(displaced, volume, 1e-3 * volume, name);
    assert_near((buoyancy - center).with_y(0.0).length(), 0.0, 1e-4 * size, name);
    assert!(loading.center.y > info.lower_bound.y + 0.25 * loading.draft, "{name}: {loading:?}");

    // Without a memory, the water would fill a hollow whose rim is under.
    let mut dry = m3FloaterMemory::default();
    let mut report = m3FluidReport::default();
    let mut state = m3FloaterState { floater, ..m3DefaultFloaterState() };
    state.position.y = 2.0 * size;
    assert_eq!(
        unsafe { m3World_ComputeFluidForces(scene.0, &state, &mut dry, 1, 0.1, &mut report) },
        m3_success
    );
    let righting_arm = |side: DVec3, degrees: f64| {
        let rotation = DQuat::from_axis_angle(DVec3::Y.cross(side), degrees.to_radians());
        let at = |depth: f64| {
            let position = (DVec3::NEG_Y * depth - rotation * center).into();
            let state = m3FloaterState { position, rotation: rotation.as_quat().into(), ..state };
            let mut report = m3FluidReport::default();
            unsafe { m3World_ComputeFluidForces(scene.0, &state, &mut dry.clone(), 1, 0.0, &mut report) };
            report
        };
        let depth = root(-size, size, |depth| f64::from(at(depth).submerged_volume) - volume);
        DVec3::from(at(depth).center_of_buoyancy).dot(side)
    };
    let forward = DVec3::from(loading.forward);
    let across = forward.cross(DVec3::Y);
    for (side, height) in
        [(across, loading.roll_metacentric_height), (forward, loading.pitch_metacentric_height)]
    {
        let tilt = 0.2;
        let slope = (righting_arm(side, tilt) + righting_arm(-side, tilt)) / 2.0 / tilt.to_radians();
        assert_near(height, slope, 0.05 * slope, name);
        for degrees in [-60.0, -45.0, -25.0, -5.0, 5.0, 25.0, 45.0, 60.0] {
            assert!(righting_arm(side, degrees) * degrees > 0.0, "{name} at {degrees} degrees: {loading:?}");
        }
    }
}

/// Round-bilged, of unit length, depth and beam, with a transom at -x and no deck.
fn launch() -> Soup {
    surface(12, 10, |along, round| {
        let fullness = 1.0 - 0.98 * along * along * along;
        let (sin, cos) = (PI * round).sin_cos();
        DVec3::new(along - 0.5, -sin * (0.6 + 0.4 * fullness), 0.5 * fullness * cos)
    })
}

fn block(size: DVec3) -> Part {
    Part::new(m3_boxPart).with(|def| def.half_extents = (size / 2.0).into())
}

/// 4 x 0.6 x 1.5 m, with its origin in its bottom.
fn punt() -> Vec<Part> {
    let walls = [-1.0, 1.0].map(|side| {
        [
            block(DVec3::new(4.0, 0.6, 0.05)).at(DVec3::new(0.0, 0.3, 0.725 * side)),
            block(DVec3::new(0.05, 0.6, 1.5)).at(DVec3::new(1.975 * side, 0.3, 0.0)),
        ]
    });
    [walls.concat(), vec![block(DVec3::new(4.0, 0.05, 1.5)).at(DVec3::Y * 0.025)]].concat()
}

#[test]
fn hulls_of_any_proportions_float_level_and_right_themselves() {
    let scene = Scene::new().with_water(1000.0);
    let mut random = Random(15);
    for round in 0..6 {
        let length = random.between(1.0, 60.0);
        let size = DVec3::new(1.0, random.between(0.08, 0.3), random.between(0.12, 0.45)) * length;
        let hull = |scale| Part::points(m3_convexPart, launch().into_iter().flatten()).scaled(scale);
        let float = |side: f64| hull(size.with_z(0.08 * length)).at(DVec3::Z * side * 0.45 * length);
        let hulls = [
            ("box", vec![block(size)], false),
            ("cube", vec![block(DVec3::splat(length))], false),
            ("launch", vec![hull(size)], true),
            ("catamaran", vec![float(-1.0), float(1.0)], true),
            ("tall and narrow", vec![hull(size * DVec3::new(1.0, 3.0, 0.3))], true),
        ];
        for (kind, parts, has_bow) in hulls {
            let name = format!("{kind} {round}");
            let turn = DQuat::from_rotation_y(random.between(-PI, PI));
            let shift = random.vector(-0.2, 0.2) * length;
            let placed = |part: Part| {
                let position = turn * DVec3::from(part.def.position) + shift;
                part.turned(turn).at(position)
            };
            let floater = scene.floater(&parts.into_iter().map(placed).collect::<Vec<_>>());
            let mass =
                (round % 2 == 1).then(|| random.between(100.0, 800.0) as f32 * scene.info(floater).volume);
            let loading = propose(&scene, floater, |def| def.mass = mass.unwrap_or(0.0)).unwrap();
            assert_floats_upright(&scene, floater, &loading, &name);
            assert!(
                !has_bow || DVec3::from(loading.forward).dot(turn * DVec3::X) > 0.999,
                "{name}: {loading:?}"
            );
        }
    }
}

#[test]
fn a_barge_has_the_textbook_figures_whichever_way_is_up() {
    let scene = Scene::with_gravity(DVec3::NEG_Z);
    let floater = scene.floater(&[block(DVec3::new(10.0, 4.0, 2.0))]);
    let loading = propose(&scene, floater, |def| (def.draft, def.density) = (0.8, 1025.0)).unwrap();
    assert_near(loading.mass, 1025.0 * 10.0 * 4.0 * 0.8, 0.01, "mass");
    assert_near(loading.waterline, -0.2, 1e-6, "waterline");
    // GM = T / 2 + B^2 / 12 T - KG.
    let height = 1.0 + f64::from(loading.center.z);
    assert_near(loading.roll_metacentric_height, 0.4 + 16.0 / 9.6 - height, 1e-5, "roll");
    assert_near(loading.pitch_metacentric_height, 0.4 + 100.0 / 9.6 - height, 1e-5, "pitch");

    let on_edge = propose(&scene, floater, |def| def.up = DVec3::new(0.0, -3.0, 0.0).into()).unwrap();
    assert_near(on_edge.draft, 0.3 * 4.0, 1e-5, "draft on edge");
    assert!(on_edge.center.y > 0.0 && on_edge.roll_metacentric_height >= 0.199, "{on_edge:?}");
}

#[test]
fn a_ship_gets_the_radii_of_gyration_of_one() {
    let scene = Scene::new();
    let hull = Part::points(m3_convexPart, launch().into_iter().flatten());
    let loading =
        propose(&scene, scene.floater(&[hull.scaled(DVec3::new(100.0, 10.0, 15.0))]), |_| ()).unwrap();
    let inertia =
        DMat3::from_cols(loading.inertia.cx.into(), loading.inertia.cy.into(), loading.inertia.cz.into());
    let radii = (inertia.diagonal() / f64::from(loading.mass)).map(f64::sqrt);
    assert_near(radii.x / 15.0, 0.35, 0.06, "roll");
    assert_near(radii.y / 100.0, 0.25, 0.03, "yaw");
    assert_near(radii.z / 100.0, 0.25, 0.03, "pitch");
}

#[test]
fn an_open_boat_counts_with_its_hollow_dry_and_keeps_its_rim_out() {
    let scene = Scene::new().with_water(1000.0);
    let floater = scene.floater(&punt());
    let loading = propose(&scene, floater, |_| ()).unwrap();
    assert_near(loading.mass, 0.3 * 3600.0, 0.5, "mass");
    assert_floats_upright(&scene, floater, &loading, "punt");
    assert!(
        propose(&scene, floater, |def| def.draft = 0.61).unwrap_err().1.contains("rim is under water at 0.6")
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let scene = Scene::new();
    let floater = scene.floater(&[block(DVec3::ONE)]);
    let refuses = |floater, change: fn(&mut m3LoadingDef), cause: &str| {
        let (code, message) = propose(&scene, floater, change).unwrap_err();
        assert!(code == m3_errorInvalid && message.contains(cause), "no {cause:?} in {message}");
    };
    refuses(floater, |def| def.draft = 1.0, "top is under water at 1 m");
    refuses(floater, |def| def.mass = 1001.0, "top is under water at 1000 kg");
    refuses(floater, |def| def.draft = -1.0, "draft is -1");
    refuses(floater, |def| def.mass = 1e-20, "too small");
    refuses(floater, |def| def.density = 0.0, "density is 0");
    refuses(floater, |def| def.up.x = f32::NAN, "up is");
    refuses(floater, |def| (def.draft, def.mass) = (0.5, 500.0), "not both");
    refuses(floater, |def| def.internal_value = 0, "m3DefaultLoadingDef");
    let sheet = scene.floater(&[Part::points(m3_sheetPart, DVec3::AXES)]);
    refuses(sheet, |_| (), "all sheets");
}

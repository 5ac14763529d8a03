//! A baked hull comes back as it was, in this release and later ones, and damaged bytes are refused.

use std::result::Result;

use glam::DVec3;
use m3_water::*;

use crate::{meshes::*, primitives::solids, repairs::panels, scene::*, unions::*};

/// An open cube, 2 m each way, beside a sheet of 1 m2.
const FORMAT_1: &[u8] = include_bytes!("format1.m3hull");
/// A boat of five boxes, 4 x 0.6 x 1.5 m and 5 cm thick.
const FORMAT_2: &[u8] = include_bytes!("format2.m3hull");

fn bake(scene: &Scene, floater: m3FloaterId) -> Vec<u8> {
    let size = unsafe { m3Floater_GetBakedSize(scene.0, floater) };
    let (mut bytes, mut written) = (vec![0u8; size as usize], -1);
    for (capacity, expected) in [(size - 1, (m3_errorCapacity, 0)), (size, (m3_success, size))] {
        let result =
            unsafe { m3Floater_Bake(scene.0, floater, bytes.as_mut_ptr().cast(), capacity, &mut written) };
        assert_eq!((result, written), expected);
    }
    bytes
}

fn load(scene: &Scene, bytes: &[u8]) -> Result<m3FloaterId, Refusal> {
    scene.try_floater(&[], |def| {
        (def.baked_hull, def.baked_hull_size) = (bytes.as_ptr().cast(), bytes.len() as i32)
    })
}

#[test]
fn a_baked_hull_gives_the_same_bits() {
    let (studio, game) = (Scene::new().with_water(1000.0), Scene::new().with_water(1000.0));
    let recipes = solids().into_iter().map(|solid| vec![solid.0]).chain([jumble(5, 1.0, &mut Random(1))]);
    for parts in recipes {
        let built = studio.floater(&parts);
        let loaded = load(&game, &bake(&studio, built)).unwrap();
        assert_eq!(game.info(loaded), studio.info(built));
        let normal = DVec3::ONE.normalize();
        assert_eq!(game.displacement(loaded, normal, 0.4), studio.displacement(built, normal, 0.4));
    }
}

#[test]
fn a_baked_round_hull_keeps_its_true_depth_and_a_forged_outline_is_refused() {
    let scene = Scene::new().with_water(1000.0);
    let log = Part::new(m3_cylinderPart).with(|def| (def.radius, def.half_height) = (1.0, 2.0));
    let baked = bake(&scene, scene.floater(&[log]));
    let other = Scene::new().with_water(1000.0);
    let lying = glam::DQuat::from_rotation_z(std::f64::consts::FRAC_PI_2);
    let report = other.report(load(&other, &baked).unwrap(), DVec3::ZERO, lying, DVec3::ZERO);
    assert_near(report.depth, 1.0, 1e-5, "depth");

    let outline = baked.len() - 4 - (4 + 5 * 24);
    let edits: [(usize, &[u8], &str); 3] =
        [(0, &[0], "no corners"), (0, &[3], "cut short"), (4, &f64::NAN.to_le_bytes(), "out of range")];
    for (at, edit, reason) in edits {
        let mut bytes = baked[..baked.len() - 4].to_vec();
        bytes[outline + at..][..edit.len()].copy_from_slice(edit);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let (code, message) = load(&scene, &bytes).unwrap_err();
        assert!(code == m3_errorFormat && message.contains(reason), "{message}");
    }
}

#[test]
fn bytes_of_format_1_still_open() {
    let scene = Scene::new();
    let info = scene.info(load(&scene, FORMAT_1).unwrap());
    assert_eq!(
        (info.volume, info.area, info.sheet_triangle_count, info.repairs.capped_holes),
        (8.0, 26.0, 2, 1)
    );
}

#[test]
fn bytes_of_format_2_still_open_with_their_hollow() {
    let scene = Scene::new().with_water(1000.0);
    let boat = load(&scene, FORMAT_2).unwrap();
    assert_near(scene.info(boat).hollow_volume, 3.9 * 0.55 * 1.4, 1e-3, "the hollow");
    assert_near(scene.displacement(boat, DVec3::Y, 0.3).0, 4.0 * 0.3 * 1.5, 1e-3, "afloat");
    assert_near(scene.displacement(boat, DVec3::Y, 1.0).0, 3.6 - 3.9 * 0.55 * 1.4, 1e-3, "sunk");
    assert_eq!(bake(&scene, boat), FORMAT_2);
}

#[test]
fn any_damage_is_refused() {
    let scene = Scene::new();
    let places = |baked: &'static [u8]| (0..baked.len()).map(move |at| (baked, at));
    for (baked, at) in places(FORMAT_1).chain(places(FORMAT_2)) {
        let mut bytes = baked.to_vec();
        bytes[at] ^= 1 << (at % 8);
        let expected = if (4..8).contains(&at) { m3_errorVersion } else { m3_errorFormat };
        assert_eq!(load(&scene, &bytes).unwrap_err().0, expected);
        assert_eq!(load(&scene, &baked[..at]).unwrap_err().0, m3_errorFormat);
    }
}

#[test]
fn a_good_checksum_does_not_excuse_a_bad_hull() {
    let scene = Scene::new();
    let (form, counts) = (8, 128);
    let (vertices, indices) = (counts + 8, counts + 8 + 8 * 24);
    let edits: [(usize, &[u8], &str); 7] = [
        (form, &[1], "not of the shape"),
        (form, &[9], "no known shape"),
        (counts, &[255; 8], "too many"),
        (vertices, &f64::NAN.to_le_bytes(), "out of range"),
        (vertices, &1e30f64.to_le_bytes(), "out of range"),
        (indices, &[8], "under vertexCount"),
        (indices, &[7], "not closed"),
    ];
    for (at, edit, reason) in edits {
        let mut bytes = FORMAT_1[..FORMAT_1.len() - 4].to_vec();
        bytes[at..][..edit.len()].copy_from_slice(edit);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let (code, message) = load(&scene, &bytes).unwrap_err();
        assert!(code == m3_errorFormat && message.contains(reason), "{message}");
    }
}

/// These guard determinism only: a deliberate change to the pipeline changes them.
#[test]
fn every_platform_builds_the_same_hulls() {
    let scene = Scene::new();
    let faults = Faults { holes: 0.02, flips: 0.5, doubles: 0.2, cracks: 0.5, crack_width: 1e-4 };
    let recipes = [
        solids().into_iter().map(|solid| solid.0).collect(),
        jumble(9, 1.0, &mut Random(1)),
        vec![Part::mesh(&spoiled(&torus(24, 0.3), faults, &mut Random(1)))],
        vec![Part::mesh(&panels())],
    ];
    let checksum = |bytes: Vec<u8>| u32::from_le_bytes(*bytes.last_chunk().unwrap());
    assert_eq!(
        recipes.map(|parts| checksum(bake(&scene, scene.floater(&parts)))),
        [3328588905, 3409456158, 2738179801, 2727201805]
    );
}

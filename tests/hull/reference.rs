//! Real meshes, with their faults, displace what an independent tool found. They are not ours to publish, so they
//! are read from the folder that `M3_REFERENCE_HULLS` names.

use std::{env, fs, io::Write, path::Path};

use glam::{DQuat, DVec3};

use serde_json::Value;

use crate::{
    loading::{assert_floats_upright, propose},
    meshes::*,
    scene::*,
};

/// The table of each mesh's volumes, and the error allowed as a share of the largest.
const HULLS: [(&str, &[&str], f64); 6] = [
    ("dtmb5415", SOLID, 0.002),
    ("wigley", SOLID, 0.002),
    ("kenney_speedboat", SOLID, 0.002),
    ("wamv", SOLID, 0.005),
    ("kenney_rowboat", SOLID, 0.005),
    ("kenney_pirate_ship", ENVELOPE, 0.05),
];
const SOLID: &[&str] = &["fixed_pivot", "constant_volume"];
const ENVELOPE: &[&str] = &["upright_outer_envelope"];

struct Reference {
    soup: Soup,
    facts: Value,
    up: DVec3,
}

/// The water is where `normal . p <= offset`.
struct Row {
    normal: DVec3,
    offset: f64,
    volume: f64,
    center: DVec3,
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn vector(value: &Value) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|axis| number(&value[axis])))
}

impl Reference {
    fn load(name: &str) -> Option<Self> {
        let Some(folder) = env::var_os("M3_REFERENCE_HULLS") else {
            // Past the harness's capture, so that it is seen.
            let _ = writeln!(std::io::stderr(), "skipped {name}: M3_REFERENCE_HULLS names no folder");
            return None;
        };
        let read =
            |extension| fs::read_to_string(Path::new(&folder).join(name).with_extension(extension)).unwrap();
        let (text, facts) = (read("obj"), serde_json::from_str::<Value>(&read("json")).unwrap());
        let rows = |tag| text.lines().filter_map(move |line| line.strip_prefix(tag));
        let three = |row: &str| -> [f64; 3] {
            let mut words = row.split_whitespace();
            [(); 3].map(|()| words.next().unwrap().parse().unwrap())
        };
        let vertices: Vec<_> = rows("v ").map(three).map(DVec3::from_array).collect();
        let soup = rows("f ").map(|row| three(row).map(|index| vertices[index as usize - 1])).collect();
        Some(Self { soup, up: if facts["up_axis"] == "+z" { DVec3::Z } else { DVec3::Y }, facts })
    }

    fn rows(&self, tables: &[&str]) -> Vec<Row> {
        let rows = tables.iter().flat_map(|&table| self.facts[table].as_array().unwrap());
        rows.map(|row| Row {
            normal: row.get("plane_normal").map_or(self.up, vector).normalize(),
            offset: number(row.get("plane_offset").unwrap_or(&row["level"])),
            volume: number(&row["volume"]),
            center: vector(&row["centre_of_buoyancy"]),
        })
        .collect()
    }
}

fn worst_error(rows: &[Row], displaced: impl Fn(&Row) -> f64) -> f64 {
    let largest = rows.iter().map(|row| row.volume).fold(0.0, f64::max);
    rows.iter().map(|row| (displaced(row) - row.volume).abs() / largest).fold(0.0, f64::max)
}

#[test]
fn real_meshes_displace_their_true_volume_however_they_were_exported() {
    let scene = Scene::new().with_water(1000.0);
    let tilt = DQuat::from_scaled_axis(DVec3::new(0.3, 1.1, -0.7));
    let mut failures = Vec::new();
    for (name, tables, tolerance) in HULLS {
        let Some(reference) = Reference::load(name) else { return };
        let (soup, rows) = (&reference.soup, reference.rows(tables));
        let far = DVec3::new(20.0, -7.0, 13.0)
            * soup.iter().flatten().map(|point| point.length()).fold(0.0, f64::max);
        let exports = [
            ("as given", Part::mesh(soup)),
            ("inside out", Part::mesh(&reversed(soup))),
            ("double-sided", Part::mesh(&double_sided(soup))),
            ("in centimetres", Part::mesh(&mapped(soup, |point| point * 100.0)).scaled(DVec3::splat(0.01))),
            ("mirrored", Part::mesh(&mapped(soup, |point| -point)).scaled(DVec3::NEG_ONE)),
            ("tilted", Part::mesh(&mapped(soup, |point| tilt * point)).turned(tilt.inverse())),
            ("far from the origin", Part::mesh(&mapped(soup, |point| point + far)).at(-far)),
            (
                "wound at random",
                Part::mesh(&spoiled(soup, Faults { flips: 0.5, ..Faults::default() }, &mut Random(1))),
            ),
            (
                "with pinholes",
                Part::mesh(&spoiled(soup, Faults { holes: 0.005, ..Faults::default() }, &mut Random(2))),
            ),
        ];
        for (export, part) in exports {
            let floater = scene.floater(&[part]);
            // The tables of a solid are of its material, and an open boat displaces more.
            let material = (tables == SOLID && scene.info(floater).hollow_volume > 0.0)
                .then(|| scene.triangles(floater));
            let error = worst_error(&rows, |row| match &material {
                Some(material) => displaced(material, row.normal, row.offset),
                None => scene.displacement(floater, row.normal, row.offset).0,
            });
            println!("{name} {export}: {:.3}%", 100.0 * error);
            failures.extend((error > tolerance).then_some((name, export, error)));
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn a_rowboat_displaces_its_outside_until_its_rim_is_under() {
    let Some(reference) = Reference::load("kenney_rowboat") else { return };
    let scene = Scene::new().with_water(1000.0);
    let floater = scene.floater(&[Part::mesh(&reference.soup)]);
    let displaced = |row: &Row| scene.displacement(floater, row.normal, row.offset).0;
    assert!(worst_error(&reference.rows(ENVELOPE), displaced) < 0.005);
    let mut on_its_side = reference.rows(SOLID);
    on_its_side.retain(|row| row.normal.y < 0.6 && row.volume > 140.0);
    assert!(!on_its_side.is_empty() && worst_error(&on_its_side, displaced) < 0.005);
}

#[test]
fn a_walled_ship_keeps_its_hold_dry_with_z_up() {
    let Some(reference) = Reference::load("kenney_pirate_ship") else { return };
    let scene = Scene::with_gravity(DVec3::NEG_Z * 9.81);
    let turn = DQuat::from_rotation_arc(DVec3::Y, DVec3::Z);
    let hull = scene.triangles(scene.floater(&[Part::mesh(&mapped(&reference.soup, |point| turn * point))]));
    assert!(worst_error(&reference.rows(ENVELOPE), |row| displaced(&hull, DVec3::Z, row.offset)) < 0.05);
}

#[test]
fn real_meshes_float_upright_and_level_with_the_proposed_loading() {
    for (name, ..) in HULLS {
        let Some(reference) = Reference::load(name) else { return };
        let turn = DQuat::from_rotation_arc(reference.up, DVec3::Y);
        let scene = Scene::new().with_water(1000.0);
        let floater = scene.floater(&[Part::mesh(&reference.soup).turned(turn)]);
        let loading = propose(&scene, floater, |_| ()).unwrap();
        println!("{name}: {loading:?}");
        assert_floats_upright(&scene, floater, &loading, name);
    }
}

/// Where a rising function is 0.
pub fn root(mut low: f64, mut high: f64, function: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..24 {
        let middle = (low + high) / 2.0;
        *(if function(middle) < 0.0 { &mut low } else { &mut high }) = middle;
    }
    low
}

#[test]
fn a_benchmark_warship_has_its_published_draft_and_righting_arms() {
    let Some(reference) = Reference::load("dtmb5415") else { return };
    let scene = Scene::new().with_water(1025.0);
    let floater = scene.floater_with(&[Part::mesh(&reference.soup)], |def| def.max_triangles = 4096);
    assert_eq!(scene.info(floater).triangle_count as usize, reference.soup.len());
    for row in reference.rows(SOLID) {
        let (volume, center) = scene.displacement(floater, row.normal, row.offset);
        assert_near(volume, row.volume, 1e-4 * row.volume, "volume");
        assert_near(center.distance(row.center), 0.0, 1e-4 * 142.0, "centre of buoyancy");
    }

    let (volume, gravity_center) = (8635e3 / 1025.0, DVec3::new(71.67, 0.0, 7.555));
    let level =
        |normal: DVec3| root(-50.0, 50.0, |offset| scene.displacement(floater, normal, offset).0 - volume);
    let lever = |normal: DVec3| {
        (scene.displacement(floater, normal, level(normal)).1 - gravity_center).reject_from(normal)
    };
    assert_near(level(DVec3::Z), 6.15, 0.03, "draft");
    for row in reference.facts["gz_curve"]["rows"].as_array().unwrap() {
        let (sin, cos) = number(&row["heel_deg"]).to_radians().sin_cos();
        let trimmed = |trim: f64| DVec3::new(-trim, sin, cos).normalize();
        let normal = trimmed(root(-0.05, 0.05, |trim| lever(trimmed(trim)).x));
        let arm = -lever(normal).dot(normal.cross(DVec3::X).normalize());
        assert_near(arm, number(&row["GZ_published"]), 0.03, "righting arm");
    }
}

//! The figures of a trial agree with each other, and with what mechanics allows.

use std::{f64::consts::TAU, fs};

use crate::{figure, floating::BOX, folder, refuses, report, save};

/// A wall-sided boat with a V bottom, 6 m by 2 m, whose bow is toward -z.
fn boat() -> String {
    let stations = [(3.0, 1.0, 0.0), (-1.0, 1.0, 0.0), (-2.2, 0.6, 0.08), (-3.0, 0.02, 0.5)];
    let rings = stations.map(|(z, half, keel): (f64, f64, f64)| {
        let chine = keel + 0.25 * half;
        let ring = [(0.0, keel), (half, chine), (half, 1.0), (-half, 1.0), (-half, chine)];
        ring.map(|(x, y)| format!("v {x} {y} {z}\n")).concat()
    });
    let panels = (1..=15).map(|at| {
        let next = if at % 5 == 0 { at - 4 } else { at + 1 };
        // The two sides mirror each other.
        let [a, b] = if (at - 1) % 5 < 2 { [at, next] } else { [next, at] };
        format!("f {a} {} {} {b}\n", a + 5, b + 5)
    });
    rings.concat() + &panels.collect::<String>() + "f 1 2 3 4 5\nf 20 19 18 17 16\n"
}

fn curve(csv: &str, name: &str) -> Vec<[f64; 2]> {
    let rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>());
    rows.filter(|row| row[0].starts_with(name)).map(|row| [2, 3].map(|at| row[at].parse().unwrap())).collect()
}

#[test]
fn a_boat_is_tried_in_one_command() {
    save("trial.obj", boat());
    let floated = report("trial.obj 2000");
    let report = report("sea_trials trial.obj --mass 2000 --thrust 1500 --svg trial.svg");
    let load = floated.lines().find_map(|line| line.strip_prefix("Mass: 2000 kg at (")).unwrap();
    // float_mesh leaves the hull's bow where it is, and must find the same centre.
    let along: f64 = load.split([',', ')']).nth(2).unwrap().trim().parse().unwrap();
    for text in ["Bow: -z", &format!(", {along}) in the file"), "it trims 0.0 degrees and heels 0.0"] {
        assert!(report.contains(text), "no {text:?} in\n{report}");
    }
    let between = |label, least: f64, most: f64| {
        assert!(
            (least..most).contains(&figure(&report, label)),
            "{label} is not {least} to {most} in\n{report}"
        );
    };
    // The propeller is pitched to leave about half of its thrust.
    let pitch_speed = figure(&report, "falling to 0 at");
    between("Top speed:", 0.4 * pitch_speed, 0.55 * pitch_speed);
    // The brake is at least the thrust and at most thrice it, on the mass and at most half as much water.
    let speed = figure(&report, "Top speed:");
    let reach = 2000.0 * speed * speed / 2.0 / 1500.0;
    between("Stopping distance:", reach / 3.0, 1.5 * reach);
    between("Turning circle:", 6.0, 60.0);
    // With no added mass it would be 2 pi sqrt(m / (rho g A)), and the waterplane is at most 12 m2.
    let dry_period = TAU * (2000.0_f64 / (9810.0 * 12.0)).sqrt();
    between("Heave period:", dry_period, 3.0 * dry_period);
    between("Roll period:", 0.8, 4.0);
    assert_eq!(fs::read_to_string(folder().join("trial.svg")).unwrap().matches("class='curve'").count(), 4);
}

#[test]
fn the_curves_come_as_csv() {
    save("curves.obj", boat());
    let csv = report("sea_trials curves.obj --draft 0.35 --pitch-speed 5 --bow -z --csv");
    assert!(csv.starts_with("curve,against,x,y\n"), "{csv}");
    let resistance = curve(&csv, "resistance");
    assert_eq!((resistance.len(), curve(&csv, "trim").len()), (16, 16));
    assert!(resistance[0][1] > 0.0 && resistance.is_sorted_by(|a, b| a[0] < b[0] && a[1] < b[1]), "{csv}");
    // A boat follows a long wave, and spans a short one.
    for motion in ["heave", "pitch"] {
        let response = curve(&csv, motion);
        assert!(response[0][1] < 0.4 && (response[response.len() - 1][1] - 1.0).abs() < 0.2, "{csv}");
    }
}

#[test]
fn a_trial_that_cannot_be_run_says_why() {
    save("untried.obj", BOX);
    refuses("sea_trials untried.obj --mass 9000", "top is under water at 8000 kg");
    refuses("sea_trials untried.obj --bow y", "--bow must be level");
    refuses("sea_trials untried.obj --thrust 0", "above 0");
    refuses("sea_trials untried.obj --center 2,3,1.2", "capsizes at rest");
    refuses("sea_trials absent.obj", "absent.obj");
}

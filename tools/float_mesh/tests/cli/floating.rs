use crate::{figure, prints, refuses, report, save};

/// 4 m along x, 1 m along y and 2 m along z.
pub const BOX: &str = "v 0 0 0\nv 4 0 0\nv 4 0 2\nv 0 0 2\nv 0 1 0\nv 4 1 0\nv 4 1 2\nv 0 1 2\n\
                   f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n";

#[track_caller]
fn assert_figure(report: &str, label: &str, expected: f64, tolerance: f64) {
    assert!((figure(report, label) - expected).abs() < tolerance, "{label} is not {expected} in\n{report}");
}

#[test]
fn the_wigley_hull_floats_level_at_its_design_draft() {
    let report = report("");
    assert_figure(&report, "Draft:", 0.625, 1e-3);
    assert_figure(&report, "Trim:", 0.0, 0.01);
    assert_figure(&report, "Heel:", 0.0, 0.01);
}

#[test]
fn a_box_has_the_righting_arm_of_a_wall_sided_ship() {
    save("box.obj", BOX);
    let report = report("box.obj --draft 0.5 --center 2,0.5,1");
    assert!(report.contains("Hull: 12 triangles, 8 m3, 28 m2\nMass: 4000 kg at (2.0000, 0.5000, 1.0000)"));
    assert_figure(&report, "Draft:", 0.5, 1e-4);
    // BM = B^2 / 12 T, GM = KB + BM - KG, and GZ = (GM + BM tan^2 / 2) sin.
    let radius = 4.0 / 6.0;
    let height = 0.25 + radius - 0.5;
    let heel = 20f64.to_radians();
    let arm = (height + radius * libm::tan(heel) * libm::tan(heel) / 2.0) * libm::sin(heel);
    assert_figure(&report, "Metacentric height:", height, 3e-4);
    assert_figure(&report, "\n          20", arm, 2e-4);
}

#[test]
fn a_box_on_edge_stays_upright_unless_it_is_given_a_high_centre() {
    save("edge.obj", BOX);
    for load in ["", "4000", "--draft 1.5"] {
        prints(&format!("edge.obj --up z {load}"), &["Trim: 0.00", "Heel: 0.00", "Metacentric height: 0.1"]);
    }
    prints("edge.obj --up z --center 2,0.5,1", &["Mass: 2400 kg", "unstable upright"]);
}

/// 4 x 0.6 x 1.5 m, and 5 cm thick.
fn open_boat() -> String {
    let rings = [(0.0, 0.0), (0.0, 0.6), (0.05, 0.6), (0.05, 0.05)].map(|(inset, y)| {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        corners.map(|(x, z)| format!("v {} {y} {}\n", x * (2.0 - inset), z * (0.75 - inset))).concat()
    });
    let walls = (1..=12).map(|at| {
        let next = if at % 4 == 0 { at - 3 } else { at + 1 };
        format!("f {at} {} {} {next}\n", at + 4, next + 4)
    });
    rings.concat() + &walls.collect::<String>() + "f 1 2 3 4\nf 16 15 14 13\n"
}

#[test]
fn an_open_boat_floats_dry_until_its_rim_is_under() {
    save("open.obj", open_boat());
    prints(
        "open.obj",
        &["open hollows, dry until the rim is under: 1", "Hollows: 3.003 m3", "Mass: 1080 kg"],
    );
    prints("open.obj 3300", &["Draft: 0.5500 m at the deepest point\n"]);
    refuses("open.obj 3700", "it sinks");
    // At half its depth, the rim goes under at a heel of atan(0.3 / 0.75), or 22 degrees.
    let open = report("open.obj 1800");
    let floods = |heel| open.lines().any(|line| line.trim().starts_with(heel) && line.contains("floods"));
    assert!(!floods("20 ") && floods("25 "), "{open}");
    let decked = report("open.obj --draft 0.3 --dry-cockpit");
    assert!(decked.contains("Draft: 0.3000") && !decked.contains("floods"), "{decked}");
}

#[test]
fn options_set_the_load_and_the_frame() {
    save("options.obj", BOX);
    prints("options.obj 2000", &["Draft: 0.2500"]);
    prints("--mass=2050 --density 1025 options.obj", &["Draft: 0.2500", "water of 1025 kg/m3"]);
    prints("options.obj --scale 0.5 --triangles=1e2 --dry-cockpit", &["1 m3, 7 m2"]);
    prints("options.obj 2000 --up -y", &["(-y is up)", "Waterline: y = 0.7500"]);
    prints("options.obj 4000 --up -z --center 2,0.5,1.9", &["1 m wide (y), 2 m high", "Draft: 1.0000"]);
    prints("options.obj 4000 --center -1,0,1", &["at (-1.0000, 0.0000, 1.0000)", "Trim: 7"]);
    prints("--help", &["z for STL and PLY"]);
}

#[test]
fn a_bad_option_is_named() {
    save("refused.obj", BOX);
    refuses("refused.obj 8000", "it sinks");
    refuses("refused.obj --scale 1e4", "--scale 0.001");
    refuses("refused.obj -5", "above 0");
    refuses("refused.obj --draft 1.5", "top is under water at 1 m");
    refuses("refused.obj 500 --draft 0.5", "cannot be used with");
    refuses("--mass nan", "above 0");
    refuses("--center 1,2", "three numbers");
    refuses("--up w", "x, y, z");
    refuses("--weight 3", "--weight");
}

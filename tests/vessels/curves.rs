//! Draws our curves beside the references, for the manual.

use crate::{
    hulls::*,
    planing::runabout,
    resistance::{TANKS, coefficient_of},
    seakeeping::{WIGLEY_RESPONSE, response},
};

/// OpenPlaning's resistance over weight and trim at each speed.
#[rustfmt::skip]
const SAVITSKY: [(f64, f64, f64); 10] = [
    (4.0, 0.097, 4.63), (5.0, 0.114, 5.33), (6.0, 0.127, 5.71), (7.0, 0.132, 5.63), (8.0, 0.133, 5.26),
    (10.0, 0.134, 4.32), (12.0, 0.142, 3.51), (15.0, 0.165, 2.64), (20.0, 0.234, 1.8), (25.0, 0.283, 1.33),
];

/// One of six, with axes from 0 to `most`.
fn chart(
    place: usize,
    titles: [&str; 2],
    most: (f64, f64),
    ours: &[(f64, f64)],
    theirs: &[(f64, f64)],
) -> String {
    let point = |&(x, y): &(f64, f64)| (50.0 + 250.0 * x / most.0, 190.0 - 150.0 * y / most.1);
    let mut svg = format!("<g transform='translate({} {})'>", place % 3 * 320, place / 3 * 240);
    svg += &format!(
        "<text x='50' y='24' font-weight='bold'>{}</text><text x='175' y='224' text-anchor='middle'>{}</text>",
        titles[0], titles[1]
    );
    for share in (0..=5).map(|tick| f64::from(tick) / 5.0) {
        let (x, y) = point(&(share * most.0, share * most.1));
        let [across, up] = [most.0, most.1].map(|most| (share * most * 100.0).round() / 100.0);
        svg += &format!(
            "<path d='M50 {y:.0}H300M{x:.0} 40V190' stroke='#ddd'/><text x='45' y='{:.0}' text-anchor='end'>{up}</text>",
            y + 4.0
        );
        svg += &format!("<text x='{x:.0}' y='205' text-anchor='middle'>{across}</text>");
    }
    let line: Vec<_> = ours.iter().map(point).map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    svg += &format!("<polyline points='{}' fill='none' stroke='#1f6fb2' stroke-width='2'/>", line.join(" "));
    svg.extend(
        theirs
            .iter()
            .map(point)
            .map(|(x, y)| format!("<circle cx='{x:.1}' cy='{y:.1}' r='3.5' fill='#d9541e'/>")),
    );
    svg + "</g>\n"
}

#[test]
#[ignore = "it rewrites docs/images/vessels.svg, and needs M3_REFERENCE_HULLS"]
fn draw() {
    let split = |rows: &[(f64, f64, f64)]| {
        [
            rows.iter().map(|row| (row.0, row.1)).collect::<Vec<_>>(),
            rows.iter().map(|row| (row.0, row.2)).collect(),
        ]
    };
    let mut sim = Sim::pool(Way::Host);
    let towed = |speed: f64| {
        sim.replace(on_a_carriage(runabout(), speed));
        (speed, tow(&mut sim, speed, 10.0) / (1500.0 * G), trim(&sim))
    };
    let planing = split(&(1..=25).map(f64::from).map(towed).collect::<Vec<_>>());
    let model = destroyer(1.0 / 24.824).unwrap();
    let destroyer: Vec<_> = (4..=24)
        .map(|at| 0.02 * f64::from(at))
        .map(|froude| (froude, 1e3 * coefficient_of(&model, froude)))
        .collect();
    let mut sim = Sim::new(Way::Host);
    let rocked = |length: f64| {
        let [heave, pitch] = response(&mut sim, &wigley(10.0, 2.0, 0.7), length);
        (length, heave, pitch)
    };
    let rocking = split(&(5..=32).map(|at| 1.25 * f64::from(at)).map(rocked).collect::<Vec<_>>());
    let [savitsky, capytaine] = [split(&SAVITSKY), split(&WIGLEY_RESPONSE)];
    let charts = [
        chart(
            0,
            ["Destroyer model: 1000 Ct", "Froude number"],
            (0.5, 10.0),
            &destroyer,
            &TANKS.map(|(x, y)| (x, 1e3 * y)),
        ),
        chart(1, ["Planing prism: resistance over weight", "m/s"], (25.0, 0.3), &planing[0], &savitsky[0]),
        chart(2, ["Planing prism: trim, degrees", "m/s"], (25.0, 7.5), &planing[1], &savitsky[1]),
        chart(
            3,
            ["Wigley hull: heave over amplitude", "wavelength, m"],
            (40.0, 1.25),
            &rocking[0],
            &capytaine[0],
        ),
        chart(
            4,
            ["Wigley hull: pitch over slope", "wavelength, m"],
            (40.0, 1.25),
            &rocking[1],
            &capytaine[1],
        ),
    ];
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 960 480' font-family='sans-serif' font-size='12'>\n\
         <rect width='960' height='480' fill='white'/>\n{}\
         <text x='690' y='340' fill='#1f6fb2'>Lines: the vessel model</text>\n\
         <text x='690' y='360' fill='#d9541e'>Dots: towing tanks, Savitsky, Capytaine</text>\n</svg>\n",
        charts.concat()
    );
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/vessels.svg"), svg).unwrap();
}

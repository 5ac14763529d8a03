//! The curves, as an SVG and as CSV.

use glam::DVec2;
use gpoint::GPoint;

use crate::{seakeeping::Response, towing::Reading};

/// In pixels: a chart, and the corners of its plot for the least and the greatest values.
const SIZE: DVec2 = DVec2::new(380.0, 300.0);
const ORIGIN: DVec2 = DVec2::new(64.0, 252.0);
const FAR_CORNER: DVec2 = DVec2::new(360.0, 40.0);
const COLOURS: [&str; 2] = ["#1f6fb2", "#c8501e"];

pub struct Chart {
    title: &'static str,
    /// What x is.
    against: &'static str,
    curves: Vec<Curve>,
}

struct Curve {
    name: &'static str,
    points: Vec<DVec2>,
}

pub fn charts(tows: &[Reading], responses: &[Response]) -> [Chart; 3] {
    let towed = |title, name, y: fn(&Reading) -> f64| {
        let points = tows.iter().map(|it| DVec2::new(it.speed, y(it))).collect();
        Chart { title, against: "speed (m/s)", curves: vec![Curve { name, points }] }
    };
    let in_waves = |name, y: fn(&Response) -> f64| Curve {
        name,
        points: responses.iter().map(|it| DVec2::new(it.wavelength, y(it))).collect(),
    };
    let motions =
        vec![in_waves("heave / amplitude", |it| it.heave), in_waves("pitch / slope", |it| it.pitch)];
    [
        towed("Resistance of the bare hull", "resistance (N)", |it| it.resistance),
        towed("Trim, bow up", "trim (degrees)", |it| it.trim.to_degrees()),
        Chart { title: "Response in head seas, at rest", against: "wavelength / length", curves: motions },
    ]
}

pub fn csv(charts: &[Chart]) -> String {
    let mut text = String::from("curve,against,x,y\n");
    for Chart { against, curves, .. } in charts {
        for Curve { name, points } in curves {
            text.extend(
                points.iter().map(|it| format!("{name},{against},{:.5},{:.5}\n", GPoint(it.x), GPoint(it.y))),
            );
        }
    }
    text
}

pub fn svg(charts: &[Chart]) -> String {
    let width = SIZE.x * charts.len() as f64;
    let mut text = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{0}' viewBox='0 0 {width} {0}' \
         font-family='sans-serif' font-size='12'>\n<rect width='100%' height='100%' fill='white'/>\n",
        SIZE.y
    );
    for (index, chart) in charts.iter().enumerate() {
        text += &format!("<g transform='translate({})'>\n{}</g>\n", SIZE.x * index as f64, chart.draw());
    }
    text + "</svg>\n"
}

impl Chart {
    fn draw(&self) -> String {
        let points = || self.curves.iter().flat_map(|curve| &curve.points);
        let [xs, ys] = [0, 1].map(|axis| ticks(points().map(|point| point[axis])));
        let least = DVec2::new(xs[0], ys[0]);
        let most = DVec2::new(xs[xs.len() - 1], ys[ys.len() - 1]);
        let place = |point: DVec2| ORIGIN + (point - least) / (most - least) * (FAR_CORNER - ORIGIN);

        let middle = ORIGIN.midpoint(FAR_CORNER).x;
        let mut text = label(DVec2::new(middle, 18.0), "text-anchor='middle' font-weight='bold'", self.title);
        text += &label(DVec2::new(middle, ORIGIN.y + 36.0), "text-anchor='middle'", self.against);
        for x in xs {
            let foot = place(least.with_x(x));
            text += &line(&[foot, foot.with_y(FAR_CORNER.y)], "stroke='#ddd'");
            text += &label(foot + DVec2::Y * 17.0, "text-anchor='middle'", &GPoint(x).to_string());
        }
        for y in ys {
            let side = place(least.with_y(y));
            text += &line(&[side, side.with_x(FAR_CORNER.x)], "stroke='#ddd'");
            text += &label(side + DVec2::new(-6.0, 4.0), "text-anchor='end'", &GPoint(y).to_string());
        }
        for (index, (curve, colour)) in self.curves.iter().zip(COLOURS).enumerate() {
            let pixels: Vec<_> = curve.points.iter().copied().map(place).collect();
            text += &line(&pixels, &format!("class='curve' stroke='{colour}' stroke-width='2'"));
            let key = DVec2::new(ORIGIN.x + 130.0 * index as f64, FAR_CORNER.y - 6.0);
            text += &label(key, &format!("fill='{colour}'"), curve.name);
        }
        text
    }
}

/// Round numbers that span 0 and the values.
fn ticks(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let [least, most] = values.fold([0.0, 1e-12], |[least, most], it| [it.min(least), it.max(most)]);
    let rough = (most - least) / 6.0;
    let decade = libm::exp10(libm::log10(rough).floor());
    let step = decade * [1.0, 2.0, 5.0].into_iter().find(|it| it * decade >= rough).unwrap_or(10.0);
    // A value that barely passes a tick does not earn another.
    let first = (least / step + 0.02).floor() as i32;
    let last = (most / step - 0.02).ceil() as i32;
    (first..=last).map(|index| f64::from(index) * step).collect()
}

fn label(at: DVec2, style: &str, words: &str) -> String {
    format!("<text x='{:.1}' y='{:.1}' {style}>{words}</text>\n", at.x, at.y)
}

fn line(points: &[DVec2], style: &str) -> String {
    let points: Vec<_> = points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
    format!("<polyline points='{}' fill='none' {style}/>\n", points.join(" "))
}

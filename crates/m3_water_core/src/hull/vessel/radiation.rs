//! Added mass and radiation damping, from the potential `phi` of each motion on the hull (Newman, Marine Hydrodynamics):
//!
//! ```text
//! 2 pi phi - integral phi dG/dn dA = -integral n G dA,   A + i B / w = -rho integral phi n dA
//! ```
//!
//! `phi` is constant on a panel, and the equation holds in the mean over each.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use super::{Matrix6, green::Green, panels::Panels, rankine};

pub struct Radiation<'a> {
    panels: &'a Panels,
    /// Of the surface, if there is one.
    level: f64,
    /// For each panel, the source and the dipole potentials of each other, with those of its image in the surface.
    rankine: Vec<DVec2>,
    /// The source potentials of the images alone.
    images: Vec<f64>,
}

impl<'a> Radiation<'a> {
    pub fn new(panels: &'a Panels, level: Option<f64>) -> Self {
        let count = panels.0.len();
        let mut all = Vec::with_capacity(count * count);
        let mut images = Vec::with_capacity(count * count);
        for (row, field) in panels.0.iter().enumerate() {
            let points = rankine::points_of(field);
            for source in &panels.0 {
                let mirrored = |level: f64| {
                    rankine::felt(source, field, &points, |point| point.with_y(2.0 * level - point.y))
                };
                let image = level.map_or(DVec2::ZERO, mirrored);
                all.push(rankine::felt(source, field, &points, |point| point) + image);
                images.push(image.x);
            }
            // From a point on it, a closed surface fills half the sky.
            let angle: f64 = all[row * count..].iter().map(|felt| felt.y).sum();
            all[row * count + row].y -= angle + TAU;
        }
        Self { panels, level: level.unwrap_or(0.0), rankine: all, images }
    }

    /// The added mass, and the damping over the frequency. At a wavenumber of 0 the surface is a wall.
    pub fn solve(&self, wavenumber: f64) -> [Matrix6; 2] {
        let panels = &self.panels.0;
        let count = panels.len();
        let green = (wavenumber > 0.0).then(|| Green::new(2.1 * wavenumber));
        let mut system = System::new(count);
        for (i, j) in (0..count).flat_map(|i| (0..=i).map(move |j| (i, j))) {
            let offset = (panels[j].center - panels[i].center).with_y(0.0);
            let depths = (2.0 * self.level - panels[i].center.y - panels[j].center.y).max(0.0);
            // The mean distance over a square, in the logarithm.
            let distance = if i == j { 0.447 * panels[i].area.sqrt() } else { offset.length() };
            let wave = green
                .as_ref()
                .map_or([DVec2::ZERO; 2], |it| it.at(wavenumber * distance, wavenumber * depths));
            self.add(&mut system, [i, j], wavenumber, wave, offset.normalize_or_zero());
            if i != j {
                self.add(&mut system, [j, i], wavenumber, wave, -offset.normalize_or_zero());
            }
        }
        system.solve();
        system.rows.map(|rows| {
            let mut sums = [[0.0; 6]; 6];
            for (panel, row) in panels.iter().zip(rows) {
                for (sums, normal) in sums.iter_mut().zip(panel.normals) {
                    sums.iter_mut()
                        .zip(&row[count..])
                        .for_each(|(sum, phi)| *sum -= phi * normal * panel.area);
                }
            }
            Matrix6::from_rows(&sums).without_noise()
        })
    }

    /// `heading` is the level direction from the field to the source.
    fn add(
        &self,
        system: &mut System,
        [field, source]: [usize; 2],
        k: f64,
        wave: [DVec2; 2],
        heading: DVec3,
    ) {
        let count = self.panels.0.len();
        let panel = &self.panels.0[source];
        let normal = panel.normal();
        let rankine = self.rankine[field * count + source];
        let image = self.images[field * count + source];
        let potential = DVec2::X * rankine.x + wave[0] * (2.0 * k * panel.area);
        let dipole = DVec2::X * (rankine.y + 2.0 * k * image * normal.y)
            + (wave[0] * normal.y + wave[1] * heading.dot(normal)) * (2.0 * k * k * panel.area);
        let own = if field == source { DVec2::X * TAU } else { DVec2::ZERO };
        for (part, rows) in system.rows.iter_mut().enumerate() {
            rows[field][source] = (own - dipole)[part];
            rows[field][count..]
                .iter_mut()
                .zip(panel.normals)
                .for_each(|(sum, n)| *sum -= potential[part] * n);
        }
    }
}

/// The real and the imaginary rows of a matrix, each followed by six right-hand sides.
struct System {
    rows: [Vec<Vec<f64>>; 2],
}

impl System {
    fn new(count: usize) -> Self {
        Self { rows: std::array::from_fn(|_| vec![vec![0.0; count + 6]; count]) }
    }

    fn entry(&self, row: usize, column: usize) -> DVec2 {
        DVec2::new(self.rows[0][row][column], self.rows[1][row][column])
    }

    /// Gauss's elimination, which leaves the solutions in place of the right-hand sides.
    fn solve(&mut self) {
        let count = self.rows[0].len();
        for pivot in 0..count {
            let size = |row: &usize| self.entry(*row, pivot).length_squared();
            let best = (pivot..count).max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or(pivot);
            self.rows.iter_mut().for_each(|rows| rows.swap(pivot, best));
            let head = self.entry(pivot, pivot);
            let inverse = head.with_y(-head.y) / head.length_squared().max(1e-24);
            for column in pivot..count + 6 {
                let scaled = self.entry(pivot, column).rotate(inverse);
                (self.rows[0][pivot][column], self.rows[1][pivot][column]) = scaled.into();
            }
            (pivot + 1..count).for_each(|row| self.eliminate(row, pivot, pivot + 1));
        }
        for pivot in (0..count).rev() {
            (0..pivot).for_each(|row| self.eliminate(row, pivot, count));
        }
    }

    /// From the column `first` on.
    fn eliminate(&mut self, row: usize, pivot: usize, first: usize) {
        let factor = self.entry(row, pivot);
        let [[real, pivot_real], [imaginary, pivot_imaginary]] =
            self.rows.each_mut().map(|rows| rows.get_disjoint_mut([row, pivot]).expect("they are two rows"));
        let own = real[first..].iter_mut().zip(&mut imaginary[first..]);
        for ((re, im), (a, b)) in own.zip(pivot_real[first..].iter().zip(&pivot_imaginary[first..])) {
            *re -= factor.x * a - factor.y * b;
            *im -= factor.x * b + factor.y * a;
        }
    }
}

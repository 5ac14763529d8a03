//! What the vessel model knows of a hull: its added mass, damping and resistance at several drafts.
//!
//! All of it is in the hull's own frame, in units of its size, and for water of density 1.

mod dice;
mod form;
mod frame;
mod green;
mod matrix;
mod michell;
mod panels;
mod radiation;
mod rankine;
mod sections;

use bytemuck::{Pod, Zeroable};
use glam::DVec3;
use serde::{Deserialize, Serialize};

pub use self::{
    form::Form,
    frame::Frame,
    matrix::Matrix6,
    michell::{FROUDE_NUMBERS, FROUDE_RANGE},
    sections::{STATIONS, Sections},
};
use self::{panels::Panels, radiation::Radiation};
use super::{Hull, Mesh, cut::Cut, mesh::area_normal, simplify};
use crate::base::{
    check::Check,
    error::{Error, Result},
};

/// The shares of its volume that a hull displaces at the drafts of the table. The last is deep under water.
const DISPLACEMENTS: [f32; 6] = [0.04, 0.12, 0.25, 0.5, 0.8, 1.0];
/// The wavenumbers of the table, over `Draft::wavenumber`.
pub const WAVENUMBERS: [f32; 5] = [0.0, 0.3, 0.62, 1.0, 1.5];
const MOST_TRIANGLES: usize = 768;
const GIVEN_LIMIT: f32 = 1e24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vessel {
    pub frame: Frame,
    /// Of the whole hull.
    pub volume: f32,
    /// Where its first and last sections are, along their axis.
    pub ends: [f32; 2],
    drafts: [Draft; DISPLACEMENTS.len()],
    /// A user's added mass and damping, in the body's frame and about its origin.
    pub given: Option<[Matrix6; 2]>,
}

/// The hull upright at one draft.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Draft {
    pub form: Form,
    /// The height of the centre of buoyancy.
    pub buoyancy_height: f32,
    /// The waterplane's area, and its second moments about its own centre for roll and for pitch.
    pub waterplane: [f32; 3],
    /// About that of the waves that it makes as it bobs.
    pub wavenumber: f32,
    /// At each of `WAVENUMBERS`. The damping is over the frequency.
    pub added_mass: [Matrix6; WAVENUMBERS.len()],
    pub damping: [Matrix6; WAVENUMBERS.len()],
    /// Over the weight displaced, at each Froude number of the distance between the ends.
    pub wave_resistance: [f32; FROUDE_NUMBERS],
}

impl Vessel {
    /// `None` for a hull of sheets alone. `up` is of unit length.
    pub fn solve(hull: &Hull, up: DVec3) -> Option<Self> {
        let hull = Some(hull.surface()).filter(|hull| hull.volume > 0.0)?;
        let frame = Frame::new(hull, up);
        let exact = hull.solid.clone().placed(frame.placement().inverse());
        let ends = sections::ends(&exact, &frame);
        let solid = simplify::solid(exact, MOST_TRIANGLES);
        let whole = Form::of(&solid.corners().collect::<Vec<_>>(), &frame, ends, 1.0);
        let draft = |share: f32| match share {
            1.0 => Draft::deep(&solid, whole),
            _ => Draft::afloat(&solid, level_of(&solid, share.into()), &frame, ends, &whole),
        };
        let volume = solid.volume() as f32;
        let vessel = Self { frame, volume, ends, drafts: DISPLACEMENTS.map(draft), given: None };
        vessel.validate().is_ok().then_some(vessel)
    }

    pub fn validate(&self) -> Result {
        let given = self.given.iter().flatten().flat_map(|matrix| matrix.0);
        let tables: &[f32] = bytemuck::cast_slice(&self.drafts);
        let is_form_sound = |draft: &Draft| {
            let shares: &[f32; 7] = bytemuck::cast_ref(&draft.form);
            shares.iter().all(|share| (0.0..=1.0).contains(share))
        };
        Check::new()
            .require(
                self.frame.is_sound()
                    && self.volume > 0.0
                    && self.ends[0] < self.ends[1]
                    && tables
                        .iter()
                        .chain(&self.ends)
                        .chain([&self.volume])
                        .all(|number| number.abs() < 1e12)
                    && self.drafts.iter().all(is_form_sound)
                    && given.into_iter().all(f32::is_finite),
                "its hydrodynamics are out of range",
            )
            .finish()
    }

    /// Takes a user's matrices, each as its rows.
    pub fn give(&mut self, given: Option<&[[[f32; 6]; 6]; 2]>) -> Result {
        let checked = |name: &str, rows: &[[f32; 6]; 6]| {
            let mut check = Check::new();
            rows.as_flattened().iter().for_each(|&entry| _ = check.within("an entry", entry, GIVEN_LIMIT));
            let symmetric = Matrix6::from_rows(&rows.map(|row| row.map(f64::from)));
            let sound = symmetric.semidefinite();
            check
                .require(sound.is_near(&symmetric), "it gives some motion a negative energy")
                .finish()
                .map(|()| sound)
                .map_err(|error| Error::new(error.code(), format!("{name}: {error}")))
        };
        self.given = given
            .map(|[added, damping]| {
                Ok::<_, Error>([checked("addedMass", added)?, checked("damping", damping)?])
            })
            .transpose()?;
        Ok(())
    }

    /// Whether it still serves a hull that has been edited.
    pub fn serves(&self, hull: &Hull) -> bool {
        let hull = hull.surface();
        let size = f64::from(self.frame.size);
        (hull.volume / (f64::from(self.volume) * size * size * size) - 1.0).abs() < 0.1
            && (hull.radius / self.frame.size - 1.0).abs() < 0.05
            && Frame::new(hull, self.frame.axes[1].as_dvec3()).center.distance(self.frame.center)
                < 0.05 * self.frame.size
    }

    /// With a share of its volume under. Under the least draft it is that draft, which stands for the share of it
    /// that is returned too.
    #[inline]
    pub fn draft_at(&self, share: f32) -> (Draft, f32) {
        (self.between(share, |draft| draft), (share / DISPLACEMENTS[0]).min(1.0))
    }

    #[inline]
    pub fn form_at(&self, share: f32) -> Form {
        self.between(share, |draft| &draft.form)
    }

    pub fn deep_added_mass(&self) -> &Matrix6 {
        &self.drafts[DISPLACEMENTS.len() - 1].added_mass[0]
    }

    #[inline]
    fn between<T: Pod>(&self, share: f32, part: impl Fn(&Draft) -> &T) -> T {
        let upper = DISPLACEMENTS[1..DISPLACEMENTS.len() - 1].iter().filter(|&&it| it < share).count() + 1;
        let span = DISPLACEMENTS[upper] - DISPLACEMENTS[upper - 1];
        let weight = ((share - DISPLACEMENTS[upper - 1]) / span).clamp(0.0, 1.0);
        let mut found = [*part(&self.drafts[upper - 1])];
        let deeper: &[f32] = bytemuck::cast_slice(std::slice::from_ref(part(&self.drafts[upper])));
        for (number, deeper) in bytemuck::cast_slice_mut::<_, f32>(&mut found).iter_mut().zip(deeper) {
            *number += (deeper - *number) * weight;
        }
        found[0]
    }
}

impl Draft {
    fn deep(solid: &Mesh, form: Form) -> Self {
        let panels = Panels::new(&solid.corners().collect::<Vec<_>>());
        let [added_mass, _] = Radiation::new(&panels, None).solve(0.0);
        Self {
            form,
            buoyancy_height: solid.centroid().y as f32,
            wavenumber: 1.0,
            added_mass: [added_mass.semidefinite(); _],
            ..Self::zeroed()
        }
    }

    fn afloat(solid: &Mesh, level: f64, frame: &Frame, ends: [f32; 2], whole: &Form) -> Self {
        let wet = wet_part(solid, level);
        let (volume, buoyancy_height) = displaced(&wet, level);
        let waterplane = waterplane(&wet);
        let panels = Panels::new(&wet);
        let radiation = Radiation::new(&panels, Some(level));
        let [slow, _] = radiation.solve(0.0);
        // At its own frequency a hull heaves with about this share of its added mass at none.
        let wavenumber = (waterplane[0] / (volume + 0.55 * f64::from(slow.0[1].max(0.0)))).max(1e-3);
        let solved = WAVENUMBERS.map(|share| match share {
            0.0 => [slow.semidefinite(), Matrix6::zeroed()],
            _ => radiation.solve(wavenumber * f64::from(share)),
        });
        let mut form = Form::of(&wet, frame, ends, 2.0);
        form.bluffness[1] = whole.bluffness[1];
        if !frame.is_spar {
            form.leave_out_transoms(&wet, ends);
        }
        let resistance = michell::resistance(&wet, level, (ends[1] - ends[0]).into(), waterplane[0]);
        Self {
            form,
            buoyancy_height: buoyancy_height as f32,
            waterplane: waterplane.map(|moment| moment as f32),
            wavenumber: wavenumber as f32,
            added_mass: solved.map(|[added_mass, _]| added_mass),
            damping: solved.map(|[_, damping]| damping),
            wave_resistance: resistance
                .map(|force| if frame.is_spar { 0.0 } else { (force / volume) as f32 }),
        }
    }
}

fn vector_area(corners: [DVec3; 3]) -> DVec3 {
    area_normal(corners) / 2.0
}

fn wet_part(solid: &Mesh, level: f64) -> Vec<[DVec3; 3]> {
    solid
        .corners()
        .flat_map(|corners| Cut::new(corners, corners.map(|corner| level - corner.y)).under)
        .collect()
}

/// The level at which a share of the solid's volume is under.
fn level_of(solid: &Mesh, share: f64) -> f64 {
    let wanted = share * solid.volume();
    let [mut low, mut high] = [-2.0, 2.0];
    for _ in 0..30 {
        let middle = f64::midpoint(low, high);
        *(if solid.volume_under(DVec3::Y, middle) < wanted { &mut low } else { &mut high }) = middle;
    }
    high
}

/// The volume, and the height of its centre.
fn displaced(wet: &[[DVec3; 3]], level: f64) -> (f64, f64) {
    let cones = wet.iter().map(|corners| corners.map(|corner| corner - DVec3::Y * level));
    let (volume, moment) = cones.fold((0.0, 0.0), |(volume, moment), [a, b, c]| {
        let own = a.dot(b.cross(c)) / 6.0;
        (volume + own, moment + own * (a.y + b.y + c.y) / 4.0)
    });
    (volume, level + moment / volume)
}

/// As `Draft::waterplane`. It is the shadow of the wet faces.
fn waterplane(wet: &[[DVec3; 3]]) -> [f64; 3] {
    let mut area = 0.0;
    let mut first = DVec3::ZERO;
    let mut second = DVec3::ZERO;
    for &[a, b, c] in wet {
        let shadow = -vector_area([a, b, c]).y;
        area += shadow;
        first += (a + b + c) * (shadow / 3.0);
        second += (a * a + b * b + c * c + (a + b + c) * (a + b + c)) * (shadow / 12.0);
    }
    let central = second - first * first / area.max(1e-30);
    [area, central.z, central.x]
}

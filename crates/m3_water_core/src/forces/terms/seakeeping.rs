//! A floating hull's added mass and damping depend on the frequency. Heave, roll and pitch each take theirs at their
//! own natural one, where it matters most:
//!
//! ```text
//! w^2 = C / (I + A(w))
//! ```
//!
//! `C` is the stiffness of buoyancy and `I` the body's inertia. Level motions take those of slow motion, and no damping.

use crate::{
    base::math::{Real, Spatial, Sym6, Twist},
    hull::vessel::{Draft, Matrix6, WAVENUMBERS},
};

/// Eddies damp roll and pitch by at least this times the frequency and the added inertia. It gives the 2 to 4% of
/// critical that ships have without bilge keels.
const EDDIES: f32 = 0.2;

/// Heave, roll or pitch, for water of density 1.
#[derive(Clone, Copy)]
pub struct Mode {
    /// A unit of it, as the tables take it.
    pub twist: Twist<f32>,
    /// Over gravity.
    pub stiffness: f32,
    pub inertia: f32,
}

#[derive(Clone, Copy)]
pub struct Tuned {
    /// The root of its added mass over that in slow motion.
    pub factor: f32,
    added_mass: f32,
    /// rad/s.
    frequency: f32,
    /// Its part of the damping matrix, as the tables take it.
    damping: Spatial<f32>,
}

impl Mode {
    /// `wavenumber` is the draft's, in 1/m.
    pub fn tune(&self, draft: &Draft, wavenumber: f32, gravity: f32) -> Tuned {
        let own = |matrix: &Matrix6| matrix.unpacked().apply(self.twist).dot(self.twist).max(0.0);
        let added = draft.added_mass.each_ref().map(own);
        let natural = |added: f32| self.stiffness.max(0.0) * (self.inertia + added).safe_inverse();
        let at =
            |(before, weight): (usize, f32)| added[before] + (added[before + 1] - added[before]) * weight;
        let guess = at(place_of(natural(added[WAVENUMBERS.len() / 2]) / wavenumber));
        let place @ (before, weight) = place_of(natural(guess) / wavenumber);
        let frequency = (natural(at(place)) * gravity).sqrt();
        let [low, high] = [before, before + 1].map(|index| draft.damping[index].unpacked().apply(self.twist));
        Tuned {
            factor: (at(place) * added[0].safe_inverse()).sqrt().min(3.0),
            added_mass: at(place),
            frequency,
            damping: (low + (high - low) * weight) * frequency,
        }
    }
}

/// The row of the table before a wavenumber, and the weight of the next.
fn place_of(share: f32) -> (usize, f32) {
    let before = WAVENUMBERS[1..WAVENUMBERS.len() - 1].iter().filter(|&&row| row < share).count();
    (before, ((share - WAVENUMBERS[before]) / (WAVENUMBERS[before + 1] - WAVENUMBERS[before])).held(0.0, 1.0))
}

/// `directions` measure heave, roll and pitch. The heave that roll and pitch bring with them is damped as heave is.
pub fn damping(modes: &[Mode; 3], tuned: &[Tuned; 3], directions: [Spatial<f32>; 3]) -> Sym6<f32> {
    let heave = tuned[0].damping.dot(modes[0].twist).max(0.0);
    let mut bobbing = directions[0];
    let mut matrix = Sym6::zero(0.0);
    for tilt in 1..3 {
        let Tuned { added_mass, frequency, damping, .. } = tuned[tilt];
        let own = damping.dot(modes[tilt].twist).max(EDDIES * frequency * added_mass);
        let most = (own * heave.safe_inverse()).sqrt();
        let arm = (tuned[0].damping.dot(modes[tilt].twist) * heave.safe_inverse()).held(-most, most);
        bobbing += directions[tilt] * arm;
        matrix += Sym6::outer(directions[tilt], (own - heave * arm * arm).max(0.0));
    }
    matrix + Sym6::outer(bobbing, heave)
}

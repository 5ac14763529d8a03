//! The lift of a hull, by slender-body theory (Munk 1924; Jones 1946; Zarnick 1978). A slice of water gains the momentum
//! `m w` as the hull passes through it, for a section's added mass `m` and its speed `w` across the flow. In an ideal
//! fluid it would give all that back toward the stern, and leave only the moment of `munk.rs`. Where the flow leaves a
//! section that shrinks, it does not:
//!
//! ```text
//! F = -s |U| w max(-dm, 0)
//! ```
//!
//! Sideways this is the hull's grip, and upward it is planing. A section that planes also gains mass as it sinks, which
//! is what keeps a fast boat from porpoising:
//!
//! ```text
//! F = -w dm/dt
//! ```

use std::f32::consts::{FRAC_PI_2, PI};

use crate::base::math::{Real, smoothstep};

/// `s` along a tail that stays under water. It is 1 at a transom, and sideways at the surface.
pub const SUBMERGED_SHARE: f32 = 0.5;

/// Water piles up beside a wedge that enters, to this many times its depth (Wagner 1932).
pub const PILE_UP: f32 = FRAC_PI_2;

/// A hull at the surface has at least this drag coefficient in a flow across it, however shallow its sections are
/// (Faltinsen, Sea Loads on Ships and Offshore Structures, chapter 6).
const CROSS_FLOW_DRAG: f32 = 0.6;

/// The wet part of a section.
#[derive(Clone, Copy)]
pub struct WetSection<F> {
    /// Of its lowest point.
    pub draft: F,
    pub area: F,
    /// Its shadows from under and from the side. A catamaran's count both hulls.
    pub beam: F,
    pub side: F,
    /// The beam that the piled-up water wets.
    pub piled_beam: F,
}

impl<F: Real> WetSection<F> {
    /// 1 when it is well under water, and 0 when it reaches the surface.
    #[inline(always)]
    pub fn cover(&self) -> F {
        ((self.draft - self.side) * self.side.safe_inverse()).times(2.0).held(0.0, 1.0)
    }

    /// For each unit of density and of length: sideways, and upward. At the surface the first is that of half an
    /// ellipse, with more for full bilges, and the second Wagner's.
    #[inline(always)]
    pub fn added_masses(&self) -> [F; 2] {
        let cover = self.cover();
        let height = self.draft.at_most(self.side);
        let hulls = (self.side * height.safe_inverse()).held(1.0, 8.0);
        let over_half = (hulls + hulls) * self.beam.safe_inverse();
        let bilges = (self.area - (self.beam * height).times(PI / 4.0)).positive_part();
        let sideways =
            (self.side * height).times(FRAC_PI_2) + bilges.times(1.5) * (height * over_half).held(0.0, 1.0);
        let rise = ((height - self.area * self.beam.safe_inverse()).times(2.0) * over_half).held(0.0, 1.0);
        let deadrise = rise / (rise * rise).times(0.28).plus(1.0);
        let wedge = (deadrise * (-cover).plus(1.0)).times(-0.5 / PI).plus(1.0) * self.piled_beam;
        [sideways * cover.times(-0.5).plus(1.0), (wedge * wedge).times(PI / 8.0) * cover.plus(1.0) / hulls]
    }
}

/// `w dm/dz` between two stations, where the mass has grown by `gained` with the flow. For a wedge `dm/dz` is `2 m / T`.
#[inline(always)]
pub fn slamming<F: Real>(mass: F, gained: F, draft: F, sinking: F, speed: f32, spacing: f32) -> F {
    (mass * sinking.positive_part() * draft.safe_inverse())
        .times(2.0 * spacing)
        .at_most(gained.positive_part().times(speed))
}

/// What the faces' own drag lacks of that, for each metre and (m/s)^2. `steepness` is their mean normal across the hull.
#[inline(always)]
pub fn cross_flow_drag<F: Real>(section: &WetSection<F>, steepness: F) -> F {
    (-(steepness * steepness)).plus(CROSS_FLOW_DRAG).positive_part()
        * section.side
        * section.cover().times(-0.5).plus(0.5)
}

/// The least that a hull at the surface sheds sideways in all, since the vortices from its bilges add to what its
/// sections do (Clarke, Gedling and Hine 1983). `area` is the mean of its sections'.
pub fn least_grip(draft: f32, area: f32) -> f32 {
    FRAC_PI_2 * (draft * draft + 0.4 * area)
}

/// How far a hull at the surface lifts as a planing one: it must be fast, with a dry transom that is a large share of
/// its section, and its bow must not be down. To a slow hull the surface is a wall, and trim gives no lift.
pub fn planing(froude: f32, dry_share: f32, trim: f32) -> f32 {
    smoothstep((froude - 0.25) / 0.45) * (1.5 * dry_share).min(1.0) * smoothstep(1.2 + trim / 0.05)
}

/// A body that is no harder to move across an axis than along it, as a ball or a cube, has no lift.
pub fn slenderness(along: f32, across: f32) -> f32 {
    ((across - along) * across.safe_inverse() / 0.8).held(0.0, 1.0)
}

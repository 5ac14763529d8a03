//! Finds the water and the wind at a body, if they are simple enough for the lanes.

use glam::Vec3;

use super::candidate::Candidate;
use crate::{
    base::ids::m3WaterId,
    forces::{
        lanes::Bathing,
        single::{FAR_BELOW, LOOK_AHEAD, travel},
        step::Ambient,
    },
    medium::{Medium, OpenWater, Reach, Setting},
};

/// The medium, with what is the same in it for every body of a call.
pub struct Surroundings<'r> {
    pub medium: &'r Medium,
    pub ambient: &'r Ambient,
    only_water: Option<OnlyWater>,
    only_wind: Option<Vec3>,
    pub has_water: bool,
}

pub struct OnlyWater {
    pub open: OpenWater,
    pub bathing: Bathing,
    pub is_level: bool,
}

/// How a body stands to the world's only water.
pub enum Standing {
    Dry,
    /// In or just over flat water, with its origin this deep.
    Afloat(f32),
    Unsure,
}

/// Where bodies of one size are surely `Standing::Dry`.
#[derive(Clone, Copy)]
pub struct Sky {
    open: OpenWater,
    /// The least height of a body at rest, and what each m/s adds to it.
    margin: f32,
    seconds: f32,
}

impl Sky {
    #[inline(always)]
    pub fn holds(&self, body: &Candidate<'_>) -> bool {
        self.margin + self.seconds * body.most_speed() < -self.open.depth_at(&body.state.position)
            && body.state.has_valid_position()
    }
}

pub enum Found {
    /// By any fluid.
    Untouched,
    /// With the depth of the body's origin.
    In(Bathing, f32),
}

impl<'r> Surroundings<'r> {
    pub fn new(medium: &'r Medium, ambient: &'r Ambient) -> Self {
        let only_water = medium.only_water().map(|(water, open)| {
            let bathing = Bathing::new(open.calm(water, 0.0), None);
            OnlyWater { open, bathing, is_level: bathing.is_level(ambient) }
        });
        Self { medium, ambient, only_water, only_wind: medium.only_wind(), has_water: medium.has_water() }
    }

    /// `None` unless the world has just one open water.
    #[inline(always)]
    pub fn standing(&self, body: &Candidate<'_>) -> Option<(&OnlyWater, Standing)> {
        let (only, position) = (self.only_water.as_ref()?, &body.state.position);
        let lowest = only.open.depth_at(position) + body.radius + only.open.crest;
        if lowest < 0.0 && lowest + body.travel(self.ambient) <= 0.0 && body.state.has_valid_position() {
            return Some((only, Standing::Dry));
        }
        let standing = match only.open.depth_of(position, body.radius) {
            Some(depth) if only.open.crest == 0.0 => Standing::Afloat(depth),
            None if only.open.misses(position, body.radius) => Standing::Dry,
            _ => Standing::Unsure,
        };
        Some((only, standing))
    }

    /// `None` unless the water is calm, far away or only gently waved.
    #[inline(never)]
    pub fn find(&self, body: &Candidate<'_>) -> Option<Found> {
        match self.standing(body) {
            Some((_, Standing::Dry)) => return self.in_air(body),
            Some((only, Standing::Afloat(depth))) => return Some(Found::In(only.bathing, depth)),
            Some((_, Standing::Unsure)) | None => {}
        }
        let reach = body.reach(self.ambient)?;
        match self.medium.setting(&reach) {
            Setting::Dry => self.in_air(body),
            Setting::Calm(calm) => Some(Found::In(Bathing::new(calm, None), calm.surface.depth)),
            Setting::Waves(water) => self.on_waves(body, &reach, water),
            Setting::Mixed => None,
        }
    }

    /// What `find` gives for a body at the surface of a flat, open water with no other near, but sooner.
    #[inline(always)]
    pub fn find_afloat(&self, body: &Candidate<'_>) -> Option<(Bathing, f32)> {
        let Reach { center, travel, .. } = body.reach(self.ambient)?;
        let (water, open) = self.medium.sole_water_near(center, body.radius + travel)?;
        let depth = open.depth_of(&body.state.position, body.radius)?;
        (open.crest == 0.0 && depth.abs() < body.radius)
            .then(|| (Bathing::new(open.calm(water, depth), None), depth))
    }

    /// `None` unless the world has just one open water.
    #[inline(always)]
    pub fn sky_for(&self, body: &Candidate<'_>) -> Option<Sky> {
        let (open, at_rest) = (self.only_water.as_ref()?.open, travel(0.0, self.ambient));
        let margin = 1.01 * (body.radius + open.crest + at_rest);
        Some(Sky { open, margin, seconds: 1.01 * LOOK_AHEAD * self.ambient.dt })
    }

    /// The air's drag on probes goes by the water under them, which must be looked for.
    #[inline(always)]
    fn in_air(&self, body: &Candidate<'_>) -> Option<Found> {
        if !body.feels_air(self.ambient) {
            return Some(Found::Untouched);
        }
        body.floater.probes.is_none().then(|| Found::In(Bathing::dry(self.ambient.up), FAR_BELOW))
    }

    /// Waves that are long beside a primitive act on it as a leaning plane.
    #[inline(never)]
    fn on_waves(&self, body: &Candidate<'_>, reach: &Reach<'_>, water: m3WaterId) -> Option<Found> {
        let tangent = self.medium.tangent(water, reach, body.block()?)?;
        Some(Found::In(Bathing::new(tangent.calm, Some(tangent.lean)), tangent.calm.surface.depth))
    }

    /// The wind, if the body feels it. `None` if that is uneven or gusts, or the body feels neither air nor water.
    #[inline(always)]
    pub fn wind_on(&self, body: &Candidate<'_>) -> Option<Option<Vec3>> {
        if !body.feels_air(self.ambient) {
            return body.feels_water().then_some(None);
        }
        self.only_wind.or_else(|| self.medium.steady_wind(&body.reach(self.ambient)?)).map(Some)
    }

    pub fn has_one_wind(&self) -> bool {
        self.only_wind.is_some()
    }
}

//! Proposes a mass, a centre of mass and an inertia that float a hull level and stable.
//!
//! The centre of mass G lies over the centre of buoyancy B. It is as high as the centre of the hull's volume, or as
//! much lower as these need, where M is the metacentre about the weakest axis and K is the keel:
//!
//! ```text
//! GM >= h = min(beam / 10, KM / 2)
//! GZ >= h sin(a) / 2     at each heel or trim a, up to 60 degrees
//! ```

mod wet_hull;

use glam::{DMat3, DVec3};

use self::wet_hull::{WetHull, least_axis, level_for, span};
use super::{Hull, Mesh, outer};
use crate::base::{
    check::Check,
    error::{Error, Result},
    limits::{M3_DENSITY_LIMIT, M3_MASS_LIMIT, M3_REGION_LIMIT},
    types::{m3Mat3, m3Vec3},
};

/// Of what a hull can displace before its deck or its rim is under. The rest is its reserve of buoyancy.
const DISPLACED_SHARE: f64 = 0.3;
const METACENTRIC_HEIGHT_IN_BEAMS: f64 = 0.1;
/// Degrees.
const HEELS: [f64; 6] = [10.0, 20.0, 30.0, 40.0, 50.0, 60.0];
/// A vessel's mass is in its sides more than its volume is. This is the factor on the variance across it.
const OUTBOARD: f64 = 1.3;

/// A load that floats a hull level and stable, in the body's frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3Loading {
    /// kg.
    pub mass: f32,
    /// The centre of mass, m.
    pub center: m3Vec3,
    /// About `center`, kg m2.
    pub inertia: m3Mat3,
    /// Of the waterline over the lowest point of the hull's solids, m.
    pub draft: f32,
    /// Of the waterline over the body's origin, m. Put the origin this far under the surface.
    pub waterline: f32,
    /// Of length 1, along the wet hull toward its finer end.
    pub forward: m3Vec3,
    /// GM in heel about `forward`, m.
    pub roll_metacentric_height: f32,
    /// GM in trim, m.
    pub pitch_metacentric_height: f32,
    /// Zero.
    pub reserved: [u32; 13],
}

/// The fields of `m3LoadingDef`.
pub struct Request {
    pub up: DVec3,
    pub density: f64,
    pub draft: f64,
    pub mass: f64,
}

impl Request {
    fn validate(&self) -> Result {
        Check::new()
            .vector("up", self.up, f32::MAX)
            .positive("density", self.density, M3_DENSITY_LIMIT)
            .between("draft", self.draft, 0.0, M3_REGION_LIMIT.into())
            .between("mass", self.mass, 0.0, M3_MASS_LIMIT.into())
            .require(self.draft == 0.0 || self.mass == 0.0, "give a draft or a mass, not both")
            .finish()
    }

    /// The height of the waterline along `up`.
    fn level(&self, hull: &Hull, up: DVec3) -> Result<f64> {
        let solid = &hull.surface().solid;
        let [keel, top] = span(solid.corners(), up);
        let rims = hull.hollows.iter().flat_map(|hollow| &hollow.rim.stations);
        let brim = rims.map(|station| station.position.dot(up)).fold(top, f64::min);
        let edge = if hull.hollows.is_empty() { "top" } else { "rim" };
        let most = solid.volume_under(up, brim) * self.density;
        if keel + self.draft >= brim && self.draft > 0.0 {
            let [draft, height] = [self.draft, brim - keel].map(|it| it as f32);
            let message = format!("draft is {draft}; the hull's {edge} is under water at {height} m");
            return Err(Error::invalid(message));
        }
        if self.mass >= most {
            let [mass, most] = [self.mass, most].map(|it| it as f32);
            return Err(Error::invalid(format!(
                "mass is {mass}; the hull's {edge} is under water at {most} kg"
            )));
        }
        let mass = if self.mass > 0.0 { self.mass } else { DISPLACED_SHARE * most };
        Ok(if self.draft > 0.0 { keel + self.draft } else { level_for(solid, up, mass / self.density) })
    }
}

/// `request.up` must not be 0.
pub fn propose(hull: &Hull, request: &Request) -> Result<m3Loading> {
    request.validate()?;
    let surface = hull.surface();
    Check::new().require(surface.volume > 0.0, "the hull is all sheets, so it displaces nothing").finish()?;
    let up = request.up.normalize();
    let level = request.level(hull, up)?;
    let wet = WetHull::new(&surface.solid, up, level);
    Check::new()
        .require(wet.volume > 1e-9 * surface.volume, "the draft or the mass is too small to wet the hull")
        .finish()?;

    let [keel, _] = wet.span(up);
    let forward = wet.forward();
    let across = forward.cross(up);
    let buoyancy = wet.center_of_buoyancy.dot(up);
    let moments = wet.waterplane().moments;
    // BM = I / V, for a tilt toward `side`.
    let metacenter = |side: DVec3| buoyancy + side.dot(moments * side) / wet.volume;
    let weakest = metacenter(least_axis(moments, up));
    let [port, starboard] = wet.span(across);
    let margin = (METACENTRIC_HEIGHT_IN_BEAMS * (starboard - port)).min((weakest - keel) / 2.0);
    let sides = [across, -across, forward, -forward];
    let heeled = sides.map(|side| lowest_false_metacenter(&surface.solid, &wet, up, side));
    // A hull that no ballast inside it would right from a large heel still gets its GM.
    let righted = (heeled.into_iter().fold(f64::MAX, f64::min) - margin / 2.0).max(keel);
    let height = surface.centroid.dot(up).min(weakest - margin).min(righted);

    let mass = if request.mass > 0.0 { request.mass } else { wet.volume * request.density };
    Ok(m3Loading {
        mass: mass as f32,
        center: (wet.center_of_buoyancy + up * (height - buoyancy)).into(),
        inertia: (unit_inertia(surface, forward, up) * mass).as_mat3().into(),
        draft: (level - keel) as f32,
        waterline: level as f32,
        forward: forward.into(),
        roll_metacentric_height: (metacenter(across) - height) as f32,
        pitch_metacentric_height: (metacenter(forward) - height) as f32,
        reserved: [0; _],
    })
}

/// Heeled toward `side`, buoyancy acts through a point N of the upright vertical, and GZ = GN sin(a). This is the
/// least height of N.
fn lowest_false_metacenter(solid: &Mesh, upright: &WetHull, up: DVec3, side: DVec3) -> f64 {
    let heights = HEELS.map(|degrees| {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let vertical = up * cos - side * sin;
        let heeled = WetHull::new(solid, vertical, level_for(solid, vertical, upright.volume));
        let shift = heeled.center_of_buoyancy - upright.center_of_buoyancy;
        heeled.center_of_buoyancy.dot(up) + shift.dot(side) * cos / sin
    });
    heights.into_iter().fold(f64::MAX, f64::min)
}

/// Spread as the hull's volume is, which gives a ship radii of gyration near 0.25 lengths and 0.35 beams.
fn unit_inertia(hull: &Hull, forward: DVec3, up: DVec3) -> DMat3 {
    let axes = [(forward, 1.0), (up, 1.0), (forward.cross(up), OUTBOARD)];
    let about = |(axis, factor): (DVec3, f64)| {
        (DMat3::IDENTITY - outer(axis)) * (factor * axis.dot(hull.spread * axis))
    };
    axes.into_iter().map(about).sum()
}

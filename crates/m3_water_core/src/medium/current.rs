//! Whirlpools, geysers and waterfalls: local currents that stir, and shape, whatever water they stand in.

use glam::{DVec2, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    frame::{Bounds, Frame, UPRIGHT, check_standing, ease_out},
    placed::Place,
    site::Column,
};
use crate::base::{
    check::Check,
    error::Result,
    limits::{M3_LOCAL_LIMIT, M3_SPEED_LIMIT},
    types::{cookie, m3Pos3, m3Quat},
};

const COOKIE: i32 = cookie::<m3CurrentDef>(82);

/// What a current does to the water.
pub type m3CurrentType = i32;
/// Turns it about local y, and sinks its surface into the funnel that holds a floater on its circle.
pub const m3_whirlpool: m3CurrentType = 0;
/// Drives it up, into a jet that stands over the surface.
pub const m3_geyser: m3CurrentType = 1;
/// A falling column that stands on the surface, and the plunge under it.
pub const m3_waterfall: m3CurrentType = 2;

/// A local current. It acts in any water or volume that it stands in. Start from `m3DefaultCurrentDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Zeroable, Serialize, Deserialize)]
pub struct m3CurrentDef {
    /// Its middle, on the still surface, m; default 0.
    pub position: m3Pos3,
    /// Default all zero: local y is turned against the world's gravity.
    pub rotation: m3Quat,
    /// Default `m3_whirlpool`.
    pub r#type: m3CurrentType,
    /// Where it has died away, m. Above 0 and at most `M3_LOCAL_LIMIT`; default 5.
    pub radius: f32,
    /// Stretches its middle into a line this long along local x, m, for a curtain. 0 or more; default 0.
    pub width: f32,
    /// How far down it reaches, m, at full strength for the first half. Above 0; default 5.
    pub depth: f32,
    /// Of a jet or a fall over `position`, or the deepest that a funnel may be, m. 0 or more; default 2.
    pub height: f32,
    /// m/s; default 2. A whirlpool's fastest swirl, from local z toward local x if positive; or the speed of
    /// a jet or a fall at the surface, 0 or more.
    pub speed: f32,
    /// The fastest flow toward the middle, m/s; outward if negative. Default 0.5.
    pub inflow: f32,
    /// How fast a whirlpool draws water down its middle, m/s. Default 0.
    pub downdraft: f32,
    /// Must be zero.
    pub reserved: [u32; 9],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3CurrentDef {
    fn default() -> Self {
        Self {
            position: m3Pos3::default(),
            rotation: UPRIGHT,
            r#type: m3_whirlpool,
            radius: 5.0,
            width: 0.0,
            depth: 5.0,
            height: 2.0,
            speed: 2.0,
            inflow: 0.5,
            downdraft: 0.0,
            reserved: [0; 9],
            internal_value: COOKIE,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Current {
    pub def: m3CurrentDef,
    #[serde(skip)]
    frame: Frame,
}

/// 1 over the peak of x (1 - x^2)^2.
const INFLOW_SCALE: f64 = 3.493_856;
/// The square of the share of a whirlpool's radius that turns as one piece.
const CORE: f64 = 0.04;
/// 1 over the peak of x (1 - x^2) / (x^2 + CORE).
const SWIRL_SCALE: f64 = 0.415_426;

impl Current {
    pub fn new(def: m3CurrentDef) -> Result<Self> {
        let least_speed = if def.r#type == m3_whirlpool { f32::NEG_INFINITY } else { 0.0 };
        Check::new()
            .cookie(def.internal_value, COOKIE, "m3DefaultCurrentDef")
            .position("position", def.position)
            .also(check_standing(def.rotation))
            .domain("type", def.r#type, m3_whirlpool, m3_waterfall)
            .positive("radius", def.radius, M3_LOCAL_LIMIT)
            .between("width", def.width, 0.0, M3_LOCAL_LIMIT)
            .positive("depth", def.depth, M3_LOCAL_LIMIT)
            .between("height", def.height, 0.0, M3_LOCAL_LIMIT)
            .within("speed", def.speed, M3_SPEED_LIMIT)
            .between("speed", def.speed, least_speed, M3_SPEED_LIMIT)
            .within("inflow", def.inflow, M3_SPEED_LIMIT)
            .within("downdraft", def.downdraft, M3_SPEED_LIMIT)
            .reserved(&def.reserved)
            .finish()?;
        Ok(Self { def, frame: Frame::default() })
    }

    /// The most that it raises a surface, m.
    pub(super) fn lift(&self) -> f32 {
        if self.def.r#type == m3_whirlpool { 0.0 } else { self.def.height + self.def.depth }
    }

    pub(super) fn spacing_needed(&self) -> f32 {
        self.def.radius / if self.def.r#type == m3_whirlpool { 16.0 } else { 8.0 }
    }

    /// Whether it passes within `radius` of the line through `point` along its axis.
    pub(super) fn is_abreast(&self, point: DVec3, radius: f32) -> bool {
        self.outward(self.frame.local(point)).length() < f64::from(self.def.radius + radius)
    }

    /// Adds itself to the water at `point`.
    pub(super) fn stir(&self, point: DVec3, gravity: f64, column: &mut Column<f64>) {
        let local = self.frame.local(point);
        let outward = self.outward(local) / f64::from(self.def.radius);
        let inside = 1.0 - outward.length_squared();
        if inside <= 0.0 {
            return;
        }
        let outward = DVec3::new(outward.x, 0.0, outward.y);
        let inflow = outward * (-f64::from(self.def.inflow) * INFLOW_SCALE * inside * inside);
        let velocity = if self.def.r#type == m3_whirlpool {
            self.swirl(local.y, outward, inflow, gravity, column)
        } else {
            self.spout(local.y, inflow, ease_out(2.0 * outward.length() - 1.0), column)
        };
        column.velocity += (self.frame.axes * velocity).into();
    }

    fn outward(&self, local: DVec3) -> DVec2 {
        let half = f64::from(self.def.width) / 2.0;
        DVec2::new(local.x - local.x.clamp(-half, half), local.z)
    }

    /// Its strength at a distance along its axis.
    fn strength(&self, distance: f64) -> f64 {
        ease_out(2.0 * distance / f64::from(self.def.depth) - 1.0)
    }

    /// Outside its core the swirl goes nearly as 1 / r, so a floater keeps pace with it on the way in.
    fn swirl(&self, y: f64, outward: DVec3, inflow: DVec3, gravity: f64, column: &mut Column<f64>) -> DVec3 {
        let (speed, square) = (f64::from(self.def.speed) * SWIRL_SCALE, outward.length_squared());
        let deepest = (speed * speed * funnel(0.0) / gravity.max(1e-9)).min(self.def.height.into());
        let share = funnel(square) / funnel(0.0);
        let dip = deepest * share * self.strength((column.depth + y).abs());
        let strength = self.strength(y.max(-y - dip));
        column.depth -= dip;
        column.head -= dip * strength;
        let swirl = DVec3::Y.cross(outward) * (speed * (1.0 - square) / (square + CORE));
        (swirl + inflow - DVec3::Y * (f64::from(self.def.downdraft) * share)) * strength
    }

    /// Water in free flight has no pressure, and its speed goes as the root of the distance from its top.
    fn spout(&self, y: f64, inflow: DVec3, core: f64, column: &mut Column<f64>) -> DVec3 {
        let surface = column.depth + y;
        let jet = (f64::from(self.def.height) - surface).max(0.0) * core * self.strength(-surface);
        column.depth += jet;
        column.head = column.head.max(0.0) + (column.head + jet).min(0.0);
        let flight = (1.0 - y / f64::from(self.top())).clamp(0.0, 1.0);
        let speed = f64::from(if self.def.r#type == m3_geyser { self.def.speed } else { -self.def.speed });
        (DVec3::Y * (speed * core * flight.sqrt()) + inflow * flight) * self.strength(-y)
    }

    /// How far over its position it acts, m.
    fn top(&self) -> f32 {
        if self.def.r#type == m3_whirlpool || self.def.height == 0.0 {
            self.def.depth
        } else {
            self.def.height
        }
    }
}

/// The integral of v^2 / x from x out to the rim, for v = x (1 - x^2) / (x^2 + CORE), since dh/dr = v^2 / (g r).
fn funnel(x_squared: f64) -> f64 {
    let (here, rim) = (x_squared + CORE, 1.0 + CORE);
    (rim * rim / here - here) / 2.0 - rim * libm::log(rim / here)
}

impl Place for Current {
    fn derive(&mut self, down: Vec3) {
        self.frame = Frame::standing(self.def.position.into(), self.def.rotation, down);
    }

    fn bounds(&self) -> Bounds {
        let m3CurrentDef { radius, width, depth, height, .. } = self.def;
        let bottom = if self.def.r#type == m3_whirlpool { depth + height } else { depth };
        let lower = Vec3::new(-radius - width / 2.0, -bottom, -radius).as_dvec3();
        self.frame.world_bounds(&Bounds { lower, upper: DVec3::new(-lower.x, self.top().into(), -lower.z) })
    }

    fn up(&self) -> Option<DVec3> {
        Some(self.frame.up())
    }
}

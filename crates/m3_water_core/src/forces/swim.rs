//! How a character wades, swims, dives and leaps out: a pure rule of the water at its place.

use std::f64::consts::PI;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{
    body::CLEARANCE,
    report::{m3_enteredWater, m3_leftWater, m3Crossing},
};
use crate::{
    base::{
        check::Check,
        error::Result,
        ids::{m3WaterId, m3WaterVolumeId},
        limits::{M3_HERTZ_LIMIT, M3_LOCAL_LIMIT, M3_RATIO_LIMIT, M3_SPEED_LIMIT},
        types::{Flag, cookie, m3Pos3, m3Vec3},
    },
    medium::{Medium, m3WaterSample},
};

const COOKIE: i32 = cookie::<m3SwimDef>(96);
/// The share of its height by which a swimmer must undo a change of state, so that ripples do not.
const HYSTERESIS: f64 = 0.05;
/// Steering that points less far down than this keeps to the surface.
const DIVING_SLOPE: f64 = 0.1;

/// What a character is doing in the water. From `m3_swimSurface` on, the swimming rule gives its velocity.
pub type m3SwimState = i32;
/// Out of the water.
pub const m3_swimDry: m3SwimState = 0;
/// In water too shallow to swim in. It walks or falls as on land.
pub const m3_swimWading: m3SwimState = 1;
/// Afloat, with its head out.
pub const m3_swimSurface: m3SwimState = 2;
/// With its head under.
pub const m3_swimDiving: m3SwimState = 3;
/// In a jump from the surface, until it lands or falls back.
pub const m3_swimLeaping: m3SwimState = 4;

/// How a character swims. Start from `m3DefaultSwimDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct m3SwimDef {
    /// Through the water at full steering, m/s, 0 or more; default 2.
    pub speed: f32,
    /// How fast, per second, its velocity follows the steering and the water. Above 0; default 6. Less plunges
    /// deeper and glides farther.
    pub response: f32,
    /// The share of its height that is under water when it starts to swim, 0.1 to `floatDepth`; default 0.65.
    pub swim_depth: f32,
    /// The share of its height that is under water as it floats, up to 0.9; default 0.75.
    pub float_depth: f32,
    /// How fast a diver that does not steer down comes up, m/s; default 0.5. At 0 it hovers; below 0 it sinks.
    pub rise_speed: f32,
    /// How far a jump lifts its feet over the surface, m, 0 or more; default 0.5.
    pub jump_height: f32,
    /// The share of a level current that carries it along, 0 or more; default 1.
    pub drift: f32,
    /// Must be zero.
    pub reserved: [u32; 16],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3SwimDef {
    fn default() -> Self {
        Self {
            speed: 2.0,
            response: 6.0,
            swim_depth: 0.65,
            float_depth: 0.75,
            rise_speed: 0.5,
            jump_height: 0.5,
            drift: 1.0,
            reserved: [0; _],
            internal_value: COOKIE,
        }
    }
}

impl m3SwimDef {
    pub fn validate(&self) -> Result {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultSwimDef")
            .between("speed", self.speed, 0.0, M3_SPEED_LIMIT)
            .positive("response", self.response, M3_HERTZ_LIMIT)
            .domain("floatDepth", self.float_depth, 0.1, 0.9)
            .domain("swimDepth", self.swim_depth, 0.1, self.float_depth)
            .within("riseSpeed", self.rise_speed, M3_SPEED_LIMIT)
            .between("jumpHeight", self.jump_height, 0.0, M3_LOCAL_LIMIT)
            .between("drift", self.drift, 0.0, M3_RATIO_LIMIT)
            .reserved(&self.reserved)
            .finish()
    }
}

/// A host's character: a capsule that stands against gravity. Start from `m3DefaultSwimmer`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct m3Swimmer {
    /// Of the capsule's centre, m.
    pub position: m3Pos3,
    /// Over the last step, less what collisions took from it, m/s.
    pub velocity: m3Vec3,
    /// m, above 0; default 0.4.
    pub radius: f32,
    /// Of the capsule's segment, m, 0 or more; default 0.5.
    pub half_height: f32,
    /// Where it wants to swim. A length of 1 or more is full speed.
    pub steering: m3Vec3,
    /// Its last report; zero at first.
    pub last: m3SwimReport,
    /// Whether it stands on something.
    pub grounded: Flag,
    /// Whether it wants to jump out.
    pub jump: Flag,
    /// Must be zero.
    pub reserved: [u32; 9],
}

impl m3Swimmer {
    pub fn validate(&self) -> Result {
        Check::new()
            .position("position", self.position)
            .vector("velocity", self.velocity, M3_SPEED_LIMIT)
            .positive("radius", self.radius, M3_LOCAL_LIMIT)
            .between("halfHeight", self.half_height, 0.0, M3_LOCAL_LIMIT)
            .vector("steering", self.steering, M3_RATIO_LIMIT)
            .domain("last.state", self.last.state, m3_swimDry, m3_swimLeaping)
            .vector("last.waterVelocity", self.last.water_velocity, f32::MAX)
            .reserved(&self.reserved)
            .finish()
    }

    fn height(&self) -> f64 {
        2.0 * (f64::from(self.half_height) + f64::from(self.radius))
    }

    fn was_swimming(&self) -> bool {
        self.last.state == m3_swimSurface || self.last.state == m3_swimDiving
    }

    /// The share of the capsule's volume that lies within `depth` of its foot.
    fn share_under(&self, depth: f64) -> f64 {
        let (radius, length) = (f64::from(self.radius), 2.0 * f64::from(self.half_height));
        let volume = |depth: f64| {
            let shaft = (depth - radius).clamp(0.0, length);
            let cap = (depth - shaft).clamp(0.0, 2.0 * radius);
            PI * (radius * radius * shaft + cap * cap * (radius - cap / 3.0))
        };
        volume(depth) / volume(self.height())
    }
}

/// A character in the water, in one step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3SwimReport {
    /// What it is doing.
    pub state: m3SwimState,
    /// To move with over the step, m/s, with gravity in it. While dry or wading, the velocity that it had.
    pub velocity: m3Vec3,
    /// Of the water at it, m/s; zero out of the water.
    pub water_velocity: m3Vec3,
    /// Of its feet under the surface, m; 0 out of the water.
    pub depth: f32,
    /// Of the capsule's volume, 0 to 1.
    pub submerged_fraction: f32,
    /// Whether `inWater` has just changed.
    pub crossing: m3Crossing,
    /// Where on the surface the crossing was.
    pub crossing_point: m3Pos3,
    /// Through the water at the crossing, m/s.
    pub crossing_speed: f32,
    /// The water that it is in or over, or has just left. Null if that is a volume.
    pub water: m3WaterId,
    /// The same, if it is a volume.
    pub water_volume: m3WaterVolumeId,
    /// From when its feet touch the water until they are 1 cm clear of it.
    pub in_water: Flag,
    /// Zero.
    pub reserved_bytes: [u8; 3],
    /// Zero.
    pub reserved: [u32; 8],
}

/// The def and the swimmer have passed their checks.
pub fn swim(medium: &Medium, def: &m3SwimDef, swimmer: &m3Swimmer, up: DVec3, dt: f64) -> m3SwimReport {
    let (sample, depth) = sound(medium, swimmer, up);
    let flow = if depth > 0.0 { DVec3::from(sample.velocity) } else { DVec3::ZERO };
    let (last, gravity) = (&swimmer.last, medium.gravity.as_dvec3().length());
    let in_water = depth > if last.in_water.get() { -f64::from(CLEARANCE) } else { 0.0 };
    let stroke = Stroke { def, swimmer, up, dt, depth, in_water, flow, gravity };
    let state = stroke.state();
    let mut report = m3SwimReport {
        state,
        velocity: stroke.velocity(state).clamp_length_max(f64::from(M3_SPEED_LIMIT)).into(),
        water_velocity: flow.into(),
        depth: depth.max(0.0) as f32,
        submerged_fraction: swimmer.share_under(depth) as f32,
        in_water: in_water.into(),
        water: sample.water,
        water_volume: sample.water_volume,
        ..m3SwimReport::default()
    };
    if in_water != last.in_water.get() {
        if !in_water {
            (report.water, report.water_volume) = (last.water, last.water_volume);
        }
        let over_center = if sample.has_water { depth } else { 0.0 } - swimmer.height() / 2.0;
        report.crossing = if in_water { m3_enteredWater } else { m3_leftWater };
        report.crossing_point = (DVec3::from(swimmer.position) + up * over_center).into();
        report.crossing_speed = DVec3::from(swimmer.velocity).distance(sample.velocity.into()) as f32;
    }
    report
}

/// The water at the centre, or else at the feet, and how deep the feet are in it.
fn sound(medium: &Medium, swimmer: &m3Swimmer, up: DVec3) -> (m3WaterSample, f64) {
    let half = swimmer.height() / 2.0;
    let points = [swimmer.position, (DVec3::from(swimmer.position) - up * half).into()];
    let mut samples = [m3WaterSample::default(); 2];
    medium.sample_water(medium.time, &points, |index, sample| samples[index] = sample);
    match samples {
        [center, feet] if center.submerged || (center.is_over_floor() && feet.has_water) => {
            (center, medium.open_depth(None, &center, swimmer.position.into(), medium.time) + half)
        }
        [_, feet] if feet.submerged => (feet, f64::from(feet.depth).min(half)),
        _ => (m3WaterSample::default(), f64::NEG_INFINITY),
    }
}

struct Stroke<'a> {
    def: &'a m3SwimDef,
    swimmer: &'a m3Swimmer,
    up: DVec3,
    dt: f64,
    depth: f64,
    in_water: bool,
    flow: DVec3,
    gravity: f64,
}

impl Stroke<'_> {
    fn state(&self) -> m3SwimState {
        let (swimmer, share) = (self.swimmer, self.depth / self.swimmer.height());
        let (before, grounded) = (swimmer.last.state, swimmer.grounded.get());
        let slack = |holds: bool| if holds { HYSTERESIS } else { 0.0 };
        let is_deep = share >= f64::from(self.def.swim_depth) - slack(swimmer.was_swimming());
        let is_rising = (DVec3::from(swimmer.velocity) - self.flow).dot(self.up) > 0.0;
        if before == m3_swimLeaping && !grounded && (is_rising || !is_deep) {
            m3_swimLeaping
        } else if share > 1.0 - slack(before == m3_swimDiving) {
            m3_swimDiving
        } else if is_deep || (swimmer.was_swimming() && !grounded && share > 0.0) {
            if swimmer.jump.get() && self.gravity > 0.0 { m3_swimLeaping } else { m3_swimSurface }
        } else if self.in_water {
            m3_swimWading
        } else {
            m3_swimDry
        }
    }

    fn velocity(&self, state: m3SwimState) -> DVec3 {
        let velocity = DVec3::from(self.swimmer.velocity);
        let steering = DVec3::from(self.swimmer.steering).clamp_length_max(1.0);
        let level = self.level(steering) * f64::from(self.def.speed);
        match state {
            m3_swimDry | m3_swimWading => velocity,
            m3_swimLeaping => {
                let climb = if self.swimmer.last.state == m3_swimLeaping {
                    velocity.dot(self.up)
                } else {
                    let rise = self.depth + f64::from(self.def.jump_height);
                    (2.0 * self.gravity * rise).sqrt()
                        + (self.flow.dot(self.up) + self.gravity * self.dt / 2.0).max(0.0)
                };
                self.relaxed(self.level(velocity), level) + self.up * (climb - self.gravity * self.dt)
            }
            _ => {
                // A swimmer keeps its motion through the water, so it does not lag behind the waves.
                let before = if self.swimmer.was_swimming() {
                    self.swimmer.last.water_velocity.into()
                } else {
                    self.flow
                };
                let wanted = level + self.up * self.climb(steering.dot(self.up), state);
                self.carried(self.flow) + self.relaxed(velocity - self.carried(before), wanted)
            }
        }
    }

    /// With the lag of `relaxed`, the pull to the floating depth is a critically damped spring at any step.
    fn climb(&self, steering: f64, state: m3SwimState) -> f64 {
        let (response, steered) = (f64::from(self.def.response), steering * f64::from(self.def.speed));
        let too_deep = self.depth - f64::from(self.def.float_depth) * self.swimmer.height();
        let holding = too_deep * response / (4.0 + response * self.dt);
        match (steering < -DIVING_SLOPE, state == m3_swimDiving) {
            (true, _) => holding.min(steered),
            (false, true) => holding.min(steered + f64::from(self.def.rise_speed)),
            (false, false) => holding,
        }
    }

    fn relaxed(&self, velocity: DVec3, wanted: DVec3) -> DVec3 {
        wanted + (velocity - wanted) / (1.0 + f64::from(self.def.response) * self.dt)
    }

    fn carried(&self, flow: DVec3) -> DVec3 {
        flow - self.level(flow) * (1.0 - f64::from(self.def.drift))
    }

    fn level(&self, vector: DVec3) -> DVec3 {
        vector - self.up * vector.dot(self.up)
    }
}

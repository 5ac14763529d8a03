//! A body that may share lanes with others.

use glam::{Mat3, Quat, Vec3};

use crate::{
    base::{lanes::Real, types::m3Vec3},
    forces::{
        floater::Floater,
        lanes::Kind,
        report::{m3_statusNoFluid, m3FluidReport},
        single,
        state::m3FloaterState,
        step::{Ambient, STILL},
    },
    medium::{Block, Reach},
};

/// Neither its state nor its floater has any option. Its numbers are yet to be validated.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub index: usize,
    pub state: &'a m3FloaterState,
    pub floater: &'a Floater,
    /// Of a sphere about its origin that holds it.
    pub radius: f32,
}

impl<'a> Candidate<'a> {
    #[inline(always)]
    pub fn new(index: usize, state: &'a m3FloaterState, floater: &'a Floater) -> Option<Self> {
        let radius = floater.brief.reach * state.scale.x.at_least(state.scale.y).at_least(state.scale.z);
        (floater.brief.is_plain && state.has_no_options()).then_some(Self { index, state, floater, radius })
    }

    /// A byte for each axis, as in `m3MotionLocks`.
    #[inline(always)]
    pub fn locks(&self) -> u64 {
        let [a, b, c] = bytemuck::cast::<_, [[u8; 2]; 3]>(self.state.motion_locks);
        bytemuck::cast([a, b, c, [0; 2]])
    }

    /// `None` if it cannot share lanes.
    #[inline(always)]
    pub fn kind(&self, is_level: bool) -> Option<Kind> {
        let m3Vec3 { x, y, z } = self.state.scale;
        match self.floater.brief.kind? {
            Kind::Box => Some(Kind::Box),
            _ if x != y || x != z => None,
            Kind::Sphere if is_level && self.is_centred() && self.locks() == 0 => Some(Kind::Ball),
            kind => Some(kind),
        }
    }

    /// Whether an evenly scaled sphere has its centre of mass in its middle, but for rounding.
    #[inline(always)]
    fn is_centred(&self) -> bool {
        let (Floater { brief, extent, .. }, scale) = (self.floater, self.state.scale.x);
        (extent.center * scale).distance_squared(self.state.local_center.into())
            <= 1e-12 * (brief.radius * scale) * (brief.radius * scale)
    }

    #[inline(always)]
    pub fn travel(&self, ambient: &Ambient) -> f32 {
        single::travel(self.most_speed(), ambient)
    }

    #[inline(always)]
    pub fn most_speed(&self) -> f32 {
        Vec3::from(self.state.linear_velocity).abs().element_sum()
    }

    /// `None` unless its numbers are fit to search the medium with.
    #[inline(always)]
    pub fn reach(&self, ambient: &Ambient) -> Option<Reach<'static>> {
        let (state, travel) = (self.state, self.travel(ambient));
        (state.has_valid_position() && self.radius > 0.0 && self.radius + travel < f32::MAX).then(|| Reach {
            center: state.position.into(),
            half: Vec3::splat(self.radius),
            travel,
            water_name: None,
            own_dry_region: state.own_dry_region,
        })
    }

    /// Its bounds from its origin, if it is a primitive and has a rotation.
    #[inline(always)]
    pub fn block(&self) -> Option<Block> {
        let (Floater { brief, extent, .. }, rotation) = (self.floater, Quat::from(self.state.rotation));
        let is_rotation = (0.5..2.0).contains(&rotation.length_squared());
        brief.kind.filter(|kind| is_rotation && *kind != Kind::Mesh)?;
        let axes = Mat3::from_quat(rotation.normalize()).mul_diagonal_scale(self.state.scale.into());
        Some(Block { middle: axes * extent.center, arms: axes.mul_diagonal_scale(extent.half) })
    }

    #[inline(always)]
    pub fn feels_air(&self, ambient: &Ambient) -> bool {
        self.floater.brief.coefficients.felt_air_density(ambient) > 0.0
    }

    #[inline(always)]
    pub fn feels_water(&self) -> bool {
        self.floater.brief.coefficients.water > 0.0
    }

    #[inline(always)]
    pub fn is_still(&self) -> bool {
        let (velocity, spin) =
            (Vec3::from(self.state.linear_velocity), Vec3::from(self.state.angular_velocity));
        self.most_speed() < 2.0 * STILL && velocity.length() + spin.length() * self.radius < STILL
    }

    /// Its report when no fluid touches it.
    #[inline(always)]
    pub fn untouched(&self, world_has_water: bool) -> m3FluidReport {
        let brief = &self.floater.brief;
        m3FluidReport {
            hull_volume: brief.volume * Vec3::from(self.state.scale).element_product(),
            hull_triangles: brief.triangles,
            status: brief.status | if world_has_water && self.feels_water() { 0 } else { m3_statusNoFluid },
            can_sleep: self.is_still(),
            ..m3FluidReport::default()
        }
    }
}

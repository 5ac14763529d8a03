//! What a host tells us about one of its bodies, and what we accept.

use std::cell::Cell;

use glam::{DMat3, DVec3, Mat3, Vec3};

use crate::base::{
    check::Check,
    error::{Result, Rule},
    ids::{m3DryRegionId, m3FloaterId},
    limits::*,
    math::Factored,
    types::{m3Mat3, m3MotionLocks, m3Pos3, m3Quat, m3Vec3},
};

/// Largest moment of inertia: the largest mass at the largest size.
const INERTIA_LIMIT: f32 = 1e30;
pub(super) const LEAST_SCALE: f32 = 1.0 / M3_RATIO_LIMIT;

/// The water at one body, for an engine whose ocean answers a query for each body. It replaces the world's
/// waters for that body.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct m3LocalWater {
    /// A point of the surface.
    pub point: m3Pos3,
    /// Out of the water, of any length. Default 0: there is no local water.
    pub normal: m3Vec3,
    /// Of the water there, m/s.
    pub velocity: m3Vec3,
    /// kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000.
    pub density: f32,
    /// How many seconds old the answer is, up to `M3_STEP_LIMIT`; default 0. The surface moves on at its
    /// velocity for that long, so answers that come less often than steps do not jolt the body.
    pub age: f32,
}

/// One body of another engine at the start of a step. Start from `m3DefaultFloaterState`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3FloaterState {
    /// Its hull and settings: a live floater of this world.
    pub floater: m3FloaterId,
    /// Of the body's origin, m.
    pub position: m3Pos3,
    /// Default identity.
    pub rotation: m3Quat,
    /// Of the centre of mass, m/s.
    pub linear_velocity: m3Vec3,
    /// Its spin, rad/s.
    pub angular_velocity: m3Vec3,
    /// Of the floater's hull, for this body. Each of size 1e-4 to 1e4, and may be negative; default 1.
    pub scale: m3Vec3,
    /// kg, with what the body rigidly carries; default 1. 0 is a body that the host drives, or a replica: it is
    /// measured and gets crossings, and its force and torque are zero.
    pub mass: f32,
    /// The centre of mass in the body's frame, m. It is not scaled.
    pub local_center: m3Vec3,
    /// The share of the world's gravity that the host applies to the body; default 1.
    pub gravity_scale: f32,
    /// Any other force that the host knows it will apply this step, N; default 0.
    pub applied_force: m3Vec3,
    /// Any other torque, N m; default 0.
    pub applied_torque: m3Vec3,
    /// In the body's frame, about the centre of mass, kg m2. Default 0: the hull's own at uniform density, which
    /// also stands in for any moment that is 0.
    pub inertia: m3Mat3,
    /// How many substeps the host holds the force over, 1 to `M3_MAX_SUBSTEPS`; default 1.
    pub substeps: i32,
    /// The world axes that the host holds still; default none.
    pub motion_locks: m3MotionLocks,
    /// Must be zero.
    pub reserved_bytes: [u8; 2],
    /// The length of `controls`, at most `M3_MAX_CONTROLS`.
    pub control_count: i32,
    /// The length of `partForces`.
    pub part_capacity: i32,
    /// The length of `floodVolumes`, at most `M3_MAX_FITTINGS`.
    pub compartment_count: i32,
    /// A body that only drifts can sleep once no point of it is faster than this, m/s. 0 or more; the default, 0, means
    /// 0.05.
    pub sleep_threshold: f32,
    /// Must be zero.
    pub reserved: [u32; 6],
    /// Deflections, throttles, openings and pumps, by the index that each names. One past the end reads as 0.
    pub controls: *const f32,
    /// Out: the force of each lift surface, then of each thruster, N. May be null.
    pub part_forces: *mut m3Vec3,
    /// In and out: the water aboard in each compartment, m3. A step writes them and a what-if query does
    /// not. May be null: a compartment past the end stays dry.
    pub flood_volumes: *mut f32,
    /// The dry region that the body carries, which does not dry its own hull; default null.
    pub own_dry_region: m3DryRegionId,
    /// Default none.
    pub local_water: m3LocalWater,
}

impl Default for m3FloaterState {
    fn default() -> Self {
        Self {
            floater: m3FloaterId::default(),
            position: m3Pos3::default(),
            rotation: m3Quat::default(),
            linear_velocity: m3Vec3::default(),
            angular_velocity: m3Vec3::default(),
            scale: Vec3::ONE.into(),
            mass: 1.0,
            local_center: m3Vec3::default(),
            gravity_scale: 1.0,
            applied_force: m3Vec3::default(),
            applied_torque: m3Vec3::default(),
            inertia: m3Mat3::default(),
            substeps: 1,
            motion_locks: m3MotionLocks::default(),
            reserved_bytes: [0; 2],
            control_count: 0,
            part_capacity: 0,
            compartment_count: 0,
            sleep_threshold: 0.0,
            reserved: [0; 6],
            controls: std::ptr::null(),
            part_forces: std::ptr::null_mut(),
            flood_volumes: std::ptr::null_mut(),
            own_dry_region: m3DryRegionId::default(),
            local_water: m3LocalWater { density: 1000.0, ..m3LocalWater::default() },
        }
    }
}

/// The arrays behind a state's pointers.
#[derive(Clone, Copy, Default)]
pub struct Channel<'a> {
    pub controls: &'a [f32],
    pub part_forces: &'a [Cell<m3Vec3>],
    /// Only a step writes them.
    pub flood_volumes: &'a [Cell<f32>],
}

impl Channel<'_> {
    /// One past the end reads as 0.
    #[inline]
    pub fn control(&self, index: i32) -> f64 {
        self.controls.get(index as usize).map_or(0.0, |&value| value.into())
    }

    #[inline]
    pub fn validate(&self) -> Result {
        let is_sound = self.controls.iter().all(|control| control.abs() <= M3_RATIO_LIMIT);
        if is_sound && self.flood_volumes.is_empty() { Ok(()) } else { self.check_each_value() }
    }

    fn check_each_value(&self) -> Result {
        let mut check = Check::new();
        for &control in self.controls {
            check.within("a control", control, M3_RATIO_LIMIT);
        }
        for volume in self.flood_volumes {
            check.rate("a flood volume", volume.get());
        }
        check.finish()
    }
}

impl m3FloaterState {
    pub fn validate(&self) -> Result {
        let mut check = Check::new();
        check
            .position("position", self.position)
            .rotation("rotation", self.rotation)
            .vector("linearVelocity", self.linear_velocity, M3_SPEED_LIMIT)
            .vector("angularVelocity", self.angular_velocity, M3_SPEED_LIMIT)
            .vector("localCenter", self.local_center, M3_LOCAL_LIMIT)
            .within("gravityScale", self.gravity_scale, M3_RATIO_LIMIT)
            .vector("appliedForce", self.applied_force, M3_FORCE_LIMIT)
            .vector("appliedTorque", self.applied_torque, M3_FORCE_LIMIT)
            .between("substeps", self.substeps, 1, M3_MAX_SUBSTEPS)
            .between("controlCount", self.control_count, 0, M3_MAX_CONTROLS)
            .between("partCapacity", self.part_capacity, 0, i32::MAX)
            .between("compartmentCount", self.compartment_count, 0, M3_MAX_FITTINGS)
            .rate("sleepThreshold", self.sleep_threshold)
            .reserved(&self.reserved)
            .require(self.reserved_bytes == [0; 2], "reservedBytes must be zero")
            .also(self.validate_inertia())
            .also(self.validate_local_water());
        let bounded = self.mass == 0.0 || (M3_MIN_MASS..=M3_MASS_LIMIT).contains(&self.mass);
        check.field(
            "mass",
            self.mass.into(),
            Rule::Text("0, or from 1e-6 to 1e20"),
            self.mass >= 0.0,
            bounded,
        );
        for scale in Vec3::from(self.scale).to_array() {
            let bounded = (LEAST_SCALE..=M3_RATIO_LIMIT).contains(&scale.abs());
            check.field("scale", scale.into(), Rule::Text("of size 1e-4 to 1e4"), scale.abs() > 0.0, bounded);
        }
        check.finish()
    }

    fn validate_inertia(&self) -> Result {
        let mut check = Check::new();
        for column in [self.inertia.cx, self.inertia.cy, self.inertia.cz] {
            check.vector("inertia", column, INERTIA_LIMIT);
        }
        check.finish()?;
        let inertia = Mat3::from(self.inertia).as_dmat3();
        let slack = 1e-3 * inertia.to_cols_array().iter().fold(0.0, |most, entry| entry.abs().max(most));
        let eased = Factored::new(&(inertia + DMat3::from_diagonal(DVec3::splat(slack))).into());
        check
            .require(inertia.abs_diff_eq(inertia.transpose(), slack), "inertia is not symmetric")
            .require(
                slack == 0.0 || DVec3::from(eased.pivots).min_element() > 0.0,
                "inertia has a negative moment",
            )
            .finish()
    }

    fn validate_local_water(&self) -> Result {
        let water = &self.local_water;
        if !self.has_local_water() {
            return Ok(());
        }
        Check::new()
            .position("localWater.point", water.point)
            .vector("localWater.normal", water.normal, M3_FORCE_LIMIT)
            .vector("localWater.velocity", water.velocity, M3_SPEED_LIMIT)
            .positive("localWater.density", water.density, M3_DENSITY_LIMIT)
            .between("localWater.age", water.age, 0.0, M3_STEP_LIMIT)
            .finish()
    }

    #[inline(always)]
    pub fn has_local_water(&self) -> bool {
        let normal = self.local_water.normal;
        (normal.x.to_bits() | normal.y.to_bits() | normal.z.to_bits()) << 1 != 0
    }
}

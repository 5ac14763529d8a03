//! Dry regions: boxes, such as the inside of a submarine, in which there is no water.

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    frame::{Bounds, Frame},
    placed::Place,
    water::set,
};
use crate::base::{
    check::Check,
    error::Result,
    ids::{Id, m3BodyId, m3DryRegionId},
    limits::{M3_LOCAL_LIMIT, M3_REGION_LIMIT},
    types::{cookie, m3Pos3, m3Quat, m3Transform, m3Vec3},
};

const COOKIE: i32 = cookie::<m3DryRegionDef>(84);

/// A box in which bodies, characters and queries find no water. Its lowest face is a surface of the water under it.
/// Start from `m3DefaultDryRegionDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Zeroable, Serialize, Deserialize)]
pub struct m3DryRegionDef {
    /// Its middle, m; default 0. In the frame of `body` if there is one.
    pub position: m3Pos3,
    /// Default identity. In the frame of `body` if there is one.
    pub rotation: m3Quat,
    /// Its whole width, height and length, m. Each above 0 and at most `M3_REGION_LIMIT`; default 1.
    pub size: m3Vec3,
    /// The body of this world that carries it; default null. It does not dry that body, and is destroyed with it.
    pub body: m3BodyId,
    /// For a host's body with several: none of the regions that share a number dries a body whose
    /// `ownDryRegion` is one of them. Default 0, which is no group.
    pub group: u32,
    /// Must be zero.
    pub reserved: [u32; 7],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3DryRegionDef {
    fn default() -> Self {
        let (position, rotation, body, group, reserved) = Default::default();
        Self { position, rotation, size: Vec3::ONE.into(), body, group, reserved, internal_value: COOKIE }
    }
}

impl m3DryRegionDef {
    pub fn validate(&self) -> Result {
        let reach = if self.body.is_null() { f32::MAX } else { M3_LOCAL_LIMIT };
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultDryRegionDef")
            .position("position", self.position)
            .vector("position", self.position, reach)
            .rotation("rotation", self.rotation)
            .positive("size.x", self.size.x, M3_REGION_LIMIT)
            .positive("size.y", self.size.y, M3_REGION_LIMIT)
            .positive("size.z", self.size.z, M3_REGION_LIMIT)
            .reserved(&self.reserved)
            .finish()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DryRegion {
    pub def: m3DryRegionDef,
    /// The pose of the body that carries it, or the identity.
    pub carrier: m3Transform,
    #[serde(skip)]
    pub(super) frame: Frame,
    #[serde(skip)]
    down: Vec3,
}

impl DryRegion {
    /// The def has passed its check.
    pub fn new(def: m3DryRegionDef, carrier: m3Transform) -> Self {
        Self { def, carrier, frame: Frame::default(), down: Vec3::NEG_Y }
    }

    /// Whether it moved.
    pub fn place(&mut self, pose: m3Transform) -> Result<bool> {
        m3DryRegionDef { position: pose.p, rotation: pose.q, ..self.def }.validate()?;
        let moved = set(&mut self.def.position, pose.p) | set(&mut self.def.rotation, pose.q);
        self.derive_frame();
        Ok(moved)
    }

    /// Whether it moved.
    pub fn carry(&mut self, carrier: m3Transform) -> bool {
        set(&mut self.carrier, carrier).then(|| self.derive_frame()).is_some()
    }

    /// Where it is listed among those that bodies carry.
    pub(super) fn carried_key(&self, id: m3DryRegionId) -> Option<(u32, u32)> {
        (!self.def.body.is_null()).then_some((self.def.body.index1, id.index1))
    }

    /// In its frame.
    pub(super) fn shape(&self) -> Bounds {
        Bounds::centered(self.def.size)
    }

    pub(super) fn holds(&self, point: DVec3) -> bool {
        self.shape().holds(self.frame.local(point))
    }

    /// Its lowest face, which is a surface of the water under it.
    pub(super) fn floor(&self) -> Floor {
        let down = self.frame.local_vector(self.down.as_dvec3());
        let axis = down.abs().max_position();
        let size = DVec3::from(self.def.size);
        let normal = self.frame.axes.col(axis) * -down[axis].signum();
        let width = size[(axis + 1) % 3].min(size[(axis + 2) % 3]);
        Floor { axis, normal, middle: self.frame.origin - normal * (size[axis] / 2.0), width }
    }

    /// Whether a point is over or under its floor.
    pub(super) fn spans(&self, floor: &Floor, point: DVec3) -> bool {
        let mut local = self.frame.local(point);
        local[floor.axis] = 0.0;
        self.shape().holds(local)
    }

    /// The surface at its floor, for a point that is under that by no more than it is wide.
    pub(super) fn surface_over(&self, point: DVec3) -> Option<(Vec3, f32)> {
        let floor = self.floor();
        let depth = floor.depth_of(point);
        (depth > 0.0 && depth <= floor.width && self.spans(&floor, point))
            .then(|| (floor.normal.as_vec3(), depth as f32))
    }

    /// Whether one body carries both.
    pub(super) fn is_fellow_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.def, &other.def);
        (!ours.body.is_null() && ours.body == theirs.body) || (ours.group != 0 && ours.group == theirs.group)
    }

    fn derive_frame(&mut self) {
        let carrier = Frame::new(self.carrier.p.into(), self.carrier.q);
        let own = Frame::new(self.def.position.into(), self.def.rotation);
        self.frame =
            Frame { origin: carrier.origin + carrier.axes * own.origin, axes: carrier.axes * own.axes };
    }
}

impl Place for DryRegion {
    fn derive(&mut self, down: Vec3) {
        self.down = down;
        self.derive_frame();
    }

    /// With the water whose depth is measured from its floor.
    fn bounds(&self) -> Bounds {
        let own = self.frame.world_bounds(&self.shape());
        let Floor { normal, width, .. } = self.floor();
        own.union(Bounds { lower: own.lower - normal * width, upper: own.upper - normal * width })
    }
}

pub(super) struct Floor {
    /// Of the region's own.
    axis: usize,
    /// Into the region.
    pub normal: DVec3,
    middle: DVec3,
    /// Its shorter side.
    pub width: f64,
}

impl Floor {
    pub fn depth_of(&self, point: DVec3) -> f64 {
        self.normal.dot(self.middle - point)
    }
}

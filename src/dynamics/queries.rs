//! Rays, boxes and points against the shapes. Ties and lists follow the shapes' slots.

use glam::DVec3;
use rapier3d_f64::parry::{
    bounding_volume::{Aabb, BoundingVolume},
    query::{Ray, RayCast, RayCullingMode},
};

use super::{Dynamics, broad_phase::Proxy, m3CastHit, m3QueryFilter};
use crate::base::{
    check::Check,
    error::Result,
    ids::{m3BodyId, m3ShapeId},
    limits::M3_CAST_LIMIT,
    types::{m3Pos3, m3Vec3, m3WorldAabb},
};

fn to_c(bounds: Aabb) -> m3WorldAabb {
    m3WorldAabb { lower_bound: bounds.mins.into(), upper_bound: bounds.maxs.into() }
}

impl Dynamics {
    pub fn shape_bounds(&self, id: m3ShapeId) -> Result<m3WorldAabb> {
        let shape = self.shapes.get(id)?;
        Ok(to_c(shape.solid.bounds(&self.bodies[shape.body].pose())))
    }

    /// A body with no shape is a point.
    pub fn body_bounds(&self, id: m3BodyId) -> Result<m3WorldAabb> {
        let body = self.bodies.get(id)?;
        let boxes = body.shapes.iter().map(|&shape| self.shapes[shape].solid.bounds(&body.pose()));
        Ok(to_c(
            boxes
                .reduce(|a, b| a.merged(&b))
                .unwrap_or(Aabb::new(body.motion.position, body.motion.position)),
        ))
    }

    pub fn tree_height(&self) -> u32 {
        self.broad_phase.height()
    }

    pub(super) fn sees(&self, filter: m3QueryFilter, proxy: &Proxy) -> bool {
        let def = &self.shapes[proxy.shape].def;
        filter.category_bits & filter.mask_bits == u64::MAX
            || (filter.mask_bits & def.category_bits != 0 && filter.category_bits & def.mask_bits != 0)
    }

    /// One hit for each shape that the ray enters, in no set order. Rays pass through sensors.
    pub fn cast_ray(
        &self,
        origin: m3Pos3,
        translation: m3Vec3,
        filter: m3QueryFilter,
    ) -> Result<impl Iterator<Item = m3CastHit>> {
        Check::new().position("origin", origin).vector("translation", translation, M3_CAST_LIMIT).finish()?;
        let length = DVec3::from(translation).length();
        let ray = Ray::new(origin.into(), DVec3::from(translation).normalize_or(DVec3::X));
        let crossed = self.broad_phase.select(move |bounds| bounds.intersects_local_ray(&ray, length));
        let seen = crossed.filter(move |proxy| length > 0.0 && self.sees(filter, proxy));
        Ok(seen.filter_map(move |proxy| self.cast_at(proxy.shape, &ray, length)))
    }

    fn cast_at(&self, id: m3ShapeId, ray: &Ray, length: f64) -> Option<m3CastHit> {
        let shape = Some(&self.shapes[id]).filter(|shape| !shape.def.is_sensor.get())?;
        let (form, pose) = (&shape.solid.form, self.bodies[shape.body].pose() * shape.solid.pose);
        let hit = match form.as_trimesh() {
            Some(mesh) => mesh.cast_ray_with_culling(&pose, ray, length, RayCullingMode::IgnoreBackfaces)?,
            None if form.contains_point(&pose, ray.origin) => return None,
            None => form.cast_ray_and_get_normal(&pose, ray, length, true)?,
        };
        (hit.time_of_impact > 0.0 && hit.normal.is_finite()).then(|| m3CastHit {
            shape_id: id,
            point: ray.point_at(hit.time_of_impact).into(),
            normal: hit.normal.into(),
            fraction: (hit.time_of_impact / length) as f32,
        })
    }

    /// The shapes whose tight boxes touch this one.
    pub fn overlap(&self, bounds: m3WorldAabb, filter: m3QueryFilter) -> Result<Vec<m3ShapeId>> {
        let bounds = Aabb::new(bounds.lower_bound.into(), bounds.upper_bound.into());
        Check::new()
            .position("bounds.lowerBound", bounds.mins)
            .position("bounds.upperBound", bounds.maxs)
            .require(bounds.maxs.cmpge(bounds.mins).all(), "bounds is inverted")
            .finish()?;
        let touches = |proxy: &Proxy| {
            let solid = &self.shapes[proxy.shape].solid;
            let pose = self.bodies[proxy.body].pose() * solid.pose;
            let Some(plane) = solid.form.as_halfspace() else {
                return solid.form.compute_aabb(&pose).intersects(&bounds);
            };
            let normal = pose.rotation * plane.normal;
            bounds.vertices().iter().any(|corner| normal.dot(corner - pose.translation) <= 0.0)
        };
        let near = self.broad_phase.near(&bounds).filter(|proxy| self.sees(filter, proxy) && touches(proxy));
        let mut found: Vec<m3ShapeId> = near.map(|proxy| proxy.shape).collect();
        found.sort_unstable_by_key(|id| id.index1);
        Ok(found)
    }

    /// The shape in the lowest slot that holds the point, or the null id. A mesh has no inside.
    pub fn shape_at(&self, point: m3Pos3, filter: m3QueryFilter) -> Result<m3ShapeId> {
        Check::new().position("point", point).finish()?;
        let bounds = Aabb::new(point.into(), point.into());
        let holds = |proxy: &&Proxy| {
            let solid = &self.shapes[proxy.shape].solid;
            let pose = self.bodies[proxy.body].pose() * solid.pose;
            self.sees(filter, proxy)
                && solid.form.as_trimesh().is_none()
                && solid.form.contains_point(&pose, bounds.mins)
        };
        let found =
            self.broad_phase.near(&bounds).filter(holds).map(|proxy| proxy.shape).min_by_key(|id| id.index1);
        Ok(found.unwrap_or_default())
    }
}

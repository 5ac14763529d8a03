//! A capsule's way among the shapes around it.

use glam::DVec3;
use rapier3d_f64::{
    math::Pose,
    parry::{
        bounding_volume::{Aabb, BoundingVolume},
        query::{self, Ray},
        shape::{Segment, SharedShape},
    },
};

use super::Character;
use crate::{base::ids::m3BodyId, dynamics::Dynamics};

const MOST_SLIDES: usize = 4;
const MOST_REFINEMENTS: usize = 16;
/// Distances under this count as none, m.
pub(super) const SLOP: f64 = 1e-6;
/// How far past an edge its top face is looked for, m.
const LEDGE: f64 = 0.01;

/// A convex shape, or one triangle of a mesh.
struct Piece {
    body: m3BodyId,
    form: SharedShape,
    pose: Pose,
}

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub body: m3BodyId,
    pub point: DVec3,
    /// Toward the capsule.
    pub normal: DVec3,
    /// Beyond the skin.
    pub gap: f64,
}

/// What a slide ran into.
pub(super) struct Block {
    pub touch: Touch,
    /// The distance that it took away, along its normal.
    pub distance: f64,
    /// Whether the slide came up to it, and would have ended within the skin.
    pub is_graze: bool,
}

/// Where a slide ended.
pub(super) struct Slide {
    pub position: DVec3,
    pub blocks: Vec<Block>,
}

pub(super) struct Sweep<'a> {
    character: &'a Character,
    pieces: Vec<Piece>,
    least_upward: f64,
}

impl<'a> Sweep<'a> {
    /// For moves of up to `reach` from `center`. The pieces are in an order that no tree decides.
    pub fn new(dynamics: &Dynamics, character: &'a Character, center: DVec3, reach: DVec3) -> Self {
        let def = &character.def;
        let half = DVec3::Y * f64::from(def.half_height) + f64::from(def.radius) + 2.0 * f64::from(def.skin);
        let bounds = Aabb::from_half_extents(center, half + reach);
        let mut near: Vec<_> =
            dynamics.broad_phase.near(&bounds).filter(|proxy| proxy.bounds.intersects(&bounds)).collect();
        near.sort_unstable_by_key(|proxy| proxy.shape.index1);
        let (own, mut pieces) = (&dynamics.shapes[character.shape].def, Vec::new());
        for shape in near.into_iter().map(|proxy| &dynamics.shapes[proxy.shape]) {
            if shape.body == character.body || !shape.def.collides_with(own) {
                continue;
            }
            let (body, pose) = (shape.body, dynamics.bodies[shape.body].pose() * shape.solid.pose);
            let Some(mesh) = shape.solid.form.as_trimesh() else {
                pieces.push(Piece { body, form: shape.solid.form.clone(), pose });
                continue;
            };
            let mut indices: Vec<_> =
                mesh.bvh().intersect_aabb(&bounds.transform_by(&pose.inverse())).collect();
            indices.sort_unstable();
            pieces.extend(indices.into_iter().map(|at| Piece {
                body,
                form: SharedShape::new(mesh.triangle(at)),
                pose,
            }));
        }
        Self { character, pieces, least_upward: libm::cos(def.max_slope_angle.into()) }
    }

    /// The segment stands for the capsule, since distances between polyhedra come out exact.
    fn touch(&self, piece: &Piece, center: DVec3, within: f64) -> Option<Touch> {
        let def = &self.character.def;
        let (tip, standoff) =
            (DVec3::Y * f64::from(def.half_height), f64::from(def.radius) + f64::from(def.skin));
        let pose = Pose::from_parts(piece.pose.translation - center, piece.pose.rotation);
        let segment = Segment::new(-tip, tip + DVec3::Y * SLOP * SLOP);
        let contact =
            query::contact(&pose, &*piece.form, &Pose::IDENTITY, &segment, standoff + within).ok()??;
        let (point, normal, gap) = (center + contact.point1, contact.normal1, contact.dist - standoff);
        (normal.is_normalized() && gap.is_finite()).then_some(Touch { body: piece.body, point, normal, gap })
    }

    pub fn touches(&self, center: DVec3, within: f64) -> impl Iterator<Item = Touch> {
        self.pieces.iter().filter_map(move |piece| self.touch(piece, center, within))
    }

    /// The share of the translation that is free, and what ends it.
    pub fn cast(&self, from: DVec3, translation: DVec3) -> Option<(f64, Touch)> {
        let hits = self.pieces.iter().filter_map(|piece| self.cast_at(piece, from, translation));
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The gap to a convex piece is convex along a line, so Newton's method never steps past its zero.
    fn cast_at(&self, piece: &Piece, from: DVec3, translation: DVec3) -> Option<(f64, Touch)> {
        let (length, mut share) = (translation.length(), 0.0);
        for refinement in 0.. {
            let touch = self.touch(piece, from + translation * share, length * (1.0 - share) + SLOP)?;
            let closing = -translation.dot(touch.normal);
            if closing * (1.0 - share) <= touch.gap.max(0.0) + SLOP {
                break;
            }
            if touch.gap <= SLOP || refinement == MOST_REFINEMENTS {
                return Some((share, touch));
            }
            share += touch.gap / closing;
        }
        None
    }

    /// Moves the capsule out of what has come into its skin.
    pub fn recover(&self, mut center: DVec3) -> DVec3 {
        for _ in 0..MOST_SLIDES {
            let deepest = self.touches(center, 0.0).min_by(|a, b| a.gap.total_cmp(&b.gap));
            let Some(touch) = deepest.filter(|touch| touch.gap < -10.0 * SLOP) else { break };
            // Straight up off a floor, or the capsule would creep down it.
            center -= touch.gap
                * if self.is_floor(touch.normal) { DVec3::Y / touch.normal.y } else { touch.normal };
        }
        center
    }

    pub fn is_floor(&self, normal: DVec3) -> bool {
        normal.y >= self.least_upward
    }

    /// The normal of the ground, if the capsule can stand on this: a floor, or the edge of one within a step.
    pub fn footing(&self, touch: &Touch, center: DVec3) -> Option<DVec3> {
        if self.is_floor(touch.normal) {
            return Some(touch.normal);
        }
        if touch.normal.y < LEDGE || !self.is_within_step(touch, center) {
            return None;
        }
        let inward = -touch.normal.with_y(0.0).normalize_or_zero();
        let ray = Ray::new(touch.point + (inward + 2.0 * DVec3::Y) * LEDGE, DVec3::NEG_Y);
        let hits = self
            .pieces
            .iter()
            .filter_map(|it| it.form.cast_ray_and_get_normal(&it.pose, &ray, 4.0 * LEDGE, true));
        let top = hits.min_by(|a, b| a.time_of_impact.total_cmp(&b.time_of_impact))?;
        (top.time_of_impact > 0.0 && self.is_floor(top.normal)).then_some(top.normal)
    }

    pub fn is_within_step(&self, touch: &Touch, center: DVec3) -> bool {
        touch.point.y - (center.y - self.character.standing_height())
            <= f64::from(self.character.def.step_height) + SLOP
    }

    pub fn slide(&self, from: DVec3, translation: DVec3) -> Slide {
        let (mut slide, mut left) = (Slide { position: from, blocks: Vec::new() }, translation);
        while slide.blocks.len() < MOST_SLIDES && left != DVec3::ZERO {
            let Some((share, touch)) = self.cast(slide.position, left) else {
                slide.position += left;
                break;
            };
            slide.position += left * share;
            left *= 1.0 - share;
            let distance = -left.dot(touch.normal);
            let is_graze = share > 0.0 && distance <= f64::from(self.character.def.skin) + SLOP;
            left = self.deflect(left, &touch, slide.position);
            if let Some(other) = slide.blocks.iter().find(|other| left.dot(other.touch.normal) < -SLOP) {
                let crease = other.touch.normal.cross(touch.normal).normalize_or_zero();
                left = crease * left.dot(crease);
            }
            slide.blocks.push(Block { touch, distance, is_graze });
        }
        slide
    }

    /// Ground takes away a fall instead of turning it downhill, and a steep slope gives no lift.
    fn deflect(&self, mut left: DVec3, touch: &Touch, center: DVec3) -> DVec3 {
        let along = |vector: DVec3, normal: DVec3| vector - normal * vector.dot(normal).min(0.0);
        if self.footing(touch, center).is_some() {
            left.y = left.y.max(0.0);
        }
        if touch.normal.y > 0.0 && !self.is_floor(touch.normal) {
            left = along(left, touch.normal.with_y(0.0).normalize_or_zero());
        }
        along(left, touch.normal)
    }
}

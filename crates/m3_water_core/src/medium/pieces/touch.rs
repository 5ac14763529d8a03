//! What touches one cell: which of its walls cross the cell, and where a water ends under another.

use glam::{DVec3, Vec3, Vec3Swizzles};

use super::{BANK_SLIVER, Cell, Crossing, Rank, SLIVER, Source, Touch};
use crate::{
    base::lanes::Real,
    medium::{
        Wall, WaterRef,
        banks::{Banks, clip_edge},
        frame::{Bounds, Frame},
        site::Basin,
        water::Water,
    },
};

impl<'a> Cell<'a> {
    pub(super) fn visit(&self, after: Option<Rank>, mut visit: impl FnMut(Touch<'a>)) {
        let (medium, mut near) = (self.medium, *self.reach);
        if !self.path.is_empty() {
            let radius = Vec3::splat(self.body.radius);
            let (lower, upper) = (self.corners[0].max(-radius), self.corners[1].min(radius));
            near.center += lower.midpoint(upper).as_dvec3();
            near.half = (upper - lower) / 2.0;
        }
        let mut offer = |rank: Rank, source: Source<'a>| {
            if after.is_none_or(|after| rank > after)
                && let Some(crossing) = self.relate(source)
            {
                visit(Touch { rank, source, crossing });
            }
        };
        medium.visit_dry_regions(&near, |id, region| {
            offer((false, (Default::default(), 0, id.index1)), Source::DryRegion(region));
        });
        medium.visit_basins(&near, self.drop, |water, basin| {
            offer((true, water.precedence(basin)), Source::Water(water, basin));
        });
    }

    /// `None` if the source is clear of the cell.
    fn relate(&self, source: Source<'_>) -> Option<Crossing> {
        let frame = source.frame();
        let extent = match source {
            Source::DryRegion(region) => region.shape(),
            Source::Water(_, basin) => basin.extent(),
        };
        let center = frame.local(self.reach.center);
        let mut room = extent;
        if let Source::Water(..) = source {
            let over_crests = (extent.upper.y - center.y) as f32 + self.drop;
            let [least, _] = self.heights(&Wall { normal: frame.up().as_vec3(), offset: over_crests }, 0.0);
            if least >= 0.0 || extent.lower.y >= extent.upper.y {
                return None;
            }
            room = extent.without_top();
        }
        let mut crossing = Crossing::default();
        let walls = frame.walls(room, center, frame.local_half(self.reach.half));
        match source {
            Source::Water(_, Basin::Water(water)) if !matches!(water.banks, Banks::Box) => {
                self.relate_to_shore(water, center, &mut crossing)?;
            }
            _ => {
                let pool = match source {
                    Source::DryRegion(region) => {
                        Some(region.floor()).filter(|it| it.width > self.body.radius.into())
                    }
                    Source::Water(..) => None,
                };
                for wall in walls {
                    let is_floor =
                        pool.as_ref().is_some_and(|it| it.normal.as_vec3().dot(wall.normal) < -0.9);
                    self.relate_to_wall(
                        wall,
                        if is_floor { &mut crossing.floor } else { &mut crossing.nearest },
                    )?;
                }
                crossing.floor = crossing.floor.map(Wall::flipped);
            }
        }
        Some(crossing)
    }

    /// `None` if the wall shuts the cell out. A cell that is too intricate to split goes by its middle.
    fn relate_to_wall(&self, wall: Wall, nearest: &mut Option<Wall>) -> Option<()> {
        let [least, most] = self.heights(&wall, SLIVER);
        if most <= 0.0 {
            return Some(());
        }
        if !self.can_split() {
            return (wall.height_of(self.middle) <= 0.0).then_some(());
        }
        (least < 0.0).then(|| self.keep_nearer(wall, nearest))
    }

    fn keep_nearer(&self, wall: Wall, nearest: &mut Option<Wall>) {
        let distance = |wall: &Wall| wall.height_of(self.middle).abs();
        *nearest = nearest.filter(|other| distance(other) <= distance(&wall)).or(Some(wall));
    }

    /// `center` is that of the reach, in the water's frame.
    fn relate_to_shore(&self, water: &Water, center: DVec3, crossing: &mut Crossing) -> Option<()> {
        let Crossing { nearest, banks, .. } = crossing;
        let frame = &water.frame;
        let mut area = self.bounds_in(frame);
        area.lower.y -= water.crest() + f64::from(self.drop);
        water.banks.visit(&area, |part, [a, b]| {
            let across = (b - a).perp().normalize();
            let bank = Wall {
                normal: frame.level_vector(across).as_vec3(),
                offset: across.dot(a - center.xz()) as f32,
            };
            let [least, most] = self.heights(&bank, BANK_SLIVER);
            if least < 0.0
                && most > 0.0
                && self.can_split()
                && self.is_crossed_by(part.map(|end| end - center.xz()), frame)
            {
                self.keep_nearer(bank, nearest);
                *banks += 1;
            }
        });
        let middle = center + frame.local_vector(self.middle.as_dvec3());
        if nearest.is_none() && !water.banks.covers(middle.xz(), &area) {
            return None;
        }
        let (normal, offset) = match &water.banks {
            Banks::River(river) => river.bed_under(center),
            _ => (DVec3::NEG_Y, center.y - water.extent.lower.y),
        };
        self.relate_to_wall(Wall { normal: (frame.axes * normal).as_vec3(), offset: offset as f32 }, nearest)
    }

    /// Whether any of an edge, from the centre of the reach, is inside all the cell's upright walls.
    fn is_crossed_by(&self, edge: [glam::DVec2; 2], frame: &Frame) -> bool {
        let clip = |edge, wall: &Wall| {
            let normal = frame.local_vector(wall.normal.as_dvec3());
            if normal.y.abs() < 1e-3 { clip_edge(edge, normal.xz(), wall.offset.into()) } else { Some(edge) }
        };
        self.path.iter().try_fold(edge, clip).is_some()
    }

    pub(super) fn bounds_in(&self, frame: &Frame) -> Bounds {
        let center = frame.local(self.reach.center);
        let mut bounds = Bounds::about(center, DVec3::ZERO);
        for axis in 0..3 {
            let [least, most] =
                self.heights(&Wall { normal: frame.axes.col(axis).as_vec3(), offset: 0.0 }, 0.0);
            bounds.lower[axis] += f64::from(least);
            bounds.upper[axis] += f64::from(most);
        }
        bounds
    }

    /// Of the body along a unit vector, times `share`.
    #[inline]
    pub(super) fn sliver(&self, direction: Vec3, share: f32) -> f32 {
        share * (self.body.arms.transpose() * direction).abs().element_sum()
    }

    /// The least and the most height of the cell over a wall, each drawn in by a share of the body.
    #[inline]
    pub(super) fn heights(&self, wall: &Wall, share: f32) -> [f32; 2] {
        let whole = self.sliver(wall.normal, 1.0);
        let [least, most] = if self.path.is_empty() {
            [-whole, whole]
        } else if wall.normal.abs().element_sum() == 1.0 {
            let [a, b] = self.corners.map(|corner| corner.dot(wall.normal));
            [a.at_most(b), a.at_least(b)]
        } else {
            self.shape.span(wall.normal)
        };
        let radius = self.body.radius;
        [
            least.at_least(-radius) + share * whole - wall.offset,
            most.at_most(radius) - share * whole - wall.offset,
        ]
    }

    /// A water keeps the space over its surface, as air, unless another stands higher there. Then it ends at this
    /// lid, which comes with how deep it is buried.
    pub(super) fn lid(
        &self,
        rank: Rank,
        water: WaterRef,
        basin: Basin<'a>,
        has_company: bool,
    ) -> Option<(Wall, f32)> {
        let (medium, center) = (self.medium, self.reach.center);
        if !medium.has_several_waters() || self.reach.only_water.is_some() {
            return None;
        }
        let up = basin.frame().up().as_vec3();
        let still = Wall { normal: up, offset: basin.surface_from(center).depth };
        if !has_company
            && !basin.is_river()
            && self.heights(&still, -2.0 * SLIVER)[1] > 2.0 * self.sliver(up, 3.0 * SLIVER)
        {
            return None;
        }
        let lid = Wall { normal: up, offset: medium.depth_in(water, basin, center) };
        let cover = self.cover(water, &lid);
        let mut is_overtopped = false;
        if has_company && cover == 0.0 {
            self.visit(Some(rank), |touch| {
                if let Source::Water(other, others) = touch.source {
                    is_overtopped = is_overtopped
                        || !medium.shuts_out((water, basin), (other, others), center)
                            && medium.depth_in(other, others, center) > lid.offset + 1e-4;
                }
            });
        }
        (cover > 0.0 || is_overtopped).then_some((lid, cover))
    }

    /// A top that the body reaches counts as buried only if all of it is, since the body may float on the rest.
    fn cover(&self, water: WaterRef, lid: &Wall) -> f32 {
        let (medium, up, radius) = (self.medium, lid.normal, self.body.radius);
        let over = |point: Vec3| {
            let top = self.reach.center + (point - up * lid.height_of(point)).as_dvec3();
            medium.cover(water, top, up.as_dvec3(), medium.time) as f32
        };
        let middle = over(self.middle);
        let (a, b) = up.any_orthonormal_pair();
        let is_open = |aside: Vec3| over(aside * radius) == 0.0;
        if middle > 0.0 && lid.offset < radius && [a, -a, b, -b].into_iter().any(is_open) {
            0.0
        } else {
            middle
        }
    }
}

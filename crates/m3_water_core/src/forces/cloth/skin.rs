//! The forces of each triangle.
//!
//! A closed body is a fan of cones from the mean of its vertices to its triangles. Each is buoyed by the water
//! that it displaces. That is the force and the torque of the pressure without its squeeze, which would crush a
//! soft body at depth.

use glam::{DMat3, DVec3, Mat3, Vec3};

use super::{
    Cloth,
    clip::wet_weights,
    node::{Node, outer},
};
use crate::{
    base::{
        ids::Id,
        math::{Sym3, V3},
    },
    forces::{
        report::m3FluidReport,
        terms::{added_mass, pressure_drag, radiation, skin_drag},
    },
    medium::{Sampler, Spacing, WaterRef},
};

/// The step of the difference that gives the water's stiffness, as a share of the body's size.
const NUDGE: f64 = 1e-4;
/// The most speed that buoyancy gives a vertex in one step, over sqrt(g size). A body that light is held back by
/// the water that it must move, before drag has begun.
const MOST_KICK: f64 = 0.1;
/// A face turns within a step, so this share of its resistance across itself counts in every direction. Without it,
/// the edges would fling the vertices of a very light cloth along it.
const TURNING: f64 = 0.25;

pub(super) struct Skin<'a, I> {
    cloth: &'a Cloth<'a, I>,
    gravity: f64,
    up: DVec3,
    apex: DVec3,
    apex_depth: f64,
    area: f64,
    /// 0 if it is open.
    volume: f64,
    /// The depth of the fluid that moves with a face, m.
    entrained: f64,
    /// What uneven water adds to buoyancy at the apex, over the weight displaced.
    lean: DVec3,
    sums: Sums,
}

#[derive(Default)]
struct Sums {
    wet_area: f64,
    wet_volume: f64,
    /// Of the wet volume, or of the wet area of an open surface, about the apex.
    moment: DVec3,
    /// What falls to the apex, which all vertices share.
    apex_lift: DVec3,
    apex_stiffness: f64,
}

struct Face {
    indices: [usize; 3],
    normal: DVec3,
    area: f64,
    /// The volume of its cone.
    cone: f64,
}

impl<'a, I: Copy + Into<u32>> Skin<'a, I> {
    pub fn new(cloth: &'a Cloth<'a, I>, nodes: &[Node]) -> Self {
        let (origin, count) = (nodes[0].position, nodes.len() as f64);
        let mut skin = Self {
            cloth,
            gravity: cloth.medium.gravity.as_dvec3().length(),
            up: -cloth.medium.down.as_dvec3(),
            apex: origin + nodes.iter().map(|node| node.position - origin).sum::<DVec3>() / count,
            apex_depth: nodes.iter().map(|node| node.depth).sum::<f64>() / count,
            area: 0.0,
            volume: 0.0,
            entrained: 0.0,
            lean: DVec3::ZERO,
            sums: Sums::default(),
        };
        // Summed apart, since `face` takes the sign of the finished volume for the winding.
        let mut volume = 0.0;
        for triangle in cloth.triangles {
            let face = skin.face(triangle, nodes);
            skin.area += face.area;
            volume += if cloth.is_closed { face.cone } else { 0.0 };
        }
        skin.volume = volume;
        // A ball carries half its volume along, and a disc 8/3 of its radius cubed.
        skin.entrained =
            if cloth.is_closed { 1.5 * skin.volume.abs() / skin.area } else { 0.479 * skin.area.sqrt() };
        if skin.volume != 0.0 {
            skin.lean = skin.lean_at_apex(nodes).unwrap_or_default();
        }
        skin
    }

    fn lean_at_apex(&self, nodes: &[Node]) -> Option<DVec3> {
        let (id, _) = nodes.iter().map(|node| node.water).find(|water| !water.0.is_null())?;
        let height = 4.0 * self.entrained as f32;
        let coarseness = Sym3::diagonal(V3::all(height * height / 12.0));
        let mut water = self.cloth.medium.local_water(WaterRef::Water(id), self.apex, height);
        self.cloth.medium.add_wakes(WaterRef::Water(id), &mut water, 0, || coarseness);
        water.flat().is_none().then(|| {
            let mut sampler = Sampler::new(&water, Mat3::IDENTITY);
            sampler.prepare(&Spacing { coarseness, ..Spacing::EXACT });
            Vec3::from(sampler.sample_with_lean(V3::all(0.0), 1, height).1).as_dvec3()
        })
    }

    #[inline(always)]
    fn face(&self, triangle: &[I; 3], nodes: &[Node]) -> Face {
        let indices = triangle.map(|index| index.into() as usize);
        let [a, b, c] = indices.map(|index| nodes[index].position - self.apex);
        let outward = (b - a).cross(c - a) * if self.volume < 0.0 { -0.5 } else { 0.5 };
        let area = outward.length();
        Face { indices, normal: outward * (1.0 / area), area, cone: outward.dot(a) / 3.0 }
    }

    pub fn sum(mut self, nodes: &mut [Node]) -> m3FluidReport {
        let mut volume = 0.0;
        for triangle in self.cloth.triangles {
            let face = self.face(triangle, nodes);
            if face.area > f64::MIN_POSITIVE {
                volume += face.cone;
                self.resist(&face, nodes);
                if self.volume != 0.0 {
                    self.buoy(&face, nodes);
                }
            }
        }
        if self.volume != 0.0 {
            self.share_lift(nodes);
        }
        let Sums { wet_area, wet_volume, moment, .. } = self.sums;
        let (wet, whole) = if self.cloth.is_closed { (wet_volume, volume) } else { (wet_area, self.area) };
        let mut report = m3FluidReport { hull_volume: self.volume.abs() as f32, ..m3FluidReport::default() };
        if wet > 0.0 {
            report.center_of_buoyancy = (self.apex + moment / wet).into();
            (report.submerged_volume, report.submerged_fraction) =
                (wet_volume as f32, (wet / whole).min(1.0) as f32);
        }
        report
    }

    fn resist(&mut self, face: &Face, nodes: &mut [Node]) {
        let weights = wet_weights(face.indices.map(|index| nodes[index].depth));
        let settings = self.cloth.settings;
        for (index, weight) in face.indices.into_iter().zip(weights) {
            let node = &mut nodes[index];
            let wet = if node.has_water() { face.area * weight } else { 0.0 };
            if wet > 0.0 {
                self.sums.wet_area += wet;
                if !self.cloth.is_closed {
                    self.sums.moment += (node.position - self.apex) * wet;
                }
                let (load, flow) = (wet * self.cloth.water_density(node, self.volume), node.flow.as_dvec3());
                self.drag(
                    node,
                    face.normal,
                    flow,
                    load,
                    (settings.drag + node.extra_drag, settings.added_mass),
                );
                self.make_waves(node, face.normal, flow, load);
            }
            let load = (face.area / 3.0 - wet) * self.cloth.air_density();
            if load > 0.0 {
                self.drag(
                    node,
                    face.normal,
                    node.wind.as_dvec3(),
                    load,
                    (settings.drag, settings.added_mass * settings.air_buoyancy),
                );
            }
        }
    }

    /// -drag u_n^2 n - skin |u_t| u_t, times half of `load`, which is the density times the area.
    #[inline(always)]
    fn drag(&self, node: &mut Node, normal: DVec3, flow: DVec3, load: f64, (drag, added): (f32, f32)) {
        let (settings, h, velocity) = (self.cloth.settings, self.cloth.h, node.velocity - flow);
        let across = velocity.dot(normal);
        let sliding = velocity - normal * across;
        // An open surface has a face to either side.
        let (outward, sides) = if self.cloth.is_closed { (across, 1.0) } else { (across.abs(), 2.0) };
        let press = pressure_drag::coefficient(load, drag.into()) * pressure_drag::on(outward).rate;
        let skin = skin_drag::coefficient(load, settings.skin_drag.into());
        let rub = skin_drag::rate(skin, sides, sliding.length_squared());
        node.force -= normal * (press * across) + sliding * rub;
        let added = added_mass::on(added.into(), load, self.entrained);
        node.resistance += outer(normal, 2.0 * h * press + added)
            + DMat3::from_diagonal(DVec3::splat(2.0 * h * (rub + TURNING * press)));
    }

    fn make_waves(&self, node: &mut Node, normal: DVec3, flow: DVec3, load: f64) {
        if self.entrained > 0.0 {
            let wave = radiation::coefficient(
                self.entrained.sqrt(),
                self.cloth.settings.wave_damping.into(),
                self.gravity as f32,
            );
            let upward = normal.dot(self.up);
            let rate =
                load * radiation::rate(wave, node.depth.max(0.0) / self.entrained, upward) * upward * upward;
            node.force -= self.up * (rate * (node.velocity - flow).dot(self.up));
            node.resistance += outer(self.up, self.cloth.h * rate);
        }
    }

    fn buoy(&mut self, face: &Face, nodes: &mut [Node]) {
        let (settings, size) = (self.cloth.settings, self.area.sqrt());
        let [a, b, c] = face.indices.map(|index| nodes[index].depth);
        let depths = [a, b, c, self.apex_depth];
        let (weights, deeper) = (wet_weights(depths), wet_weights(depths.map(|depth| depth + NUDGE * size)));
        let air = self.up * (self.cloth.air_density() * f64::from(settings.air_buoyancy) * self.gravity);
        for (corner, index) in face.indices.into_iter().enumerate() {
            let node = &mut nodes[index];
            let cone = if node.has_water() { face.cone } else { 0.0 };
            let weight =
                self.cloth.water_density(node, self.volume) * f64::from(settings.buoyancy) * self.gravity;
            let water = self.lift_axis(node, size) * weight - air;
            let stiffness = |at: usize| (weight * cone * (deeper[at] - weights[at]) / (NUDGE * size)).abs();
            let (own, of_apex) = (cone * weights[corner], cone * weights[3] / 3.0);
            node.buoyancy += water * own + air * (face.cone / 4.0);
            node.resistance += outer(self.up, self.cloth.h * self.cloth.h * stiffness(corner));
            self.sums.apex_lift += water * of_apex + air * (face.cone / 12.0);
            self.sums.apex_stiffness += stiffness(3) / 3.0;
            self.sums.wet_volume += own + of_apex;
            self.sums.moment += (node.position - self.apex) * own;
        }
    }

    /// Near a sloping surface the pressure pushes along its normal, and further down as it does at the apex.
    #[inline(always)]
    fn lift_axis(&self, node: &Node, size: f64) -> DVec3 {
        let normal = node.normal.as_dvec3();
        let nearness =
            if node.water.0.is_null() { 0.0 } else { (2.0 - 2.0 * node.depth / size).clamp(0.0, 1.0) };
        self.up + self.lean.lerp(normal - self.up * normal.dot(self.up), nearness)
    }

    fn share_lift(&self, nodes: &mut [Node]) {
        let (count, h) = (nodes.len() as f64, self.cloth.h);
        let most_kick = MOST_KICK * (self.gravity * self.area.sqrt()).sqrt();
        for node in nodes {
            node.buoyancy += self.sums.apex_lift / count;
            node.force += node.buoyancy;
            node.resistance += outer(self.up, h * h * self.sums.apex_stiffness / count);
            let lacking = h * node.buoyancy.length() / most_kick - node.mass;
            node.resistance += DMat3::from_diagonal(DVec3::splat(lacking.max(0.0)));
        }
    }
}

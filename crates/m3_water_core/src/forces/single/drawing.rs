//! A body and what the fluids do to it, as lines and triangles for the host to draw.

use bytemuck::{Pod, Zeroable};
use glam::DVec3;

use super::{Job, flooded::Tanks, scene::Scene};
use crate::{
    base::{
        check::Check,
        error::Result,
        types::{m3Pos3, m3Vec3},
        vector::V3,
    },
    hull::Mesh,
};

/// Lines: the edges of the hull, but for those inside a flat face.
pub const m3_drawHull: u32 = 1;
/// Triangles: what of the hull is under water.
pub const m3_drawWetFaces: u32 = 2;
/// Lines: where the surface meets the hull.
pub const m3_drawWaterline: u32 = 4;
/// Lines: a cross.
pub const m3_drawCenterOfBuoyancy: u32 = 8;
/// Lines: a cross.
pub const m3_drawCenterOfMass: u32 = 16;
/// A line from the centre of buoyancy.
pub const m3_drawBuoyancy: u32 = 32;
/// A line from the centre of mass.
pub const m3_drawDrag: u32 = 64;
/// Lines: one from each lift surface, and the Magnus force from the centre of mass.
pub const m3_drawLift: u32 = 128;
/// Lines: one from each thruster.
pub const m3_drawThrust: u32 = 256;
/// Lines: a cross at each probe.
pub const m3_drawProbes: u32 = 512;
/// Lines: the outline of each lift surface, the axis of each thruster, and a cross at each opening and pump.
pub const m3_drawFittings: u32 = 1024;
/// Lines: the edges of each compartment.
pub const m3_drawCompartments: u32 = 2048;
/// Lines: where the surface of the water aboard meets its compartment.
pub const m3_drawWaterAboard: u32 = 4096;
/// Triangles: the whole hull, wet or dry, with its sheets.
pub const m3_drawFaces: u32 = 8192;
/// Every tag of version 1.0.
pub const m3_drawAll: u32 = 16383;

/// A line or a triangle to draw, in the world's frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct m3DebugItem {
    /// Where a line or a force starts.
    pub point1: m3Pos3,
    /// Where it ends.
    pub point2: m3Pos3,
    /// A triangle's third corner. For a line, the same as `point2`.
    pub point3: m3Pos3,
    /// 2 for a line and 3 for a triangle.
    pub point_count: i32,
    /// What it shows: one of the `m3_draw` bits.
    pub tag: u32,
    /// Zero.
    pub reserved: [u32; 4],
}

impl Job<'_> {
    /// `force_scale` is in m/N. At 0 the body's weight is as long as its hull's radius.
    pub fn draw(&self, tags: u32, force_scale: f32) -> Result<Vec<m3DebugItem>> {
        Check::new().domain("tags", tags, 0, m3_drawAll).rate("forceScale", force_scale).finish()?;
        let Some(scene) = self.scene() else { return Ok(Vec::new()) };
        let mut pen = Pen { scene: &scene, tags, items: Vec::new() };
        pen.hull();
        pen.forces(force_scale.into());
        pen.probes();
        pen.fittings();
        pen.tanks(&scene.tanks(self.channel.flood_volumes));
        Ok(pen.items)
    }
}

/// Its points are in the body's axes, from the middle of the hull.
struct Pen<'a> {
    scene: &'a Scene<'a>,
    tags: u32,
    items: Vec<m3DebugItem>,
}

impl Pen<'_> {
    fn add(&mut self, tag: u32, points: [DVec3; 3], point_count: i32) {
        if self.tags & tag != 0 && points[0] != points[1] {
            let [point1, point2, point3] = points.map(|point| self.scene.placed(point).into());
            self.items.push(m3DebugItem { point1, point2, point3, point_count, tag, reserved: [0; _] });
        }
    }

    fn line(&mut self, tag: u32, [from, to]: [DVec3; 2]) {
        self.add(tag, [from, to, to], 2);
    }

    fn cross(&mut self, tag: u32, center: DVec3, share: f64) {
        for arm in DVec3::AXES.map(|axis| axis * (share * self.scene.radius)) {
            self.line(tag, [center - arm, center + arm]);
        }
    }

    fn at(&self, position: m3Vec3) -> DVec3 {
        self.scene.about_middle(position.into())
    }

    fn edges(&mut self, tag: u32, mesh: &Mesh) {
        if self.tags & tag == 0 {
            return;
        }
        let mut edges = Vec::new();
        for (&[i, j, k], [a, b, c]) in mesh.triangles.iter().zip(mesh.corners()) {
            let normal = (b - a).cross(c - a).normalize_or_zero();
            edges.extend([[i, j], [j, k], [k, i]].map(|[from, to]| ([from.min(to), from.max(to)], normal)));
        }
        edges.sort_by_key(|edge| edge.0);
        for shared in edges.chunk_by(|one, other| one.0 == other.0) {
            if !matches!(shared, [one, other] if one.1.dot(other.1) > 0.9999) {
                self.line(
                    tag,
                    shared[0].0.map(|index| self.scene.about_middle(mesh.vertices[index as usize])),
                );
            }
        }
    }

    fn faces(&mut self, mesh: &Mesh) {
        if self.tags & m3_drawFaces == 0 {
            return;
        }
        for triangle in &mesh.triangles {
            let corners = triangle.map(|index| self.scene.about_middle(mesh.vertices[index as usize]));
            self.add(m3_drawFaces, corners, 3);
        }
    }

    fn hull(&mut self) {
        let scene = self.scene;
        for mesh in scene.floater.hull.iter().flat_map(|hull| [&hull.solid, &hull.sheets]) {
            self.edges(m3_drawHull, mesh);
            self.faces(mesh);
        }
        if self.tags & (m3_drawWetFaces | m3_drawWaterline) != 0 {
            scene.cut_hull(&mut |_, _, cut| {
                cut.under.iter().for_each(|&corners| self.add(m3_drawWetFaces, corners, 3));
                cut.edge.into_iter().for_each(|edge| self.line(m3_drawWaterline, edge));
            });
        }
    }

    fn forces(&mut self, given_scale: f64) {
        let (scene, settings) = (self.scene, &self.scene.floater.settings);
        let mut parts = vec![m3Vec3::default(); settings.part_count()];
        let (sums, body) = (scene.sum(scene.body.motion, None, &mut parts), &scene.body);
        let mass = if scene.state.mass > 0.0 { body.mass } else { sums.statics.mass.max(body.mass) };
        let weight = mass * f64::from(scene.ambient.gravity.max(1.0));
        let scale = if given_scale > 0.0 { given_scale } else { scene.radius / weight };
        let arrow = |from: DVec3, force: V3<f64>| [from, from + DVec3::from(force) * scale];

        let mass_center = DVec3::from(-scene.middle);
        self.cross(m3_drawCenterOfMass, mass_center, 0.1);
        let mut buoyed = body.bulk.centroid;
        if sums.statics.volume > 0.0 {
            buoyed = sums.statics.moment * (1.0 / sums.statics.volume);
            self.cross(m3_drawCenterOfBuoyancy, (buoyed - scene.middle).into(), 0.1);
        }
        self.line(m3_drawBuoyancy, arrow((buoyed - scene.middle).into(), sums.statics.buoyancy.linear));
        self.line(m3_drawDrag, arrow(mass_center, sums.resistance.drag.linear));
        self.line(m3_drawLift, arrow(mass_center, scene.sampled(&sums).magnus.unwrap_or_default().force));
        let surfaces = settings.lift_surfaces.iter().map(|surface| (m3_drawLift, surface.position));
        let thrusters = settings.thrusters.iter().map(|thruster| (m3_drawThrust, thruster.position));
        for ((tag, position), force) in surfaces.chain(thrusters).zip(parts) {
            self.line(tag, arrow(self.at(position), body.axes.apply_transposed(V3::wide(force))));
        }
    }

    fn probes(&mut self) {
        let scene = self.scene;
        for group in scene.floater.probes.iter().flat_map(|probes| &probes.groups) {
            for i in 0..group.count {
                let point = group.points.each_ref().map(|along| f64::from(along[i]));
                self.cross(m3_drawProbes, DVec3::from(point) * scene.scale, 0.04);
            }
        }
    }

    fn fittings(&mut self) {
        let (scene, settings) = (self.scene, &self.scene.floater.settings);
        for surface in &settings.lift_surfaces {
            let [chord, span] = surface.foil(scene.scale, scene.control(surface.control)).sides;
            let corners = [chord + span, chord - span, -chord - span, span - chord];
            let corners = corners.map(|corner| self.at(surface.position) + corner / 2.0);
            (0..4).for_each(|i| self.line(m3_drawFittings, [corners[i], corners[(i + 1) % 4]]));
        }
        for thruster in &settings.thrusters {
            let heading = thruster.heading(scene.scale, scene.control(thruster.steering_control));
            let (at, arm) = (self.at(thruster.position), heading * f64::from(thruster.reach()));
            self.line(m3_drawFittings, [at - arm, at + arm]);
        }
        for position in settings.flooding.positions() {
            self.cross(m3_drawFittings, self.at(position), 0.04);
        }
    }

    fn tanks(&mut self, tanks: &Tanks<'_>) {
        let scene = self.scene;
        scene.floater.rooms.iter().for_each(|room| self.edges(m3_drawCompartments, &room.mesh));
        for tank in tanks {
            for edge in tank.room.cuts(tank.slope, tank.level).filter_map(|cut| cut.edge) {
                self.line(m3_drawWaterAboard, edge.map(|point| scene.about_middle(point)));
            }
        }
    }
}

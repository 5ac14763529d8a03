//! A body and what the fluids do to it, as lines and triangles for the host to draw.

use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Vec3};

use super::waterline::cut_hull;
use crate::{
    base::{
        math::V3,
        types::{m3Pos3, m3Vec3},
    },
    forces::{
        integrate::{compartment_tanks, hollow_tanks},
        loads::Loads,
        locate::Placed,
        memory::m3FloaterMemory,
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
/// Lines: the edges of each compartment and hollow.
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

pub(super) fn draw(
    placed: &Placed<'_, '_>,
    loads: &Loads<f32>,
    memory: Option<&m3FloaterMemory>,
    tags: u32,
    force_scale: f32,
) -> Vec<m3DebugItem> {
    let mut pen = Pen { placed, tags, items: Vec::new() };
    pen.hull();
    pen.forces(loads, force_scale);
    pen.probes();
    pen.fittings();
    pen.tanks(memory);
    pen.items
}

/// Its points are in the body's axes, from the middle of the hull.
struct Pen<'a> {
    placed: &'a Placed<'a, 'a>,
    tags: u32,
    items: Vec<m3DebugItem>,
}

impl Pen<'_> {
    fn add(&mut self, tag: u32, points: [DVec3; 3], point_count: i32) {
        if self.tags & tag != 0 && points[0] != points[1] {
            let [point1, point2, point3] = points.map(|point| self.placed.in_world(point).into());
            self.items.push(m3DebugItem { point1, point2, point3, point_count, tag, reserved: [0; _] });
        }
    }

    fn line(&mut self, tag: u32, [from, to]: [DVec3; 2]) {
        self.add(tag, [from, to, to], 2);
    }

    fn cross(&mut self, tag: u32, center: DVec3, share: f64) {
        for arm in DVec3::AXES.map(|axis| axis * (share * f64::from(self.placed.body.shape.radius))) {
            self.line(tag, [center - arm, center + arm]);
        }
    }

    fn at(&self, position: m3Vec3) -> DVec3 {
        self.placed.about_middle(position.into())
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
                    shared[0].0.map(|index| self.placed.about_middle(mesh.vertices[index as usize])),
                );
            }
        }
    }

    fn faces(&mut self, mesh: &Mesh) {
        if self.tags & m3_drawFaces == 0 {
            return;
        }
        for triangle in &mesh.triangles {
            let corners = triangle.map(|index| self.placed.about_middle(mesh.vertices[index as usize]));
            self.add(m3_drawFaces, corners, 3);
        }
    }

    fn hull(&mut self) {
        let placed = self.placed;
        for mesh in placed.floater.surface().into_iter().flat_map(|hull| [&hull.solid, &hull.sheets]) {
            self.edges(m3_drawHull, mesh);
            self.faces(mesh);
        }
        if self.tags & (m3_drawWetFaces | m3_drawWaterline) != 0 {
            cut_hull(placed, &mut |_, _, cut| {
                cut.under.iter().for_each(|&corners| self.add(m3_drawWetFaces, corners, 3));
                cut.edge.into_iter().for_each(|edge| self.line(m3_drawWaterline, edge));
            });
        }
    }

    fn forces(&mut self, loads: &Loads<f32>, given_scale: f32) {
        let (placed, settings) = (self.placed, &self.placed.floater.settings);
        let (body, wet) = (placed.body, &loads.hull.immersion);
        let mass = if placed.state.mass > 0.0 { body.mass } else { wet.mass.max(body.mass) };
        let weight = mass * placed.ambient.gravity.max(1.0);
        let scale = if given_scale > 0.0 { given_scale } else { body.shape.radius / weight };
        let arrow =
            |from: DVec3, force: V3<f32>| [from, from + Vec3::from(force).as_dvec3() * f64::from(scale)];
        let point = |arm: V3<f32>| Vec3::from(arm - body.shape.middle).as_dvec3();

        let mass_center = point(V3::default());
        self.cross(m3_drawCenterOfMass, mass_center, 0.1);
        let mut buoyed = point(body.shape.centroid);
        if wet.volume > 0.0 {
            buoyed = point(wet.moment * (1.0 / wet.volume));
            self.cross(m3_drawCenterOfBuoyancy, buoyed, 0.1);
        }
        self.line(m3_drawBuoyancy, arrow(buoyed, loads.of_pose(body.up).linear));
        self.line(m3_drawDrag, arrow(mass_center, loads.hull.resistance.drag.linear));
        self.line(m3_drawLift, arrow(mass_center, loads.magnus.unwrap_or_default().force));
        let surfaces = settings.lift_surfaces.iter().map(|surface| (m3_drawLift, surface.position));
        let thrusters = settings.thrusters.iter().map(|thruster| (m3_drawThrust, thruster.position));
        for ((tag, position), force) in surfaces.chain(thrusters).zip(placed.channel.part_forces) {
            self.line(
                tag,
                arrow(self.at(position), body.axes.apply_transposed(Vec3::from(force.get()).into())),
            );
        }
    }

    fn probes(&mut self) {
        let placed = self.placed;
        for block in placed.floater.probes.iter().flat_map(|probes| &probes.blocks) {
            for lane in 0..block.count {
                let point = Vec3::from(V3::load(0.0, &block.points, lane));
                self.cross(m3_drawProbes, point.as_dvec3() * placed.scale(), 0.04);
            }
        }
    }

    fn fittings(&mut self) {
        let (placed, settings) = (self.placed, &self.placed.floater.settings);
        for surface in &settings.lift_surfaces {
            let [chord, span] = surface.foil(placed.scale(), placed.channel.control(surface.control)).sides;
            let corners = [chord + span, chord - span, -chord - span, span - chord];
            let corners = corners.map(|corner| self.at(surface.position) + corner / 2.0);
            (0..4).for_each(|i| self.line(m3_drawFittings, [corners[i], corners[(i + 1) % 4]]));
        }
        for thruster in &settings.thrusters {
            let heading = thruster.heading(placed.scale(), placed.channel.control(thruster.steering_control));
            let (at, arm) = (self.at(thruster.position), heading * f64::from(thruster.reach()));
            self.line(m3_drawFittings, [at - arm, at + arm]);
        }
        for position in settings.flooding.positions() {
            self.cross(m3_drawFittings, self.at(position), 0.04);
        }
    }

    fn tanks(&mut self, memory: Option<&m3FloaterMemory>) {
        let placed = self.placed;
        placed.floater.rooms.iter().for_each(|room| self.edges(m3_drawCompartments, &room.mesh));
        for tank in compartment_tanks(placed, memory).chain(hollow_tanks(placed, memory)) {
            for edge in tank.room.cuts(tank.slope, tank.level).filter_map(|cut| cut.edge) {
                self.line(m3_drawWaterAboard, edge.map(|point| placed.about_middle(point)));
            }
        }
    }
}

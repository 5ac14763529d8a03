//! The world as the first client of the batch call: it gathers its bodies' states and hands their forces over.

use std::{cell::Cell, sync::Mutex};

use glam::{DMat3, DVec3, Vec3};

use super::{
    World,
    body_fluids::{BodyFluid, HullSource},
    shape_hull::{modelled_up, upright_hull},
    welds::{Shares, Whole},
};
use crate::{
    base::{
        error::Result,
        ids::{m3BodyId, m3FloaterId},
        limits::M3_FORCE_LIMIT,
        types::m3Vec3,
    },
    dynamics::{Body, Dynamics, Push},
    forces::{
        self, Ambient, Batch, Channel, Floater, Host, Records, m3_boundsModel, m3_noCrossing, m3FloaterState,
        m3FluidReport,
    },
    medium::Medium,
};

/// How many slots one task takes at a time.
const CHUNK: usize = 64;

impl World {
    pub(super) fn pass_fluids(&mut self, dt: f32, substeps: i32) {
        let on_lines = self.slots_on_lines();
        let has_line = |slot| on_lines.binary_search(&slot).is_ok();
        let carriers = self.follow_bodies(has_line);
        self.place_boats();
        let mut shares = Shares::default();
        carriers
            .into_iter()
            .for_each(|slot| self.follow_welds(slot, has_line(slot), &mut shares, dt, substeps));
        let pass = Pass {
            medium: &self.env.medium,
            dynamics: &self.dynamics,
            ambient: Ambient::new(&self.env.medium, dt),
            substeps,
        };
        let chunks = self.fluids.slots.chunks_mut(CHUNK);
        match &self.tasks {
            Some(tasks) if chunks.len() > 1 => {
                let chunks: Vec<_> = chunks.map(Mutex::new).collect();
                tasks.run(chunks.len(), 1, &|range| {
                    let mut states = Vec::new();
                    chunks[range]
                        .iter()
                        .filter_map(|chunk| chunk.lock().ok())
                        .for_each(|mut chunk| pass.compute(&mut chunk, &mut states));
                });
            }
            _ => {
                let mut states = Vec::new();
                chunks.for_each(|chunk| pass.compute(chunk, &mut states));
            }
        }
        self.hand_over(dt, substeps);
    }

    /// Drops what belonged to destroyed bodies, and follows teleports and changes of shape. Returns the slots of those
    /// that may carry something, or did.
    fn follow_bodies(&mut self, has_line: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut carriers = Vec::new();
        for slot in 0..self.fluids.slots.len() {
            let Some(fluid) = &mut self.fluids.slots[slot] else { continue };
            let Some(body) = self.dynamics.bodies.find(fluid.body) else {
                self.fluids.slots[slot] = None;
                continue;
            };
            if fluid.jumps != body.jumps {
                fluid.jumps = body.jumps;
                fluid.memory.forget_motion();
            }
            if body.is_attached_or_touching() || fluid.welded.is_some() || has_line(slot) {
                carriers.push(slot);
            }
            if matches!(fluid.source, HullSource::Shapes(built) if built != Some(body.shape_revision)) {
                fluid.source = HullSource::Shapes(Some(body.shape_revision));
                let (before, hull) = (
                    fluid.floater.clone(),
                    upright_hull(&mut self.env.hulls, &self.dynamics, body, self.env.medium.down),
                );
                let up = modelled_up(body, self.env.medium.down);
                let hull = self.env.hull_for(&before.settings, hull, up, before.hull.as_deref());
                let floater = self.fluids.share(hull, &before.settings);
                self.fluids.slots[slot].iter_mut().for_each(|fluid| fluid.set_floater(floater.clone()));
            }
        }
        carriers
    }

    /// A `density` setting is about the body's own mass, so such a body is stepped alone.
    fn follow_welds(&mut self, slot: usize, has_line: bool, shares: &mut Shares, dt: f32, substeps: i32) {
        let volume_of = |body| {
            let floater = self.fluids.get(body).map(|fluid| &fluid.floater).filter(|it| it.settings.water);
            floater.map_or(0.0, |floater| floater.volume().into())
        };
        let is_dry =
            |body| self.fluids.get(body).is_none_or(|fluid| fluid.report.buoyancy == m3Vec3::default());
        let Some(fluid) = &self.fluids.slots[slot] else { return };
        let (body, settings) = (&self.dynamics.bodies[fluid.body], &fluid.floater.settings);
        let leads = body.is_dynamic() && body.is_awake() && settings.water && settings.density == 0.0;
        let mut whole = leads.then(|| shares.of(&self.dynamics, fluid.body, volume_of, is_dry)).flatten();
        let is_held = body.is_dynamic() && body.is_awake() && (has_line || body.is_attached_or_touching());
        if is_held && settings.water && settings.model != m3_boundsModel {
            whole = self.steadied(fluid.body, whole, dt, substeps);
        }
        if let Some(fluid) = &mut self.fluids.slots[slot] {
            match (&mut fluid.welded, whole) {
                (Some(held), Some(whole)) => **held = whole,
                (held, whole) => *held = whole.map(Box::new),
            }
        }
    }

    fn hand_over(&mut self, dt: f32, substeps: i32) {
        for fluid in self.fluids.slots.iter_mut().flatten() {
            let (body, report) = (&mut self.dynamics.bodies[fluid.body], &mut fluid.report);
            if let Some(whole) = &fluid.welded {
                let arm = body.motion.rotation * (whole.center - body.mass.center);
                report.torque = (DVec3::from(report.torque) + arm.cross(report.force.into())).into();
            }
            let acts = body.is_dynamic() && body.is_awake() && body.skips_bounds_model;
            body.vetoes_sleep = acts && !report.can_sleep;
            let push = Push { force: report.force.into(), torque: report.torque.into() };
            if acts && is_shot(&fluid.floater, body, dt, substeps) {
                body.motion.velocity += push.force * (f64::from(dt) / body.mass.mass);
                body.motion.spin += body.mass.spin_from(body.motion.rotation, push.torque * f64::from(dt));
            } else if acts {
                body.fluid = push;
            }
        }
    }
}

struct Pass<'a> {
    medium: &'a Medium,
    dynamics: &'a Dynamics,
    ambient: Ambient,
    substeps: i32,
}

impl Pass<'_> {
    /// A sleeper keeps its last report, without the crossing. A body that is refused feels nothing.
    fn compute(&self, chunk: &mut [Option<BodyFluid>], states: &mut Vec<m3FloaterState>) {
        let (mut awake, mut records) =
            (Awake(Vec::with_capacity(chunk.len()), self.dynamics), Vec::with_capacity(chunk.len()));
        states.clear();
        states.reserve(chunk.len());
        // These floaters are in no pool. Each run of bodies that share one is given an id of its own.
        let mut id = m3FloaterId::default();
        for fluid in chunk.iter_mut().flatten() {
            let body = &self.dynamics.bodies[fluid.body];
            if !body.enabled {
                fluid.report = m3FluidReport::default();
            } else if body.asleep {
                fluid.report.crossing = m3_noCrossing;
            } else {
                let is_shared = awake.0.last().is_some_and(|&(last, ..)| std::ptr::eq(last, &*fluid.floater));
                id.index1 += u32::from(!is_shared);
                states.push(self.state_of(fluid, body, id));
                let BodyFluid { body, floater, controls, part_forces, flood_volumes, report, memory, .. } =
                    fluid;
                let part_forces = Cell::from_mut(&mut part_forces[..]).as_slice_of_cells();
                let flood_volumes = Cell::from_mut(&mut flood_volumes[..]).as_slice_of_cells();
                awake.0.push((floater, Channel { controls, part_forces, flood_volumes }, *body));
                records.push((memory, report));
            }
        }
        forces::compute(
            self.medium,
            &self.ambient,
            Batch::new(states, &awake, Records::Scattered(&mut records)),
        );
    }

    #[inline(always)]
    fn state_of(&self, fluid: &BodyFluid, body: &Body, floater: m3FloaterId) -> m3FloaterState {
        let (motion, mass, mut locks) = (&body.motion, &body.mass, body.settings.locks);
        if mass.moments.x <= 0.0 && fluid.welded.is_none() {
            [locks.angular_x, locks.angular_y, locks.angular_z] = [true.into(); 3];
        }
        let (whole, velocity) = match &fluid.welded {
            Some(whole) => (**whole, body.velocity_at(motion.point(whole.center))),
            None => {
                let inertia =
                    if mass.axes.w == 1.0 { DMat3::from_diagonal(mass.moments) } else { mass.inertia() };
                (Whole { mass: mass.mass, center: mass.center, inertia }, motion.velocity)
            }
        };
        m3FloaterState {
            floater,
            position: motion.position.into(),
            rotation: motion.rotation.as_quat().into(),
            linear_velocity: velocity.into(),
            angular_velocity: motion.spin.into(),
            mass: whole.mass as f32,
            local_center: whole.center.into(),
            inertia: whole.inertia.as_mat3().into(),
            gravity_scale: body.settings.gravity_scale * body.steadying.weighing(whole.mass) as f32,
            applied_force: bounded(body.applied.force),
            applied_torque: bounded(body.applied.torque),
            motion_locks: locks,
            substeps: if is_shot(&fluid.floater, body, self.ambient.dt, self.substeps) {
                1
            } else {
                self.substeps
            },
            control_count: fluid.controls.len() as i32,
            part_capacity: fluid.part_forces.len() as i32,
            compartment_count: fluid.flood_volumes.len() as i32,
            sleep_threshold: body.settings.sleep_threshold,
            own_dry_region: self.medium.dry_region_of(fluid.body),
            ..m3FloaterState::default()
        }
    }
}

/// A free body that goes farther than its own size in a step takes its force as an impulse. Spread over the substeps,
/// that would come too late to stop it.
#[inline(always)]
fn is_shot(floater: &Floater, body: &Body, dt: f32, substeps: i32) -> bool {
    let speed = f64::from(2.0 * floater.reach() / dt);
    substeps > 1
        && body.motion.velocity.length_squared() > speed * speed
        && !body.is_attached_or_touching()
        && floater.settings.model != m3_boundsModel
}

/// Applied forces add up, and may pass what one call accepts.
#[inline(always)]
fn bounded(force: DVec3) -> m3Vec3 {
    let limit = Vec3::splat(M3_FORCE_LIMIT);
    force.as_vec3().clamp(-limit, limit).into()
}

struct Awake<'a>(Vec<(&'a Floater, Channel<'a>, m3BodyId)>, &'a Dynamics);

impl Host for Awake<'_> {
    fn floater(&self, index: usize) -> Option<&Floater> {
        Some(self.0[index].0)
    }

    fn channel(&self, index: usize) -> Result<Channel<'_>> {
        Ok(self.0[index].1)
    }

    fn is_blocked(&self, index: usize, translation: Vec3) -> bool {
        self.1.is_blocked(self.0[index].2, translation.as_dvec3())
    }
}

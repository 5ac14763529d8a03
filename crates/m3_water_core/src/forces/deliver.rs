//! The last stage: writes each body's report and memory.

use glam::{DVec3, Vec3};

use super::{
    batch::Batch,
    body::Body,
    gather::Members,
    integrate::Scene,
    loads::{Immersion, Loads},
    locate::{Lookup, Placed},
    memory::{NEW, WET, WORDS, m3FloaterMemory},
    report::{m3_enteredWater, m3_leftWater, m3_statusNoHull, m3FluidReport},
    solve::{History, Outcome, STILL},
};
use crate::base::{
    error::Error,
    math::{BLOCK, Lanes, Lanewise, Quad, SetBits, V3, outlined},
    types::m3Vec3,
};

/// Reports on the bodies that nothing can act on, and takes them out of the block. `dry` has a bit for each that is
/// near no water.
#[inline(always)]
pub fn pass_over<'a>(lookup: &Lookup<'a>, members: &mut Members<'a>, dry: u32, batch: &mut Batch<'a, '_>) {
    for lane in SetBits(members.active & (dry | members.traits.without_hull())) {
        let (index, state, floater) = (members.indices[lane], members.states[lane], members.floaters[lane]);
        let has_hull = floater.status & m3_statusNoHull == 0;
        // Water that has only just let go of a body may owe it a force or a crossing.
        if has_hull
            && (lookup.feels_air(floater)
                || floater.is_fitted
                || batch.memory(index).is_some_and(|it| it.was_wet()))
        {
            continue;
        }
        let scale = Vec3::from(state.scale).abs();
        let speed = Vec3::from(state.linear_velocity).length_squared();
        let spin = Vec3::from(state.angular_velocity);
        let is_still = speed < STILL * STILL
            && speed.sqrt() + spin.length() * floater.reach() * scale.max_element() < STILL;
        let report = m3FluidReport {
            hull_volume: floater.volume * scale.element_product(),
            hull_triangles: floater.triangles,
            status: members.statuses[lane].into(),
            can_sleep: is_still || !has_hull || state.mass == 0.0,
            ..m3FluidReport::default()
        };
        batch.write(index, report);
        if let Some(memory) = batch.memory_mut(index).filter(|_| has_hull && lookup.ambient.dt > 0.0) {
            memory.settle_dry();
        }
        members.active &= !(1 << lane);
    }
}

/// `whole` is the volume that the submerged one is a share of.
#[inline(always)]
pub fn deliver<'a, F: Lanes>(
    scene: &Scene<'_, 'a, F>,
    (loads, whole): (&Loads<F>, F),
    before: &History<F>,
    outcome: &Outcome<F>,
    batch: &mut Batch<'a, '_>,
) {
    let (members, body, zero) = (scene.members, &scene.block.body, whole.splat(0.0));
    let words = settled(report_words(body, loads, whole, outcome));
    let mut size = zero;
    for word in words {
        size += word;
    }
    let active = members.active & !outcome.put_off;
    let sound = active & F::bits(size.abs().lt(zero.splat(f32::INFINITY)));
    let mut results = [[[0.0; 4]; 6]; BLOCK];
    F::store_records(words, &mut results);
    let is_step = scene.lookup.ambient.dt > 0.0;
    let mut histories = [[[0.0; 4]; WORDS / 4]; BLOCK];
    F::store_records(settled(outcome.history.to_words()), &mut histories);
    let stays =
        before.place.plus(-NEW).abs().le(zero) | (before.place - outcome.history.place).abs().le(zero);
    let crossing = if is_step { !F::bits(stays) | outcome.dives } else { 0 };

    members.upcoming.fetch::<F>(7);

    let rare = sound & (crossing | members.traits.fitted());
    let remember = |lane: usize, report: &m3FluidReport, memory: Option<&mut m3FloaterMemory>| {
        if let Some(memory) = memory.filter(|_| is_step) {
            memory.words_mut()[..WORDS].copy_from_slice(histories[lane].as_flattened());
            if report.water.index1 | report.water_volume.index1 != 0 {
                memory.set_water((report.water, report.water_volume));
            }
        }
    };
    batch.write_each(
        sound & !rare,
        &members.indices,
        #[inline(always)]
        |lane, memory| {
            let report = assemble(scene, lane, &results[lane], outcome.can_sleep);
            remember(lane, &report, memory);
            report
        },
    );
    for lane in SetBits(rare) {
        outlined!(zero, {
            let (index, mut report) =
                (members.indices[lane], assemble(scene, lane, &results[lane], outcome.can_sleep));
            remember(lane, &report, batch.memory_mut(index));
            if let Some(fittings) = &loads.fittings {
                report.thrust =
                    (Vec3::from(body.axes.lane(lane).apply(fittings.thrust.linear.lane(lane))) + 0.0).into();
            }
            if let Some(hold) = scene.hold {
                leave_out(hold.memory.hollows.iter().sum(), &mut report);
                batch
                    .memory_mut(index)
                    .filter(|_| is_step)
                    .into_iter()
                    .for_each(|it| it.set_flood(hold.memory));
            }
            if let Some(memory) = batch.memory(index).filter(|_| crossing >> lane & 1 != 0) {
                let is_wet = outcome.history.place.lane(lane) == WET;
                describe_crossing(scene, lane, &loads.hull.immersion, (before, is_wet), &mut report);
                if outcome.dives >> lane & 1 != 0 {
                    (report.water, report.water_volume) = scene.found.waters[lane];
                    batch.memory_mut(index).into_iter().for_each(|it| it.set_water(scene.found.waters[lane]));
                } else if !is_wet {
                    (report.water, report.water_volume) = memory.water();
                }
            }
            batch.write(index, report);
        });
    }
    if let Some(hold) = scene.hold.filter(|_| is_step && sound != 0) {
        members
            .channel(0)
            .flood_volumes
            .iter()
            .zip(&hold.volumes)
            .for_each(|(kept, &volume)| kept.set(volume));
    }
    for lane in SetBits(active & !sound) {
        let error =
            Error::limit("the forces are past the range of a float; the body is too large or too fast");
        batch.refuse(members.indices[lane], error);
    }
}

/// Water that has come into a hollow displaces nothing.
fn leave_out(swamped: f32, report: &mut m3FluidReport) {
    if swamped > 0.0 {
        let displaced = (report.submerged_volume - swamped).max(0.0);
        report.buoyancy =
            (Vec3::from(report.buoyancy) * (displaced / report.submerged_volume.max(swamped))).into();
        report.hull_volume = (report.hull_volume - swamped).max(displaced);
        report.submerged_volume = displaced;
        report.submerged_fraction = displaced / report.hull_volume.max(f32::MIN_POSITIVE);
    }
}

/// 0, then the force, torque, buoyancy, drag and lift; the centre of buoyancy from the body's origin, and 0; the
/// submerged volume and fraction, the hull's volume and the depth.
#[inline(always)]
#[rustfmt::skip]
fn report_words<F: Lanes>(body: &Body<F>, loads: &Loads<F>, whole: F, outcome: &Outcome<F>) -> [F; 24] {
    let (wet, zero) = (&loads.hull.immersion, whole.splat(0.0));
    let (f, t, b) = (outcome.load.linear, outcome.load.angular, outcome.buoyancy);
    let d = body.axes.apply(loads.hull.resistance.drag.linear);
    let mut l = V3::all(zero);
    if let Some(fittings) = &loads.fittings {
        l += body.axes.apply(fittings.foils.linear);
    }
    if let Some(magnus) = &loads.magnus {
        l += body.axes.apply(magnus.force);
    }
    let c = body.offset_of(wet.moment * wet.volume.safe_inverse());
    // What only rounding keeps from being all under is all under.
    let volume = F::select(wet.volume.lt(whole.times(0.999_999)), wet.volume, whole);
    [
        zero, f.x, f.y, f.z, t.x, t.y, t.z, b.x, b.y, b.z, d.x, d.y, d.z, l.x, l.y, l.z, c.x, c.y, c.z, zero,
        volume, volume / whole.at_least(zero.splat(1e-37)), whole, wet.depth.positive_part(),
    ]
}

/// Turns -0 into 0, since its sign could depend on which passes the other lanes needed.
#[inline(always)]
fn settled<F: Lanes, const N: usize>(mut words: [F; N]) -> [F; N] {
    for word in &mut words {
        *word = word.plus(0.0);
    }
    words
}

#[inline(always)]
fn assemble<F: Lanes>(
    scene: &Scene<'_, '_, F>,
    lane: usize,
    quads: &[Quad; 6],
    sleepers: u32,
) -> m3FluidReport {
    let (state, floater, words) =
        (scene.members.states[lane], scene.members.floaters[lane], quads.as_flattened());
    let vector = |first: usize| m3Vec3 { x: words[first], y: words[first + 1], z: words[first + 2] };
    let center = DVec3::from(state.position) + DVec3::from(vector(16));
    let (water, water_volume) = if words[23] > 0.0 { scene.found.waters[lane] } else { Default::default() };
    m3FluidReport {
        // It is 0, and taken from the words so that they are copied four at a time.
        result: words[0].to_bits() as i32,
        force: vector(1),
        torque: vector(4),
        buoyancy: vector(7),
        drag: vector(10),
        lift: vector(13),
        center_of_buoyancy: if words[20] > 0.0 { center } else { DVec3::ZERO }.into(),
        submerged_volume: words[20],
        submerged_fraction: words[21],
        hull_volume: words[22],
        hull_triangles: floater.triangles,
        depth: words[23],
        status: scene.members.statuses[lane].into(),
        water,
        water_volume,
        can_sleep: sleepers >> lane & 1 != 0,
        ..m3FluidReport::default()
    }
}

#[inline(always)]
fn describe_crossing<F: Lanes>(
    scene: &Scene<'_, '_, F>,
    lane: usize,
    wet: &Immersion<F>,
    (before, is_wet): (&History<F>, bool),
    report: &mut m3FluidReport,
) {
    let (body, wet) = (scene.block.body.lane(lane), wet.lane(lane));
    let placed = Placed::new(scene.lookup, scene.members, scene.found, &body, lane);
    let mut arm = if wet.volume > 0.0 { wet.moment * (1.0 / wet.volume) } else { body.shape.centroid };
    let dives = is_wet && wet.depth <= 0.0;
    if dives {
        let seconds = wet.depth / body.motion.linear.dot(body.up);
        arm += body.motion.linear * seconds.max(0.0).min(scene.lookup.ambient.dt);
    }
    let (point, flow) = placed.surface_over(arm);
    let mut relative = body.motion.linear - flow;
    if is_wet && !dives && before.dt.lane(lane) > 0.0 {
        // A light body has been slowed by the time that it is seen to be in.
        relative += body.up * (before.rise.lane(lane) - body.motion.linear.dot(body.up)).min(0.0);
    }
    report.crossing = if is_wet { m3_enteredWater } else { m3_leftWater };
    report.crossing_speed = relative.length();
    report.crossing_point = placed.arm_in_world(point).into();
}

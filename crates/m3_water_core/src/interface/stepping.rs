//! What is done for the bodies in each step.

use std::{cell::Cell, collections::BTreeMap, mem::ManuallyDrop};

use arrayvec::ArrayVec;

use super::{Body, Environment, Error, Result, rules::check_step};
use crate::{
    base::{error, ids::m3FloaterId},
    forces::{self, Batch, BoatState, Channel, Host, Records, m3FloaterState, m3FluidReport},
};

/// So many bodies are converted at a time, on the stack. No body's result depends on the others.
const CHUNK: usize = 64;

type Refusal = Option<(usize, error::Error)>;

/// # Stepping
///
/// Each of these takes all of your bodies, sleepers too, and picks those that it is for.
impl Environment {
    /// Advances the clock by `dt` and reports on every body. Call it once before each step of your engine, and hold each
    /// body's force and torque for that whole step.
    ///
    /// It is [`set_time`](Self::set_time), [`place_boats`](Self::place_boats),
    /// [`compute_forces`](Self::compute_forces), [`find_disturbed`](Self::find_disturbed) and
    /// [`make_wakes`](Self::make_wakes). Call those yourself for threads, or for bodies that are not in one slice.
    ///
    /// # Errors
    ///
    /// A bad `dt` changes nothing. A bad body is refused in its own report and the step goes on for the others; the
    /// error is that of the first.
    pub fn step(&mut self, bodies: &mut [Body], dt: f32) -> Result {
        check_step(dt)?;
        self.set_time(self.time() + f64::from(dt))?;
        self.place_boats(&*bodies);
        let refusals = [self.compute_forces(&mut *bodies, dt), self.find_disturbed(&mut *bodies)];
        self.make_wakes(bodies, dt)?;
        refusals.into_iter().filter_map(|outcome| outcome.err()).min_by_key(Error::body).map_or(Ok(()), Err)
    }

    /// Notes where the open boats are, so that what is aboard them stays dry and queries find no water in them. It
    /// replaces the last list, and passes over a body that is no boat or is not valid.
    pub fn place_boats<'a>(&mut self, bodies: impl IntoIterator<Item = &'a Body>) {
        let key = bytemuck::cast::<m3FloaterId, u64>;
        let mut floaters = BTreeMap::new();
        let boats = bodies.into_iter().filter(|body| body.floater.shared.is_boat()).map(|body| {
            floaters.insert(key(body.floater.id), &*body.floater.shared);
            (body.floater.id, BoatState::new(&body.record(), Some(&body.memory), body.flood_volumes.clone()))
        });
        if let Some(boats) = self.moved_boats(boats) {
            self.host_boats = boats;
            self.place_cockpits(std::iter::empty(), |id| floaters.get(&key(id)).copied());
        }
    }

    /// Reports on the bodies that are awake, for a step of `dt` that ends at the clock's time. It allocates nothing, and
    /// any number of threads may call it at once, each with its own bodies. Those of one call share SIMD lanes.
    ///
    /// With a `dt` of 0 it is a what-if query: the forces are the instantaneous ones, and a body remembers nothing of it.
    ///
    /// # Errors
    ///
    /// As for [`step`](Self::step).
    pub fn compute_forces<'a>(&self, bodies: impl IntoIterator<Item = &'a mut Body>, dt: f32) -> Result {
        check_step(dt)?;
        let awake = &mut bodies.into_iter().enumerate().filter(|(_, body)| !body.state.asleep);
        in_chunks(awake, &|batch| self.step_batch(batch, dt))
    }

    /// Sets `can_sleep` in the report of each sleeper, to false if the water or the wind would now move it. It changes
    /// nothing else and allocates nothing. A few times a second is enough.
    ///
    /// # Errors
    ///
    /// A bad body counts as disturbed, and the error is that of the first.
    pub fn find_disturbed<'a>(&self, bodies: impl IntoIterator<Item = &'a mut Body>) -> Result {
        let sleepers = &mut bodies.into_iter().enumerate().filter(|(_, body)| body.state.asleep);
        in_chunks(sleepers, &|batch| Ok(self.watch_batch(batch)))
    }

    /// Makes the waves of the bodies that are awake, in the waters that have wakes. Call it after
    /// [`compute_forces`](Self::compute_forces), with the same states and `dt`.
    pub fn make_wakes<'a>(&mut self, bodies: impl IntoIterator<Item = &'a mut Body>, dt: f32) -> Result {
        check_step(dt)?;
        let stirred = self.stirs(dt, |stirs| {
            for body in bodies.into_iter().filter(|body| !body.state.asleep) {
                stirs.add(&body.floater.shared, &body.record(), &body.report, &mut body.memory);
            }
        });
        if let Some((stirs, last_trail)) = stirred {
            self.medium.stir(&stirs, last_trail);
        }
        Ok(())
    }
}

/// Each body comes with its place among the caller's.
fn in_chunks(
    bodies: &mut dyn Iterator<Item = (usize, &mut Body)>,
    run: &dyn Fn(Batch<'_, '_>) -> error::Result<Refusal>,
) -> Result {
    let mut first = None;
    let mut bodies = bodies.fuse().peekable();
    while bodies.peek().is_some() {
        let mut chunk: ArrayVec<_, CHUNK> = bodies.by_ref().take(CHUNK).collect();
        let refusal = run_chunk(&mut chunk, run)?;
        first = first.or(refusal.map(|(index, cause)| Error::of_body(chunk[index].0, cause)));
    }
    first.map_or(Ok(()), Err)
}

fn run_chunk(
    chunk: &mut [(usize, &mut Body)],
    run: &dyn Fn(Batch<'_, '_>) -> error::Result<Refusal>,
) -> error::Result<Refusal> {
    let states: ArrayVec<m3FloaterState, CHUNK> = chunk.iter().map(|(_, body)| body.record()).collect();
    let mut reports: ArrayVec<_, CHUNK> = chunk.iter().map(|_| m3FluidReport::default()).collect();
    let refusal = {
        let mut lent = ArrayVec::<_, CHUNK>::new();
        // The batch borrows it for as long as it borrows from the bodies, so it cannot be dropped. It need not be.
        let mut records = ManuallyDrop::new(ArrayVec::<_, CHUNK>::new());
        for ((_, body), report) in chunk.iter_mut().zip(&mut reports) {
            let Body { state, controls, floater, flood_volumes, part_forces, memory, .. } = &mut **body;
            let part_forces = if state.asleep { &[] } else { cells(part_forces) };
            lent.push((
                &*floater.shared,
                Channel { controls, part_forces, flood_volumes: cells(flood_volumes) },
            ));
            records.push((memory, report));
        }
        run(Batch::new(&states, &Lent(&lent), Records::Scattered(&mut records)))?
    };
    for ((_, body), report) in chunk.iter_mut().zip(&reports) {
        if body.state.asleep {
            body.report.can_sleep = report.can_sleep;
        } else {
            body.report = *report;
        }
    }
    Ok(refusal)
}

fn cells<T>(values: &mut [T]) -> &[Cell<T>] {
    Cell::from_mut(values).as_slice_of_cells()
}

/// The floater and the arrays of each body of a chunk.
struct Lent<'a>(&'a [(&'a forces::Floater, Channel<'a>)]);

impl Host for Lent<'_> {
    fn floater(&self, index: usize) -> Option<&forces::Floater> {
        Some(self.0[index].0)
    }

    fn channel(&self, index: usize) -> error::Result<Channel<'_>> {
        Ok(self.0[index].1)
    }
}

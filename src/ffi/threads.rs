//! Threads of the world's own, for a host that has no task system to lend.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread::{self, JoinHandle},
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    access,
    guard::{self, m3World},
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, m3_errorCapacity, m3_errorState, m3Result},
        limits::M3_MAX_THREADS,
    },
    world::Tasks,
};

/// The fields drop in this order: the pool tells its workers to end, and then they are waited for.
struct OwnThreads {
    pool: ThreadPool,
    _workers: Workers,
}

/// Joined when dropped, so that a host may unload the library once its worlds are destroyed.
struct Workers(Vec<JoinHandle<()>>);

impl Drop for Workers {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|worker| drop(worker.join()));
    }
}

impl OwnThreads {
    /// The thread that steps the world is one of `count`.
    fn start(count: usize) -> Result<Self> {
        let mut workers = Workers(Vec::new());
        let builder = ThreadPoolBuilder::new().num_threads(count - 1).spawn_handler(|worker| {
            let work = move || drop(guard::shielded(|| worker.run()));
            workers.0.push(thread::Builder::new().name("m3_water".into()).spawn(work)?);
            Ok(())
        });
        let pool = builder.build();
        let pool =
            pool.map_err(|error| Error::new(m3_errorCapacity, format!("a thread did not start: {error}")))?;
        Ok(Self { pool, _workers: workers })
    }
}

impl Tasks for OwnThreads {
    fn run(&self, count: usize, min_range: usize, task: &(dyn Fn(Range<usize>) + Sync)) {
        let next = AtomicUsize::new(0);
        let claim = || Some(next.fetch_add(min_range, Ordering::Relaxed)).filter(|&start| start < count);
        let work = || std::iter::from_fn(claim).for_each(|start| task(start..count.min(start + min_range)));
        let threads = count.div_ceil(min_range).min(self.pool.current_num_threads() + 1);
        self.pool.in_place_scope(|scope| {
            (1..threads).for_each(|_| scope.spawn(|_| work()));
            work();
        });
    }

    fn own_pool(&self) -> Option<&ThreadPool> {
        Some(&self.pool)
    }
}

/// Shares the fluid pass of each step among `count` threads, the caller's included: from 1, the default, which
/// starts none, to `M3_MAX_THREADS`. Results keep their bits. It is not saved or journaled, and is
/// `m3_errorState` for a world with task hooks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetThreadCount(world: *mut m3World, count: i32) -> m3Result {
    guard::code(unsafe {
        guard::write("m3World_SetThreadCount", world, |world| {
            Check::new().between("count", count, 1, M3_MAX_THREADS).finish()?;
            if world.tasks.as_ref().is_some_and(|tasks| tasks.own_pool().is_none()) {
                return Err(Error::new(m3_errorState, "the world already has the host's task hooks"));
            }
            if count != world.thread_count() {
                world.tasks =
                    if count > 1 { Some(Arc::new(OwnThreads::start(count as usize)?)) } else { None };
            }
            Ok(())
        })
    })
}

/// What `m3World_SetThreadCount` set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetThreadCount(world: *const m3World) -> i32 {
    unsafe { access::get("m3World_GetThreadCount", world, |world| Ok(world.thread_count())) }
}

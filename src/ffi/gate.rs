//! Lets many readers into a world, or one writer. A call that would race waits its turn.

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicI32, AtomicU32, AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use crate::base::error::{Error, Result, m3_errorBusy};

const WRITING: i32 = -1;
/// A waiter yields this many times before it starts to sleep.
const YIELDS: u32 = 64;
const NAP: Duration = Duration::from_micros(50);
/// A step that runs the host's hooks may itself be waiting for the thread that waits for it, so that gives up after
/// about this long.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Gate {
    /// How many readers are inside, or `WRITING`.
    users: AtomicI32,
    /// Names the thread that writes, or is 0.
    writer: AtomicUsize,
    /// While any wait, newcomers queue too, so that neither readers nor a writer can keep the other out.
    waiters: AtomicU32,
    queue: Mutex<()>,
    has_hooks: bool,
}

pub(super) struct Visit<'a> {
    gate: &'a Gate,
    is_writing: bool,
}

impl Gate {
    pub fn new(has_hooks: bool) -> Self {
        Self { users: 0.into(), writer: 0.into(), waiters: 0.into(), queue: Mutex::new(()), has_hooks }
    }

    #[inline]
    pub fn enter(&self, is_writing: bool) -> Result<Visit<'_>> {
        if self.waiters.load(Ordering::Relaxed) != 0 || !self.admits(is_writing) {
            self.wait(is_writing)?;
        }
        if is_writing && self.has_hooks {
            self.writer.store(this_thread(), Ordering::Relaxed);
        }
        Ok(Visit { gate: self, is_writing })
    }

    #[inline]
    fn admits(&self, is_writing: bool) -> bool {
        let admit = |users: i32| {
            if is_writing { (users == 0).then_some(WRITING) } else { (users >= 0).then(|| users + 1) }
        };
        self.users.fetch_update(Ordering::Acquire, Ordering::Relaxed, admit).is_ok()
    }

    #[cold]
    fn wait(&self, is_writing: bool) -> Result {
        if self.writer.load(Ordering::Relaxed) == this_thread() {
            return Err(Error::new(m3_errorBusy, "a task hook may not call the world that is running it"));
        }
        self.waiters.fetch_add(1, Ordering::Relaxed);
        let turn = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = self.poll(is_writing);
        drop(turn);
        self.waiters.fetch_sub(1, Ordering::Relaxed);
        outcome
    }

    fn poll(&self, is_writing: bool) -> Result {
        let mut yields = 0;
        let start = Instant::now();
        while !self.admits(is_writing) {
            if yields < YIELDS {
                yields += 1;
                thread::yield_now();
                continue;
            }
            thread::sleep(NAP);
            if self.writer.load(Ordering::Relaxed) != 0 && start.elapsed() > PATIENCE {
                return Err(Error::new(
                    m3_errorBusy,
                    "a step that runs the task hooks has kept this world for a second",
                ));
            }
        }
        Ok(())
    }
}

impl Drop for Visit<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.is_writing {
            self.gate.writer.store(0, Ordering::Relaxed);
        }
        self.gate.users.fetch_sub(if self.is_writing { WRITING } else { 1 }, Ordering::Release);
    }
}

/// Never 0.
fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

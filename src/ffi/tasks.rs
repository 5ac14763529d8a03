//! The task hooks of a world def. cbindgen.toml declares their C types, which are not pointers.

use std::{
    ffi::c_void,
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering},
};

use super::guard;
use crate::world::Tasks;

pub type TaskPointer = unsafe extern "C" fn(i32, i32, *mut c_void);
pub type EnqueueTaskPointer =
    Option<unsafe extern "C" fn(TaskPointer, i32, i32, *mut c_void, *mut c_void) -> *mut c_void>;
pub type FinishTaskPointer = Option<unsafe extern "C" fn(*mut c_void, *mut c_void)>;

pub(super) struct HostTasks {
    pub enqueue: unsafe extern "C" fn(TaskPointer, i32, i32, *mut c_void, *mut c_void) -> *mut c_void,
    pub finish: unsafe extern "C" fn(*mut c_void, *mut c_void),
    pub context: *mut c_void,
}

// SAFETY: the context is only handed back to the host's hooks, on the thread that steps the world.
unsafe impl Send for HostTasks {}
unsafe impl Sync for HostTasks {}

struct Job<'a> {
    task: &'a (dyn Fn(Range<usize>) + Sync),
    /// How many items have been run to their end.
    done: AtomicUsize,
}

unsafe extern "C" fn run_range(start: i32, end: i32, job: *mut c_void) {
    // SAFETY: `run` keeps the job alive until the finish hook returns.
    let job = unsafe { &*job.cast::<Job<'_>>() };
    let range = start as usize..end as usize;
    if guard::shielded(|| (job.task)(range.clone())).is_ok() {
        job.done.fetch_add(range.len(), Ordering::Relaxed);
    }
}

impl Tasks for HostTasks {
    fn run(&self, count: usize, min_range: usize, task: &(dyn Fn(Range<usize>) + Sync)) {
        let job = Job { task, done: AtomicUsize::new(0) };
        let job_pointer = (&raw const job).cast_mut().cast();
        guard::as_host(|| unsafe {
            let handle = (self.enqueue)(run_range, count as i32, min_range as i32, job_pointer, self.context);
            (self.finish)(handle, self.context);
        });
        assert!(job.done.into_inner() == count, "a task failed, or the hooks did not run each item once");
    }
}

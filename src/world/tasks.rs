//! The host's threads, or the world's own, as the layers below the C surface see them.

use std::ops::Range;

pub trait Tasks: Send + Sync {
    /// Calls `task` on ranges that together cover `0..count` once, and returns when all are done.
    fn run(&self, count: usize, min_range: usize, task: &(dyn Fn(Range<usize>) + Sync));

    /// `None` for the host's hooks.
    fn own_pool(&self) -> Option<&rayon::ThreadPool> {
        None
    }
}

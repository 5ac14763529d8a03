//! How long the phases of a step took.

use std::time::Instant;

/// Milliseconds that the last step took by the wall clock, or zero where there is no clock. It is not hashed or saved.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct m3Profile {
    /// All of it.
    pub step: f32,
    /// Always 0.
    pub vehicles: f32,
    /// Always 0: it is part of `solve`.
    pub broadphase: f32,
    /// Always 0: it is part of `solve`.
    pub narrowphase: f32,
    /// Finding what entered and left the water.
    pub events: f32,
    /// Waking, and the forces of fluids and lines.
    pub prepare: f32,
    /// Moving the rigid bodies, with their contacts and joints.
    pub solve: f32,
    /// Always 0: it is part of `solve`.
    pub continuous: f32,
    /// Sensors, move events and sleep.
    pub sleep: f32,
    /// Swimming, and riding the ground.
    pub characters: f32,
    /// Soft bodies, with their fluid forces.
    pub soft_bodies: f32,
}

pub(super) struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub fn start() -> Self {
        // Asking the time panics in WebAssembly that has no operating system.
        Self(cfg!(not(all(target_family = "wasm", target_os = "unknown"))).then(Instant::now))
    }

    /// Milliseconds since the last lap.
    pub fn lap(&mut self) -> f32 {
        let last = std::mem::replace(self, Self::start());
        self.0.zip(last.0).map_or(0.0, |(now, then)| 1e3 * (now - then).as_secs_f32())
    }
}

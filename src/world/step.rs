//! The order of a step.

use super::{World, boats, m3Profile, profile::Stopwatch};
use crate::{
    base::{
        check::Check,
        error::{Result, Rule},
        flight::Load,
        limits::{M3_MAX_SUBSTEPS, M3_MIN_STEP, M3_STEP_LIMIT},
    },
    dynamics::{Body, Dynamics, ShapeBoxes, Step},
    forces::bounds::Field,
    medium::Medium,
};

impl World {
    pub(super) fn step(&mut self, dt: f32, substeps: i32) -> Result {
        validate(dt, substeps)?;
        let mut whole = Stopwatch::start();
        let mut phase = Stopwatch::start();
        let mut profile = m3Profile::default();
        self.dynamics.make_room()?;
        self.env.medium.set_time(self.env.medium.time + f64::from(dt));
        let gravity = self.env.medium.gravity.as_dvec3();
        let step = Step { dt: dt.into(), substeps: substeps as u32, gravity, index: self.step_count };
        if !self.characters.is_empty() {
            self.place_boats();
        }
        profile.prepare = phase.lap();
        self.swim_characters(&step);
        profile.characters = phase.lap();
        self.rouse_in_wakes();
        self.tie_bodies();
        self.dynamics.begin_step(&step);
        self.weigh_characters();
        self.pass_fluids(dt, substeps);
        self.make_wakes(dt);
        self.pass_lines(&step);
        profile.prepare += phase.lap();
        self.note_crossings();
        profile.events = phase.lap();
        self.dynamics
            .advance(&step, |dynamics, body, boxes| bounds_load(&self.env.medium, dynamics, body, boxes));
        profile.solve = phase.lap();
        self.carry_characters(&step);
        profile.characters += phase.lap();
        #[cfg(feature = "built-in-world")]
        self.pass_soft_bodies(&step);
        profile.soft_bodies = phase.lap();
        self.dynamics.end_step(&step);
        profile.sleep = phase.lap();
        self.carry_dry_regions();
        self.place_boats();
        self.step_count += 1;
        self.profile = m3Profile { step: whole.lap(), ..profile };
        Ok(())
    }
}

#[inline]
pub(super) fn bounds_load(medium: &Medium, dynamics: &Dynamics, body: &Body, boxes: ShapeBoxes<'_>) -> Load {
    if medium.has_cockpits() && boats::aboard(medium, dynamics, body).is_some() {
        return Load::default();
    }
    let (mut field, center) = (Field::default(), body.center());
    boxes.for_each(|(lower, upper)| field.add_box(medium, center, lower, upper));
    field.load()
}

fn validate(dt: f32, substeps: i32) -> Result {
    let bounded = (M3_MIN_STEP..=M3_STEP_LIMIT).contains(&dt);
    Check::new()
        .field("dt", dt.into(), Rule::Text("from 1e-4 to 10"), dt > 0.0, bounded)
        .between("substepCount", substeps, 1, M3_MAX_SUBSTEPS)
        .finish()
}

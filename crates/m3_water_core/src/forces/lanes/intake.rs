//! A host's states in lanes, and the quick test that they are valid.

use glam::DVec3;

use crate::{
    base::{
        lanes::{BLOCK, Lanes, Quad, Row},
        limits::*,
        simd::Kernel,
        vector::{V3, v3},
    },
    forces::{
        algebra::{M3, Six, Sym3},
        state::{LEAST_SCALE, m3FloaterState},
        step::Given,
    },
};

/// The floats of a state but the last two, as they lie in memory.
#[inline(always)]
fn quads_of(state: &m3FloaterState) -> [Quad; 8] {
    let (q, v, w, s) = (&state.rotation, &state.linear_velocity, &state.angular_velocity, &state.scale);
    let (c, f, t, i) = (&state.local_center, &state.applied_force, &state.applied_torque, &state.inertia);
    [
        [q.x, q.y, q.z, q.w],
        [v.x, v.y, v.z, w.x],
        [w.y, w.z, s.x, s.y],
        [s.z, state.mass, c.x, c.y],
        [c.z, state.gravity_scale, f.x, f.y],
        [f.z, t.x, t.y, t.z],
        [i.cx.x, i.cx.y, i.cx.z, i.cy.x],
        [i.cy.y, i.cy.z, i.cz.x, i.cz.y],
    ]
}

/// Bodies that wait for the lanes to fill. Spare lanes hold an earlier body.
#[repr(align(64))]
pub struct Queue<'a> {
    quads: [[Quad; 8]; BLOCK],
    pub count: usize,
    /// Each body's place in the batch.
    pub indices: [usize; BLOCK],
    pub states: [&'a m3FloaterState; BLOCK],
    /// The numbers of each state that are in no quad: the last moment of inertia, and the substeps.
    rest: [Row; 2],
}

impl<'a> Queue<'a> {
    #[inline(never)]
    pub fn new(filler: &'a m3FloaterState) -> Self {
        Self {
            quads: [quads_of(filler); _],
            count: 0,
            indices: [0; _],
            states: [filler; _],
            rest: [[filler.inertia.cz.z; _], [1.0; _]],
        }
    }

    /// Copies a body to a lane. It is not in the queue until it is counted.
    #[inline(always)]
    pub fn stage(&mut self, lane: usize, index: usize, state: &'a m3FloaterState) {
        let lane = lane % BLOCK;
        (self.indices[lane], self.states[lane], self.quads[lane]) = (index, state, quads_of(state));
        (self.rest[0][lane], self.rest[1][lane]) = (state.inertia.cz.z, state.substeps as f32);
    }

    #[inline(always)]
    pub fn push(&mut self, index: usize, state: &'a m3FloaterState) {
        self.stage(self.count, index, state);
        self.count += 1;
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.count == BLOCK
    }

    /// The bodies from lane `at` on.
    #[inline(always)]
    pub fn numbers<F: Lanes>(&self, zero: F, at: usize) -> Numbers<F> {
        let (last_moment, substeps) = (zero.load(&self.rest[0][at..]), zero.load(&self.rest[1][at..]));
        Numbers::new(zero.load_records(&self.quads[at..]), last_moment, substeps)
    }
}

/// Gives a bit for each lane whose numbers are valid.
pub struct Validate<'r, 'a>(pub &'r Queue<'a>);

impl Kernel for Validate<'_, '_> {
    type Output = u32;

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) -> u32 {
        let mut valid = 0;
        for at in (0..BLOCK).step_by(F::WIDTH) {
            if at < self.0.count {
                valid |= F::bits(self.0.numbers(zero, at).are_valid()) << at;
            }
        }
        valid
    }
}

/// The floats of a state.
pub struct Numbers<F> {
    rotation: [F; 4],
    motion: Six<F>,
    pub scale: V3<F>,
    mass: F,
    pub mass_center: V3<F>,
    gravity_scale: F,
    applied: Six<F>,
    inertia: Sym3<F>,
    /// The inertia's entries across the diagonal from `inertia.off`.
    mirrored: V3<F>,
    substeps: F,
}

impl<F: Lanes> Numbers<F> {
    #[inline(always)]
    fn new(w: [F; 32], last_moment: F, substeps: F) -> Self {
        Self {
            rotation: [w[0], w[1], w[2], w[3]],
            motion: Six::new(v3(w[4], w[5], w[6]), v3(w[7], w[8], w[9])),
            scale: v3(w[10], w[11], w[12]),
            mass: w[13],
            mass_center: v3(w[14], w[15], w[16]),
            gravity_scale: w[17],
            applied: Six::new(v3(w[18], w[19], w[20]), v3(w[21], w[22], w[23])),
            inertia: Sym3 { diagonal: v3(w[24], w[28], last_moment), off: v3(w[29], w[26], w[25]) },
            mirrored: v3(w[31], w[30], w[27]),
            substeps,
        }
    }

    #[inline(always)]
    pub fn given(&self) -> Given<F> {
        Given {
            axes: M3::from_quaternion(self.rotation),
            velocity: self.motion.linear,
            spin: self.motion.angular,
            mass: self.mass,
            gravity_scale: self.gravity_scale,
            applied: self.applied,
            inertia: self.inertia,
            substeps: self.substeps,
        }
    }

    /// It may turn down numbers that are valid, which `m3FloaterState::validate` then sees.
    #[inline(always)]
    pub fn are_valid(&self) -> F::Mask {
        const { assert!(M3_RATIO_LIMIT <= M3_LOCAL_LIMIT && M3_FORCE_LIMIT as f64 >= 1e19) };
        let Self { rotation: [x, y, z, w], motion, scale, mass, mass_center, gravity_scale, applied, .. } =
            *self;
        let sizes = scale.dot(scale) + mass_center.dot(mass_center) + gravity_scale * gravity_scale;
        (x * x + y * y + z * z + w * w).plus(-1.0).abs().lt(x.splat(0.019))
            & motion.dot(motion).lt(x.splat(0.99 * M3_SPEED_LIMIT * M3_SPEED_LIMIT))
            & sizes.lt(x.splat(0.99 * M3_RATIO_LIMIT * M3_RATIO_LIMIT))
            & applied.dot(applied).lt(x.splat(1e38))
            & x.splat(LEAST_SCALE).le(scale.x.at_most(scale.y).at_most(scale.z))
            & x.splat(M3_MIN_MASS).le(mass)
            & mass.le(x.splat(M3_MASS_LIMIT))
            & self.has_valid_inertia()
    }

    /// All zero, or symmetric and well inside positive definite.
    #[inline(always)]
    fn has_valid_inertia(&self) -> F::Mask {
        let (Sym3 { diagonal: d, off: o }, trace) = (self.inertia, self.inertia.trace());
        let (skew, minor) = ((o - self.mirrored).abs().sum(), d.x * d.y - o.z * o.z);
        let determinant = minor * d.z + o.x * ((o.z + o.z) * o.y - d.x * o.x) - d.y * o.y * o.y;
        let is_definite = d.x.is_positive()
            & minor.is_positive()
            & d.z.is_positive()
            & determinant.gt((d.x * d.y * d.z).times(1e-4))
            & trace.lt(trace.splat(1e12))
            & skew.le(trace.times(1e-4));
        if !F::any(!is_definite) {
            return is_definite;
        }
        is_definite | ((d.abs() + o.abs()).sum() + skew).le(trace.splat(0.0))
    }
}

impl m3FloaterState {
    /// Whether it uses nothing but a pose, a motion, a mass and locks, and its whole numbers are valid.
    #[inline(always)]
    pub(in crate::forces) fn has_no_options(&self) -> bool {
        let [d, e, f] = bytemuck::pod_read_unaligned::<[u64; 3]>(bytemuck::cast_slice(&self.reserved[1..]));
        self.reserved_bytes == [0; 2]
            && (self.control_count | self.part_capacity | self.compartment_count) as u32 | self.reserved[0]
                == 0
            && d | e | f == 0
            && !self.has_local_water()
            && (1..=M3_MAX_SUBSTEPS).contains(&self.substeps)
    }

    #[inline(always)]
    pub(in crate::forces) fn has_valid_position(&self) -> bool {
        DVec3::from(self.position).abs().element_sum() <= M3_POSITION_LIMIT
    }

    /// Whether it has no options and passes the quick test.
    pub(in crate::forces) fn is_plain(&self) -> bool {
        let numbers = Numbers::new(0.0_f32.load_records(&[quads_of(self)]), self.inertia.cz.z, 1.0);
        self.has_no_options() & self.has_valid_position() & numbers.are_valid()
    }
}

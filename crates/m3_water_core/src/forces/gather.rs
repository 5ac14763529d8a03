//! The first stage: validates a block of states, and puts a body in each lane.

use glam::{DMat3, DVec3, Mat3, Vec3};

use super::{
    batch::{Batch, Upcoming},
    body::{Ambient, Body, Shape, Size},
    floater::{FLOATER_WORDS, Floater, Kind, SHAPE_WORDS, Traits},
    locks::Locks,
    report::{m3_statusNoFluid, m3_statusNotDynamic},
    settings::{COEFFICIENT_COUNT, Coefficients},
    state::{Channel, LEAST_SCALE, m3FloaterState},
};
use crate::base::{
    error::Result,
    limits::*,
    math::{
        BLOCK, Factored, Lanes, Lanewise, Matrix3, NOISE, Quad, Record, SetBits, Spatial, Sym3, Twist, V3,
        Wrench, lanewise, outlined, v3,
    },
};

/// The bodies of one block. Spare lanes repeat the first.
pub struct Members<'a> {
    pub kind: Kind,
    /// Each body's place in the batch.
    pub indices: [usize; BLOCK],
    pub states: [&'a m3FloaterState; BLOCK],
    pub floaters: [&'a Floater; BLOCK],
    /// The `m3_status` bits.
    pub statuses: [u8; BLOCK],
    pub traits: Traits,
    /// What each body's own wake is known by. They are set only in a world with living water.
    pub trails: [u32; BLOCK],
    /// A bit for each lane that holds a body still to be reported on.
    pub active: u32,
    /// Only the lanes with a bit have a channel.
    pub channels: [Channel<'a>; BLOCK],
    pub with_channel: u32,
    pub with_locks: u32,
    pub with_local_water: u32,
    pub with_threshold: u32,
    pub upcoming: Upcoming,
}

impl<'a> Members<'a> {
    pub fn new(state: &'a m3FloaterState, floater: &'a Floater) -> Self {
        Self {
            kind: floater.kind,
            statuses: [0; _],
            traits: floater.traits,
            indices: [0; _],
            trails: [0; _],
            states: [state; _],
            floaters: [floater; _],
            active: 1,
            channels: Default::default(),
            with_channel: 0,
            with_locks: 0,
            with_local_water: state.has_local_water().into(),
            with_threshold: 0,
            upcoming: Upcoming::default(),
        }
    }

    #[inline(always)]
    pub fn channel(&self, lane: usize) -> Channel<'a> {
        if self.with_channel >> lane & 1 == 0 { Channel::default() } else { self.channels[lane] }
    }

    /// Refuses the bodies whose states are not valid. Returns the lanes whose inertia may need mending.
    #[inline(always)]
    pub fn validate<F: Lanes>(&mut self, numbers: &Numbers<F>, batch: &mut Batch<'a, '_>) -> u32 {
        let has_plain_inertia = F::bits(numbers.has_plain_inertia());
        let is_plain = F::bits(numbers.are_within_limits()) & has_plain_inertia;
        let is_bare = if are_bare(&self.states[..F::WIDTH]) { is_plain } else { 0 };
        for lane in SetBits(self.active & !F::bits(numbers.mass.is_positive())) {
            self.statuses[lane] |= m3_statusNotDynamic as u8;
        }
        [self.with_channel, self.with_locks, self.with_local_water, self.with_threshold] = [0; 4];
        for lane in SetBits(self.active & !is_bare) {
            let state = self.states[lane];
            self.with_locks |= u32::from(bytemuck::bytes_of(&state.motion_locks) != [0; 6]) << lane;
            self.with_threshold |= u32::from(state.sleep_threshold > 0.0) << lane;
            if state.has_local_water() {
                self.with_local_water |= 1 << lane;
                self.statuses[lane] &= !(u8::from(self.floaters[lane].feels_water) * m3_statusNoFluid as u8);
            }
            let is_plain = is_plain >> lane & 1 != 0 && state.has_plain_words();
            if (!is_plain || state.has_channel())
                && let Err(error) = self.admit(lane, is_plain, batch)
            {
                self.active &= !(1 << lane);
                batch.refuse(self.indices[lane], error);
            }
        }
        self.active & !has_plain_inertia
    }

    #[inline(never)]
    fn admit(&mut self, lane: usize, is_plain: bool, batch: &Batch<'a, '_>) -> Result {
        let state = self.states[lane];
        if !is_plain {
            state.validate()?;
        }
        if state.has_channel() {
            let channel = batch.host.channel(self.indices[lane])?;
            channel.validate()?;
            channel.part_forces.iter().for_each(|force| force.set(Vec3::ZERO.into()));
            self.channels[lane] = channel;
            self.with_channel |= 1 << lane;
        }
        Ok(())
    }
}

/// Whether they are all near the origin, and have no options and no reserved word set.
#[inline(always)]
fn are_bare(states: &[&m3FloaterState]) -> bool {
    let (mut options, mut normals, mut distances) = ([0; 3], 0, DVec3::ZERO);
    for state in states {
        let ([a, b, c, d, e, f], [g, h]) = (bytemuck::cast(state.motion_locks), state.reserved_bytes);
        let r0 = state.sleep_threshold.to_bits();
        let [r1, r2, r3, r4, r5, r6] = state.reserved;
        let [n0, n1, n2] =
            [state.control_count as u32, state.part_capacity as u32, state.compartment_count as u32];
        let words: [u64; 5] = bytemuck::cast([n0, n1, n2, r0, r1, r2, r3, r4, r5, r6]);
        options[0] |= u64::from_ne_bytes([a, b, c, d, e, f, g, h]) | words[0];
        options[1] |= words[1] | words[2];
        options[2] |= words[3] | words[4];
        normals |=
            Vec3::from(state.local_water.normal).to_array().into_iter().fold(0, |all, x| all | x.to_bits());
        distances += DVec3::from(state.position).abs();
    }
    options == [0; 3] && normals == 0 && distances.element_sum() <= M3_POSITION_LIMIT
}

impl m3FloaterState {
    /// Whether all that the lanes do not test is surely valid.
    #[inline(always)]
    fn has_plain_words(&self) -> bool {
        let reserved = self
            .reserved
            .iter()
            .fold(u16::from_ne_bytes(self.reserved_bytes).into(), |all: u32, word| all | word);
        let counts = self.control_count as u32 <= M3_MAX_CONTROLS as u32
            && self.compartment_count as u32 <= M3_MAX_FITTINGS as u32
            && self.part_capacity >= 0;
        reserved == 0
            && (0.0..=f32::MAX).contains(&self.sleep_threshold)
            && (!self.has_channel() || counts)
            && DVec3::from(self.position).abs().element_sum() <= M3_POSITION_LIMIT
            && (!self.has_local_water() || self.has_plain_local_water())
    }

    #[inline(always)]
    fn has_plain_local_water(&self) -> bool {
        let water = &self.local_water;
        let sizes = Vec3::from(water.normal).abs() + Vec3::from(water.velocity).abs();
        DVec3::from(water.point).abs().element_sum() <= M3_POSITION_LIMIT
            && sizes.element_sum() <= M3_SPEED_LIMIT
            && (f32::MIN_POSITIVE..=M3_DENSITY_LIMIT).contains(&water.density)
            && (0.0..=M3_STEP_LIMIT).contains(&water.age)
    }

    #[inline(always)]
    fn has_channel(&self) -> bool {
        self.control_count | self.part_capacity | self.compartment_count != 0
    }
}

/// Its floats, as they lie in memory.
impl Record for m3FloaterState {
    #[inline(always)]
    fn quad(&self, index: usize) -> Quad {
        let Self { rotation: q, linear_velocity: v, angular_velocity: w, scale: s, local_center: c, .. } =
            self;
        let Self { applied_force: f, applied_torque: t, inertia: i, .. } = self;
        match index {
            0 => [q.x, q.y, q.z, q.w],
            1 => [v.x, v.y, v.z, w.x],
            2 => [w.y, w.z, s.x, s.y],
            3 => [s.z, self.mass, c.x, c.y],
            4 => [c.z, self.gravity_scale, f.x, f.y],
            5 => [f.z, t.x, t.y, t.z],
            6 => [i.cx.x, i.cx.y, i.cx.z, i.cy.x],
            _ => [i.cy.y, i.cy.z, i.cz.x, i.cz.y],
        }
    }
}

/// The floats of a block's states and floaters.
pub struct Numbers<F> {
    words: [F; FLOATER_WORDS],
    rotation: [F; 4],
    motion: Twist<F>,
    scale: V3<F>,
    mass: F,
    mass_center: V3<F>,
    gravity_scale: F,
    applied: Wrench<F>,
    inertia: Sym3<F>,
    /// The inertia's entries across the diagonal from `inertia.off`.
    mirrored: V3<F>,
    substeps: F,
}

impl<F: Lanes> Numbers<F> {
    #[inline(always)]
    pub fn new(zero: F, Members { states, floaters, .. }: &Members<'_>) -> Self {
        let w: [F; 32] = zero.load_records(states);
        let (mut last_moment, mut substeps) = (zero, zero);
        for (lane, state) in states[..F::WIDTH].iter().enumerate() {
            last_moment.set_lane(lane, &state.inertia.cz.z);
            substeps.set_lane(lane, &(state.substeps as f32));
        }
        Self {
            words: floater_words(zero, floaters),
            rotation: [w[0], w[1], w[2], w[3]],
            motion: Spatial::new(v3(w[4], w[5], w[6]), v3(w[7], w[8], w[9])),
            scale: v3(w[10], w[11], w[12]),
            mass: w[13],
            mass_center: v3(w[14], w[15], w[16]),
            gravity_scale: w[17],
            applied: Spatial::new(v3(w[18], w[19], w[20]), v3(w[21], w[22], w[23])),
            inertia: Sym3 { diagonal: v3(w[24], w[28], last_moment), off: v3(w[29], w[26], w[25]) },
            mirrored: v3(w[31], w[30], w[27]),
            substeps,
        }
    }

    /// How much room each body needs in this step.
    #[inline(always)]
    pub fn sweep(&self, ambient: &Ambient) -> Sweep<F> {
        let scale = self.scale.abs().largest();
        let (reach, Spatial { linear, angular }) = (self.words[22] * scale, self.motion);
        let travel = ambient.travel(linear.abs().sum() + angular.abs().sum() * reach);
        Sweep { reach, outer_reach: self.words[23] * scale, travel }
    }

    /// It may turn down numbers that are valid, which `m3FloaterState::validate` then sees.
    #[inline(always)]
    fn are_within_limits(&self) -> F::Mask {
        const { assert!(M3_RATIO_LIMIT <= M3_LOCAL_LIMIT && M3_FORCE_LIMIT as f64 >= 1e19) };
        let Self { rotation: [x, y, z, w], motion, scale, mass, mass_center, gravity_scale, applied, .. } =
            *self;
        let sizes = scale.dot(scale) + mass_center.dot(mass_center) + gravity_scale * gravity_scale;
        let has_mass = x.splat(M3_MIN_MASS).le(mass) & mass.le(x.splat(M3_MASS_LIMIT));
        (x * x + y * y + z * z + w * w).plus(-1.0).abs().lt(x.splat(0.019))
            & motion.dot(motion).lt(x.splat(0.99 * M3_SPEED_LIMIT * M3_SPEED_LIMIT))
            & sizes.lt(x.splat(0.99 * M3_RATIO_LIMIT * M3_RATIO_LIMIT))
            & applied.dot(applied).lt(x.splat(1e38))
            & x.splat(LEAST_SCALE).le(scale.abs().least())
            & (x.splat(1.0).le(self.substeps) & self.substeps.le(x.splat(M3_MAX_SUBSTEPS as f32)))
            & (has_mass | mass.abs().le(x.splat(0.0)))
    }

    /// All zero, or symmetric and well inside positive definite.
    #[inline(always)]
    fn has_plain_inertia(&self) -> F::Mask {
        let Sym3 { diagonal: d, off: o } = self.inertia;
        let trace = self.inertia.trace();
        let skew = (o - self.mirrored).abs().sum();
        let minor = d.x * d.y - o.z * o.z;
        let determinant = minor * d.z + o.x * ((o.z + o.z) * o.y - d.x * o.x) - d.y * o.y * o.y;
        let is_definite = d.x.is_positive()
            & minor.is_positive()
            & d.z.is_positive()
            & determinant.gt((d.x * d.y * d.z).times(1e-4))
            & trace.lt(trace.splat(1e12))
            & skew.le(trace.times(1e-4));
        is_definite | ((d.abs() + o.abs()).sum() + skew).le(trace.splat(0.0))
    }
}

/// Distances from a body's origin, m.
#[derive(Clone, Copy)]
pub struct Sweep<F> {
    /// Its hull is within this, and its fittings within the next.
    pub reach: F,
    pub outer_reach: F,
    /// As `Ambient::travel`.
    pub travel: F,
}

lanewise!(Sweep { reach, outer_reach, travel });

/// A body in each lane.
pub struct BodyBlock<F> {
    pub body: Body<F>,
    pub coefficients: Coefficients<F>,
    /// If it is a primitive.
    pub size: Size<F>,
    /// `None` if no lane has any.
    pub locks: Option<Locks<F>>,
    /// A bit for each lane whose mass is not 0.
    pub dynamic: u32,
}

impl<F: Lanes> BodyBlock<F> {
    /// `odd_inertias` is from `Members::validate`.
    #[inline(always)]
    pub fn new(members: &Members<'_>, numbers: &Numbers<F>, odd_inertias: u32, ambient: &Ambient) -> Self {
        let (scale, one) = (numbers.scale, numbers.mass.splat(1.0));
        let words = &numbers.words;
        let shape = shape(words, scale, numbers.mass_center);
        let is_dynamic = numbers.mass.is_positive();
        let dynamic = F::bits(is_dynamic);
        let mass = F::select(is_dynamic, numbers.mass, one);
        let axes = Matrix3::from_quaternion(numbers.rotation);

        let mut motion = numbers.motion;
        let mut locks = None;
        if members.with_locks & dynamic != 0 {
            let held = Locks::new(axes, held_axes(one, members.with_locks & dynamic, &members.states));
            (motion, locks) = (held.free_in_world(motion), Some(held));
        }
        let noise = one.splat(NOISE);
        let motion = Spatial::new(motion.linear.unless_under(noise), motion.angular.unless_under(noise));

        let inertia = inertia(members, numbers.inertia, &shape, mass, odd_inertias);
        let factored_inertia = Factored::new(&inertia);
        let over_mass = mass.inverse();
        let gyration =
            Sym3::diagonal(shape.spread.diagonal + shape.centroid.scaled(shape.centroid)).inertia();
        let turning = gyration.diagonal.scaled(factored_inertia.inverse_pivots());
        let world_up = V3::splat(one, ambient.up);
        let weight = world_up * (mass * numbers.gravity_scale).times(ambient.gravity);
        let body = Body {
            axes,
            mass_center: numbers.mass_center,
            shape,
            up: axes.apply_transposed(world_up),
            motion: axes.apply_transposed_to_both(motion),
            velocity: motion.linear,
            mass,
            over_mass,
            inertia,
            factored_inertia,
            declared: Spatial::new(
                numbers.applied.linear - weight,
                axes.apply_transposed(numbers.applied.angular),
            ),
            lag: numbers.substeps.plus(-1.0) / (numbers.substeps + numbers.substeps),
            mobility: turning.largest().times(0.5).at_least(over_mass),
        };
        let mut settings = [one; COEFFICIENT_COUNT];
        settings.copy_from_slice(&words[SHAPE_WORDS..][..COEFFICIENT_COUNT]);
        let mut coefficients = Coefficients::from_words(settings);
        coefficients.density = coefficients.density.only(is_dynamic);
        let solid_half = v3(words[15], words[16], words[17]).scaled(scale);
        let solid_half = if members.kind == Kind::Box { solid_half.abs() } else { solid_half };
        let size = Size { center: shape.middle, half: solid_half, radius: words[18] * scale.x.abs() };
        Self { body, coefficients, size, locks, dynamic }
    }
}

#[inline(always)]
fn floater_words<F: Lanes>(like: F, floaters: &[&Floater; BLOCK]) -> [F; FLOATER_WORDS] {
    if floaters[..F::WIDTH].iter().fold(false, |differs, &other| differs | !std::ptr::eq(other, floaters[0]))
    {
        return like.load_records(floaters);
    }
    let mut words = [like; _];
    for (lanes, &word) in words.iter_mut().zip(&floaters[0].words) {
        *lanes = like.splat(word);
    }
    words
}

#[inline(always)]
fn shape<F: Lanes>(w: &[F; FLOATER_WORDS], scale: V3<F>, mass_center: V3<F>) -> Shape<F> {
    let size = scale.abs();
    let middle = (v3(w[0], w[1], w[2]).scaled(scale) - mass_center).unless_under(scale.x.splat(NOISE));
    let half = v3(w[3], w[4], w[5]).scaled(size);
    let radius = half.length().at_most(w[19] * size.largest());
    Shape {
        scale,
        middle,
        half,
        radius,
        reach: radius + middle.length(),
        volume: w[20] * (size.x * size.y * size.z),
        area: w[21] * size.scaled(v3(size.y, size.z, size.x)).largest(),
        centroid: middle + v3(w[6], w[7], w[8]).unless_under(scale.x.splat(NOISE)).scaled(scale),
        spread: Sym3 { diagonal: v3(w[9], w[10], w[11]), off: v3(w[12], w[13], w[14]) }.scaled(scale),
    }
}

/// 1 on each axis that is locked in one of these `lanes`.
#[inline(always)]
fn held_axes<F: Lanes>(like: F, lanes: u32, states: &[&m3FloaterState; BLOCK]) -> Spatial<F> {
    outlined!(like, {
        let mut held = Spatial::all(like.splat(0.0));
        for lane in SetBits(lanes) {
            held.set_lane(lane, &Spatial::from_array(states[lane].motion_locks.axes().map(f32::from)));
        }
        held
    })
}

#[inline(always)]
fn inertia<F: Lanes>(
    members: &Members<'_>,
    mut given: Sym3<F>,
    shape: &Shape<F>,
    mass: F,
    odd: u32,
) -> Sym3<F> {
    let is_missing = !given.diagonal.x.is_positive();
    if F::any(is_missing) || odd != 0 {
        let own = shape.own_inertia(mass);
        given.blend(is_missing, &own);
        if odd != 0 {
            let copies = (given, own);
            given = outlined!(mass, mended(members, copies.0, copies.1, odd));
        }
    }
    Sym3 { off: given.off.unless_under(given.trace().times(NOISE)), ..given }
}

#[inline(always)]
fn mended<F: Lanes>(members: &Members<'_>, mut inertia: Sym3<F>, own: Sym3<F>, lanes: u32) -> Sym3<F> {
    for lane in SetBits(lanes) {
        let given = Mat3::from(members.states[lane].inertia).as_dmat3();
        inertia.set_lane(lane, &whole_inertia(given, own.lane(lane)));
    }
    inertia
}

/// Hosts give 0 for the moment about an axis that does not turn. The hull's own stands in for it.
fn whole_inertia(given: DMat3, own: Sym3<f32>) -> Sym3<f32> {
    let mut inertia = Sym3::from(given).narrow();
    for axis in (0..3).filter(|&axis| given.col(axis)[axis] < 1e-30) {
        inertia.diagonal[axis] = own.diagonal[axis];
    }
    let pivots = Vec3::from(Factored::new(&inertia).pivots) / Vec3::from(inertia.diagonal);
    if pivots.min_element() > 1e-6 {
        inertia
    } else {
        inertia + own + Sym3::diagonal(V3::all(2e-3 * inertia.trace()))
    }
}

/// The inertia that the pipeline gives a valid state, in the body's frame.
pub(super) fn inertia_of(state: &m3FloaterState, floater: &Floater) -> DMat3 {
    let scale = v3(state.scale.x, state.scale.y, state.scale.z);
    let own = shape(&floater.words, scale, V3::all(0.0)).own_inertia(state.mass);
    let inertia = whole_inertia(Mat3::from(state.inertia).as_dmat3(), own);
    let columns = Vec3::AXES.map(|axis| Vec3::from(inertia.apply(v3(axis.x, axis.y, axis.z))).to_array());
    Mat3::from_cols_array_2d(&columns).as_dmat3()
}

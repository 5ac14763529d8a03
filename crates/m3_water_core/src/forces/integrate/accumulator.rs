//! One pass over a body's triangles or probes: what it is given, and its sums.

use glam::{Mat3, Vec3};

use crate::{
    base::math::{Lanes, Matrix3, Real, Row, Rows, Spatial, Sym3, Sym6, Twist, V3, Wrench, outlined, v3},
    forces::{
        body::Shape,
        loads::{Displaced, FAR_BELOW, Fluid, Plane, Resistance, Waterplane},
        trial::Trial,
    },
    medium::{LocalWind, Wall},
};

/// One layer of one water and the air over it, in the body's axes. Planes and walls are about the middle of the hull.
pub struct Pass<'r> {
    pub shape: &'r Shape<f32>,
    /// The body's axes in the world.
    pub axes: Mat3,
    pub motion: Twist<f32>,
    pub surface: Plane<f32>,
    /// Where the surface is for buoyancy, if the pose looks ahead.
    pub ahead: Option<Plane<f32>>,
    /// Two unit vectors in the surface, if its stiffness is wanted.
    pub level: Option<[Vec3; 2]>,
    pub walls: &'r [Wall],
    pub water: Option<Fluid<f32>>,
    pub air: Option<Fluid<f32>>,
    /// If it is uneven.
    pub wind: Option<LocalWind<'r>>,
    /// What a vessel's normals are multiplied by, for the water's pressure drag.
    pub streamlining: Option<Sym3<f32>>,
    /// Whether it is wanted how each fluid's drag grows with the motion.
    pub has_water_matrix: bool,
    pub has_air_matrix: bool,
}

impl Pass<'_> {
    /// `surface` is about the centre of mass.
    pub fn look_ahead(&mut self, surface: Plane<f32>, trial: &Trial<f32>, wants_stiffness: bool) {
        let ahead = trial.ahead.map(|ahead| ahead.surface(surface));
        self.ahead =
            ahead.map(|ahead| Plane { normal: ahead.normal, depth: ahead.depth_at(self.shape.middle) });
        let normal = Vec3::from(ahead.unwrap_or(surface).normal);
        self.level = wants_stiffness.then(|| normal.any_orthonormal_pair().into());
    }

    /// How much deeper a point is at the pose ahead.
    #[inline(always)]
    pub fn sinking<F: Lanes>(&self, like: F) -> Option<Plane<F>> {
        let (ahead, surface) = (self.ahead?, self.surface);
        Some(Plane { normal: ahead.normal - surface.normal, depth: ahead.depth - surface.depth }.splat(like))
    }

    /// The mean velocity of the air within `radius` of points from the middle.
    #[inline(always)]
    pub fn wind_at<F: Lanes>(&self, air: &Fluid<f32>, points: V3<F>, radius: f32) -> V3<F> {
        let Some(wind) = &self.wind else { return V3::splat(points.x, air.flow.into()) };
        outlined!(points.x, {
            let axes = Matrix3::splat(points.x, self.axes);
            axes.apply_transposed(wind.mean_within(axes.apply(points), radius))
        })
    }
}

impl Plane<f32> {
    #[inline(always)]
    pub fn splat<F: Lanes>(self, like: F) -> Plane<F> {
        Plane { normal: V3::splat(like, self.normal.into()), depth: like.splat(self.depth) }
    }
}

/// Starts sums that most passes do without. It is kept out of the kernels, whose stack its zeroes would take.
#[inline(always)]
pub fn started<T: Default>(sums: &mut Option<T>) -> &mut T {
    #[inline(never)]
    fn start<T: Default>(sums: &mut Option<T>) -> &mut T {
        sums.insert(T::default())
    }
    match sums {
        Some(sums) => sums,
        None => start(sums),
    }
}

/// Positions are from the middle of the hull, and torques about the centre of mass unless a field says otherwise.
#[repr(align(64))]
pub struct Accumulator {
    /// The depth of the lowest point.
    lowest: Row,
    /// The volume, and the volume times its centre.
    pub displaced: Rows<4>,
    /// The waterplane's area and its moments along two level axes s and t: 1, s, t, ss, tt, st.
    pub waterplane: Rows<6>,
    pub drag: Rows<6>,
    pub damping: Rows<21>,
    /// The force of wave damping along up, and then see `Resistance::add_heave_damping`.
    pub heave: Rows<5>,
    /// What the drag and the damping have of wave damping in yaw: its torque, and its column of the matrix.
    pub yaw: Rows<4>,
    pub added: Option<Rows<21>>,
    pub sampled: Option<SampledSums>,
}

#[derive(Default)]
pub struct SampledSums {
    /// The force of the head of water, and its torque about the middle of the hull.
    pub pressure: Rows<6>,
    /// The wet area, and that times the flow.
    pub flow: Rows<4>,
}

impl Accumulator {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            lowest: [FAR_BELOW; _],
            displaced: Rows::default(),
            waterplane: Rows::default(),
            drag: Rows::default(),
            damping: Rows::default(),
            heave: Rows::default(),
            yaw: Rows::default(),
            added: None,
            sampled: None,
        }
    }

    #[inline(always)]
    pub fn note_depth<F: Lanes>(&mut self, at: usize, depth: F) {
        depth.at_least(depth.load(&self.lowest[at..])).store(&mut self.lowest[at..]);
    }

    /// About the centre of mass, from the totals of `displaced`.
    #[inline(always)]
    pub fn displaced(&self, pass: &Pass<'_>, volume: f32, moment: V3<f32>) -> Displaced<f32> {
        let Shape { middle, radius, .. } = *pass.shape;
        let mut halves = [FAR_BELOW; 4];
        for (lane, depth) in self.lowest.iter().enumerate() {
            halves[lane % 4] = depth.at_least(halves[lane % 4]);
        }
        let depth = halves[0].at_least(halves[1]).at_least(halves[2].at_least(halves[3]));
        if volume <= 0.0 {
            return Displaced { depth, ..Displaced::default() };
        }
        let mut waterplane = Waterplane::default();
        if let Some(level) = pass.level {
            waterplane = Waterplane::from_moments(self.waterplane.totals(), level.map(V3::from), radius);
        }
        waterplane.center += middle;
        // The centre of a sliver is mostly rounding, so it is held to the hull.
        let most = 1.001 * volume * radius;
        let moment = v3(moment.x.held(-most, most), moment.y.held(-most, most), moment.z.held(-most, most));
        Displaced { volume, moment: moment + middle * volume, depth, waterplane }
    }

    #[inline(always)]
    pub fn add_resistance(&self, pass: &Pass<'_>, sum: &mut Resistance<f32>) {
        let up = pass.surface.normal;
        let [force, heave, x, y, z] = self.heave.totals();
        sum.drag += Spatial::from_array(self.drag.totals());
        sum.drag.linear += up * force;
        let [yawing, column @ ..] = self.yaw.totals();
        sum.drag.angular += up * yawing;
        if pass.has_air_matrix || pass.has_water_matrix && pass.water.is_some() {
            sum.damping += Sym6::from_array(self.damping.totals());
            sum.add_heave_damping(up, heave, v3(x, y, z).across(up));
            let column = V3::from(Vec3::from(column));
            let half = column - up * (0.5 * column.dot(up));
            let off = v3(
                up.y * half.z + up.z * half.y,
                up.z * half.x + up.x * half.z,
                up.x * half.y + up.y * half.x,
            );
            sum.damping.angular += Sym3 { diagonal: up.scaled(half).times(-2.0), off: -off };
        }
        if let Some(added) = &self.added {
            sum.added += Sym6::from_array(added.totals());
        }
    }
}

impl SampledSums {
    /// About the centre of mass.
    pub fn pressure(&self, middle: V3<f32>) -> Wrench<f32> {
        let load = Spatial::from_array(self.pressure.totals());
        Spatial::new(load.linear, load.angular + middle.cross(load.linear))
    }

    pub fn mean_flow(&self) -> V3<f32> {
        let [area, x, y, z] = self.flow.totals();
        v3(x, y, z) * area.safe_inverse()
    }
}

impl Waterplane<f32> {
    /// The faces of a hull that is nearly under cancel to rounding noise, so the result is held to what can be.
    fn from_moments([area, s, t, ss, tt, st]: [f32; 6], level: [V3<f32>; 2], radius: f32) -> Self {
        if area <= 1e-9 * radius * radius {
            return Self::default();
        }
        let [s, t] = [s, t].map(|moment| (moment / area).held(-radius, radius));
        let [ss, tt] = [ss / area - s * s, tt / area - t * t].map(|spread| spread.held(0.0, radius * radius));
        let most = ss.sqrt() * tt.sqrt();
        let st = (st / area - s * t).held(-most, most);
        let spread = Sym3::outer(level[0], ss - st)
            + Sym3::outer(level[1], tt - st)
            + Sym3::outer(level[0] + level[1], st);
        Self { area, center: level[0] * s + level[1] * t, spread }
    }
}

//! The probe model on one body, with a probe in each lane.

use glam::Vec3;

use super::{
    accumulator::{Accumulator, Pass, started},
    layer::Wetted,
    triangles::Sampling,
};
use crate::{
    base::{
        limits::M3_MAX_PROBES,
        math::{BLOCK, Lanes, Real, Row, Spatial, Sym3, Sym6, V3, outlined, v3},
        simd::{self, Kernel},
    },
    forces::{
        loads::{FAR_BELOW, Fluid, HullLoads},
        locate::Placed,
        probes::{ProbeBlock, ProbeSettings, Probes},
        terms::{added_mass, buoyancy::Pressure, probe_drag::ProbeDrag},
    },
    medium::{Sampler, Spacing, Wall},
};

/// The share of each probe that is in some water.
pub struct WetShares([Row; M3_MAX_PROBES as usize / BLOCK]);

impl WetShares {
    pub fn new() -> Self {
        Self(Default::default())
    }
}

#[derive(Clone, Copy)]
pub struct ProbePass<'r> {
    probes: &'r Probes,
    settings: &'r ProbeSettings,
    pass: &'r Pass<'r>,
}

impl<'r> ProbePass<'r> {
    pub fn new(probes: &'r Probes, placed: &Placed<'r, '_>, pass: &'r Pass<'r>) -> Self {
        Self { probes, settings: &placed.floater.settings.probes, pass }
    }

    /// One layer of one water. The drags are for any water, so `factor` is a `density` setting's; a layer's extra
    /// pressure drag acts as it would on a cube of the body's volume.
    #[inline(never)]
    pub fn wet(
        self,
        [factor, extra_drag]: [f32; 2],
        sampling: Option<Sampling<'_>>,
        mut pressure: Pressure<f32>,
        shares: Option<&mut WetShares>,
        loads: &mut HullLoads<f32>,
    ) -> Wetted<f32> {
        let (pass, shape) = (self.pass, self.pass.shape);
        let extra = if extra_drag == 0.0 { 0.0 } else { extra_drag / libm::cbrtf(shape.volume) };
        let drag = ProbeDrag::new(self.settings, factor, extra);
        let mut sums = Accumulator::new();
        let mut job = WetProbes { of: self, drag, sampler: None, shares, sums: &mut sums };
        match sampling {
            Some(sampling) => job.run_sampled(sampling),
            None => simd::run(&mut job),
        }
        sums.add_resistance(pass, &mut loads.resistance);
        loads.most_drag += drag.most_drag(shape.volume);
        let [volume, x, y, z] = sums.displaced.totals();
        let displaced = sums.displaced(pass, volume, v3(x, y, z));
        let water = pass.water.unwrap_or_default();
        if water.added != 0.0 {
            loads.resistance.added += added_mass::on_volume(water.added, &displaced);
        }
        let mut flow = water.flow;
        if let Some(sampled) = &sums.sampled {
            let up = pass.ahead.unwrap_or(pass.surface).normal;
            pressure = Pressure::Summed(displaced.pushed_by(up) + sampled.pressure(shape.middle));
            flow = sampled.mean_flow();
        }
        if !self.settings.water_velocity {
            (pressure, flow) = (Pressure::Hydrostatic, V3::default());
        }
        Wetted { displaced, pressure, pressure_moment: displaced.moment, flow }
    }

    /// The air's drag on whatever is not wet. `factor` is its density over the water's.
    #[inline(never)]
    pub fn blow(self, factor: f32, shares: Option<&WetShares>, loads: &mut HullLoads<f32>) {
        let drag = ProbeDrag::new(self.settings, factor, 0.0);
        let mut sums = Accumulator::new();
        simd::run(DryProbes { of: self, drag, shares, sums: &mut sums });
        loads.resistance.drag += Spatial::from_array(sums.drag.totals());
        loads.resistance.damping += Sym6::from_array(sums.damping.totals());
        loads.most_drag += drag.most_drag(self.pass.shape.volume);
    }

    /// The places and the volumes of the probes from lane `at` on.
    #[inline(always)]
    fn scaled<F: Lanes>(&self, zero: F, block: &ProbeBlock, at: usize) -> (V3<F>, F) {
        let scale = self.pass.shape.scale;
        let points = V3::load(zero, &block.points, at).scaled(V3::splat(zero, scale.into()));
        (points, zero.load(&block.volumes[at..]).times((scale.x * scale.y * scale.z).abs()))
    }

    #[inline(always)]
    fn resist<F: Lanes>(
        &self,
        drag: &ProbeDrag,
        at: usize,
        (point, volume): (V3<F>, F),
        flow: V3<F>,
        sums: &mut Accumulator,
    ) {
        let motion = self.pass.motion;
        let arm = point + V3::splat(volume, self.pass.shape.middle.into());
        let spin = V3::splat(volume, motion.angular.into());
        let velocity = V3::splat(volume, motion.linear.into()) + spin.cross(arm) - flow;
        let (load, damping) = drag.on(volume, arm, velocity, spin);
        sums.drag.add(at, load.to_array());
        sums.damping.add(at, damping.to_array());
    }
}

struct DryProbes<'r> {
    of: ProbePass<'r>,
    drag: ProbeDrag,
    shares: Option<&'r WetShares>,
    sums: &'r mut Accumulator,
}

impl Kernel for DryProbes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Self { of, drag, shares, sums } = self;
        let air = of.pass.air.unwrap_or_default();
        for (number, block) in of.probes.blocks.iter().enumerate() {
            for at in (0..block.count).step_by(F::WIDTH) {
                let (point, mut volume) = of.scaled(zero, block, at);
                if let Some(shares) = shares {
                    volume = volume * (-zero.load(&shares.0[number][at..])).plus(1.0).positive_part();
                }
                if F::any(volume.is_positive()) {
                    of.resist(&drag, at, (point, volume), of.pass.wind_at(&air, point, 0.0), sums);
                }
            }
        }
    }
}

struct WetProbes<'r> {
    of: ProbePass<'r>,
    drag: ProbeDrag,
    /// With `Layer::depth`.
    sampler: Option<(&'r Sampler<'r>, Option<f32>)>,
    shares: Option<&'r mut WetShares>,
    sums: &'r mut Accumulator,
}

impl WetProbes<'_> {
    /// A grid does not feel waves shorter than two cells.
    #[inline(never)]
    fn run_sampled(&mut self, sampling: Sampling<'_>) {
        let (of, drag) = (self.of, self.drag);
        let cell = V3::from(of.probes.cell).scaled(of.pass.shape.scale);
        let mut sampler = Sampler::new(sampling.water, of.pass.axes);
        sampler.prepare(&Spacing {
            coarseness: Sym3::diagonal(cell.scaled(cell).times(1.0 / 12.0)),
            ..Spacing::EXACT
        });
        let sampler = Some((&sampler, sampling.layer_depth));
        simd::run(&mut WetProbes { of, drag, sampler, shares: self.shares.as_deref_mut(), sums: self.sums });
    }

    /// Returns the share of each probe that is wet at the starting pose.
    #[inline(always)]
    fn displace<F: Lanes>(
        &mut self,
        at: usize,
        (point, volume): (V3<F>, F),
        size: V3<F>,
        depth: F,
        lean: Option<V3<F>>,
    ) -> F {
        let (pass, sums) = (self.of.pass, &mut *self.sums);
        let room = Room::new(point, size, pass.walls, pass.surface.normal.into());
        let height = size.scaled(V3::splat(depth, pass.surface.normal.into())).length();
        let over_height = height.safe_inverse();
        let bottom = depth + height.times(0.5);
        let volume = (volume * room.beside).only(room.floor.lt(room.lid));
        sums.note_depth(at, F::select(volume.is_positive(), bottom, depth.splat(FAR_BELOW)));

        let sinking =
            if let Some(sinking) = pass.sinking(depth) { sinking.depth_at(point) } else { depth.nothing() };
        let under = (bottom + sinking) * over_height;
        let top = under.at_most(room.lid).at_least(room.floor);
        let displaced = volume * (top - room.floor);
        let up = V3::splat(depth, pass.ahead.unwrap_or(pass.surface).normal.into());
        let moment = (point + up * (height * (top + room.floor).plus(-1.0).times(0.5))) * displaced;
        sums.displaced.add(at, [displaced, moment.x, moment.y, moment.z]);
        if let Some(lean) = lean {
            let lean = lean.only(displaced.is_positive());
            started(&mut sums.sampled)
                .pressure
                .add(at, Spatial::new(lean * displaced, moment.cross(lean)).to_array());
        }
        if let Some([s, t]) = pass.level {
            let area = (volume * over_height).only(room.floor.lt(under) & under.lt(room.lid));
            let (s, t) = (point.dot(V3::splat(depth, s)), point.dot(V3::splat(depth, t)));
            sums.waterplane.add(at, [area, area * s, area * t, area * s * s, area * t * t, area * s * t]);
        }
        (((bottom * over_height).at_most(room.lid) - room.floor).positive_part() * room.beside)
            .only(volume.is_positive())
    }
}

impl Kernel for &mut WetProbes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let (of, pass) = (self.of, self.of.pass);
        let scale = pass.shape.scale;
        for (number, block) in of.probes.blocks.iter().enumerate() {
            for at in (0..block.count).step_by(F::WIDTH) {
                let (point, volume) = of.scaled(zero, block, at);
                let mut depth = pass.surface.splat(zero).depth_at(point);
                let Fluid { flow, spin, .. } = pass.water.unwrap_or_default();
                let mut flow = V3::splat(zero, (flow + spin.cross(pass.shape.middle)).into());
                flow += V3::splat(zero, spin.into()).cross(point);
                let mut lean = None;
                if let Some((sampler, layer_depth)) = self.sampler {
                    let height = of.probes.size * scale.abs().least();
                    let (column, own) =
                        outlined!(zero, sampler.sample_with_lean(point, block.count - at, height));
                    depth = if let Some(top) = layer_depth { column.head.plus(-top) } else { column.depth };
                    (flow, lean) = (column.velocity, Some(own));
                }
                let size = V3::load(zero, &block.sizes, at).scaled(V3::splat(zero, scale.into()));
                let share = self.displace(at, (point, volume), size, depth, lean);
                if let Some(shares) = &mut self.shares {
                    (zero.load(&shares.0[number][at..]) + share).store(&mut shares.0[number][at..]);
                }
                let wet = volume * share;
                if F::any(wet.is_positive()) {
                    let flow =
                        if of.settings.water_velocity { flow.only(wet.is_positive()) } else { V3::all(zero) };
                    of.resist(&self.drag, at, (point, wet), flow, self.sums);
                    if let Some(sampled) = &mut self.sums.sampled {
                        sampled.flow.add(at, [wet, wet * flow.x, wet * flow.y, wet * flow.z]);
                    }
                }
            }
        }
    }
}

/// How much of a probe is between a piece's walls. Level walls cut its height, as the surface does.
struct Room<F> {
    /// The share that the other walls leave.
    beside: F,
    /// Shares of its height.
    floor: F,
    lid: F,
}

impl<F: Real> Room<F> {
    #[inline(always)]
    fn new(point: V3<F>, size: V3<F>, walls: &[Wall], up: Vec3) -> Self {
        let mut room =
            Self { beside: point.x.splat(1.0), floor: point.x.splat(0.0), lid: point.x.splat(1.0) };
        for (index, wall) in walls.iter().enumerate() {
            let inside = share_inside(point, size, std::slice::from_ref(wall));
            let is_parallel = |other: &&Wall| other.normal.dot(wall.normal).abs() > 0.9999;
            match wall.normal.dot(up) {
                0.99.. => room.lid = room.lid.at_most(inside),
                ..=-0.99 => room.floor = room.floor.at_least((-inside).plus(1.0)),
                _ if walls[..index].iter().any(|other| is_parallel(&other)) => {}
                // Parallel walls take their shares from the same width.
                _ => {
                    let mut shares = [inside, inside.splat(1.0)];
                    for other in walls[index + 1..].iter().filter(is_parallel) {
                        let share = &mut shares[usize::from(other.normal.dot(wall.normal) < 0.0)];
                        *share = share.at_most(share_inside(point, size, std::slice::from_ref(other)));
                    }
                    room.beside = room.beside * (shares[0] + shares[1].plus(-1.0)).positive_part();
                }
            }
        }
        room
    }
}

/// A box of `size` crosses a wall as gradually as it does the surface, so seams cannot be felt.
#[inline(always)]
pub fn share_inside<F: Real>(point: V3<F>, size: V3<F>, walls: &[Wall]) -> F {
    let mut share = point.x.splat(1.0);
    for wall in walls {
        let normal = V3::splat(share, wall.normal);
        let room = (-normal.dot(point)).plus(wall.offset);
        share = share * (room * size.scaled(normal).length().safe_inverse()).plus(0.5).held(0.0, 1.0);
    }
    share
}

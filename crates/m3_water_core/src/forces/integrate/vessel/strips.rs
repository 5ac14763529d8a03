//! The loads on a vessel's wet sections, with a station in each lane.

use glam::Vec4;

use super::{
    attitude::Attitude,
    cuts::{Cuts, Cutter},
    soundings::Soundings,
};
use crate::{
    base::{
        math::{Lanes, Real, Row, Rows, Spatial, Sym6, Twist, V3, Wrench},
        simd::Kernel,
    },
    forces::terms::{
        hull_lift::{self, SUBMERGED_SHARE},
        transom,
    },
    hull::vessel::{STATIONS, Sections},
};

pub struct StripJob<'r> {
    pub sections: &'r Sections,
    pub attitude: &'r Attitude,
    pub water: &'r Soundings,
    pub motion: Twist<f32>,
    /// Sideways and upward.
    pub slenderness: [f32; 2],
    pub gravity: f32,
}

/// Loads and momenta are for water of density 1.
#[derive(Clone, Copy)]
pub struct Strips {
    /// Of the hull's volume.
    pub wet_share: f32,
    pub wet_length: f32,
    /// The mean over the wet part, and how fast that tilts about the sideways axis.
    pub flow: V3<f32>,
    pub pitch_rate: f32,
    pub pitch_acceleration: f32,
    /// Along the axis, through the water.
    pub speed: f32,
    pub lift: Wrench<f32>,
    /// How that falls with the motion.
    pub damping: Sym6<f32>,
    /// The water that moves up and down with the sections.
    pub added_mass: Sym6<f32>,
    /// The buoyancy that a dry transom takes away, and the push.
    pub relief: Wrench<f32>,
    pub transom_drag: f32,
    /// On the distance between its ends.
    pub froude: f32,
    /// From 0 for a hull that displaces to 1 for one that planes.
    pub planing: f32,
    /// What piled-up water multiplies the wet area by, as it planes.
    pub pile_up: f32,
}

impl Kernel for StripJob<'_> {
    type Output = Option<Strips>;

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) -> Self::Output {
        let Self { sections, attitude, water, slenderness, .. } = self;
        let cutter = Cutter { sections, attitude, water, slenderness };
        let cuts = &mut Cuts::default();
        for at in (0..STATIONS).step_by(F::WIDTH) {
            cutter.cut(zero, at, cuts);
        }
        let (mut strips, stern) = self.survey(cuts)?;
        let sums = &mut Sums::default();
        for at in (0..STATIONS).step_by(F::WIDTH) {
            self.add_loads(zero, at, cuts, &strips, stern, sums);
        }
        sums.conclude(&mut strips);
        Some(strips)
    }
}

#[derive(Clone, Copy)]
struct Stern {
    station: usize,
    /// The rate of the grip that the sections lack, for each m2 of them.
    grip: f32,
    dryness: f32,
    relieved_length: f32,
}

#[derive(Default)]
struct Sums {
    lift: Rows<6>,
    damping: Rows<21>,
    added_mass: Rows<21>,
    relief: Rows<6>,
}

impl Sums {
    #[inline(always)]
    fn resist<F: Lanes>(&mut self, at: usize, direction: Spatial<F>, rate: F, motion: Twist<F>) {
        self.lift.subtract(at, (direction * (rate * direction.dot(motion))).to_array());
        self.damping.add(at, Sym6::outer(direction, rate).to_array());
    }

    #[inline(never)]
    fn conclude(&self, strips: &mut Strips) {
        strips.lift = Spatial::from_array(self.lift.totals());
        strips.damping = Sym6::from_array(self.damping.totals());
        strips.added_mass = Sym6::from_array(self.added_mass.totals());
        strips.relief = Spatial::from_array(self.relief.totals());
    }
}

const INDICES: Row = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0];
/// Of the trapezoid rule.
const WEIGHTS: Row = [0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5];

impl StripJob<'_> {
    /// `None` if no section is wet.
    #[inline(never)]
    fn survey(&self, cuts: &Cuts) -> Option<(Strips, Stern)> {
        let Attitude { axis, spacing, normal, .. } = *self.attitude;
        let largest = cuts.area.iter().fold(0.0, |most, &area| area.at_least(most));
        let mut area = 0.0;
        let mut length = 0.0;
        let mut flow = V3::default();
        let mut acceleration = 0.0;
        let mut moments = Vec4::ZERO;
        for station in 0..STATIONS {
            let own = cuts.area[station] * WEIGHTS[station];
            let stream = V3::load(0.0, &self.water.flows, station);
            area += own;
            length += WEIGHTS[station] * (20.0 * cuts.area[station] * largest.safe_inverse()).at_most(1.0);
            flow += stream * own;
            let (place, upward) = (INDICES[station], self.water.accelerations[station]);
            acceleration += upward * own;
            moments += Vec4::new(1.0, place, stream.dot(normal), upward) * (own * place);
        }
        if area <= 1e-7 * self.attitude.whole_area {
            return None;
        }
        flow = flow * (1.0 / area);
        let middle = moments.x / area;
        // By least squares over the wet area.
        let slope = |moment: f32, mean: f32| {
            (moment - moments.x * mean) / ((moments.y - moments.x * middle + 0.1 * area) * spacing)
        };
        let speed = (self.motion.of_point(self.attitude.station(middle)) - flow).dot(axis);
        let station = if speed < 0.0 { STATIONS - 1 } else { 0 };
        let dryness = transom::dryness(speed, cuts.draft[station], self.gravity)
            * (1.0 - cuts.cover[station])
            * self.attitude.levelness;
        let relieved_length = transom::relieved_length(speed.abs(), cuts.beam[station], self.gravity);
        let none = Spatial::default();
        let froude = speed.abs() * (self.gravity * spacing * (STATIONS - 1) as f32).sqrt().safe_inverse();
        let trim = axis.dot(normal) * speed.signum();
        let planing = hull_lift::planing(froude, dryness * cuts.area[station] / largest, trim);
        let [beam, piled] = [&cuts.beam, &cuts.piled_beam].map(|row| row.iter().sum::<f32>());
        let strips = Strips {
            wet_share: (area / self.attitude.whole_area).min(1.0),
            wet_length: length * spacing,
            flow,
            pitch_rate: slope(moments.z, flow.dot(normal)),
            pitch_acceleration: slope(moments.w, acceleration / area),
            speed,
            lift: none,
            damping: Sym6::zero(0.0),
            added_mass: Sym6::zero(0.0),
            relief: none,
            transom_drag: self.gravity * cuts.depth_moment[station] * dryness,
            froude,
            planing,
            pile_up: 1.0 + planing * (piled * beam.safe_inverse() - 1.0).held(0.0, 1.0),
        };
        let fullest = cuts.area.iter().position(|&area| area == largest).unwrap_or(0);
        let shed: f32 = cuts.masses[0].windows(2).map(|pair| (pair[0] - pair[1]).positive_part()).sum();
        let least = hull_lift::least_grip(cuts.draft[fullest], area / length) * self.slenderness[0];
        let grip = (least * (1.0 - cuts.cover[fullest]) * self.attitude.levelness - shed).positive_part()
            * speed.abs()
            / (area * spacing);
        Some((
            strips,
            Stern { station, grip, dryness, relieved_length: relieved_length.min(length * spacing / 3.0) },
        ))
    }

    #[inline(always)]
    fn add_loads<F: Lanes>(
        &self,
        zero: F,
        at: usize,
        cuts: &Cuts,
        strips: &Strips,
        stern: Stern,
        sums: &mut Sums,
    ) {
        let Attitude { spacing, .. } = *self.attitude;
        let axis = V3::splat(zero, self.attitude.axis.into());
        let up = V3::splat(zero, self.attitude.up.into());
        let side = V3::splat(zero, self.attitude.side.into());
        let normal = V3::splat(zero, self.attitude.normal.into());
        let roll = up.cross(side);
        let index = zero.load(&INDICES[at..]);
        let arm = V3::splat(zero, self.attitude.first.into()) + axis * index.times(spacing);
        let motion = Spatial::new(
            V3::splat(zero, self.motion.linear.into()) - V3::load(zero, &self.water.flows, at),
            V3::splat(zero, self.motion.angular.into()),
        );
        let from_stern = index.plus(-(stern.station as f32)).abs();
        let is_stern = from_stern.lt(zero.splat(0.5));
        let (downstream, heading) = if stern.station == 0 { (at, 1.0) } else { (at + 2, -1.0) };
        let between = arm - axis * zero.splat(0.5 * spacing * heading).only(!is_stern);
        let cover = zero.load(&cuts.cover[at..]);
        let length = zero.load(&WEIGHTS[at..]).times(spacing);
        let lifting = cover.at_least(zero.splat(strips.planing));
        let shares = [cover.times(SUBMERGED_SHARE - 1.0).plus(1.0), zero.splat(SUBMERGED_SHARE)];
        let forces = [side, up + side * zero.load(&cuts.lean[at..])];
        // A hull that planes is pushed where its normals meet, so a V bottom banks into a turn. One that displaces is
        // pushed by its bilges' vortices, and heels out of it.
        let middle = zero.load(&cuts.middle[at..]);
        let rise = (zero.load(&cuts.arms[0][at..]) - middle) * lifting;
        let arms = [middle + rise, zero.load(&cuts.arms[1][at..])];
        for way in 0..2 {
            let mass = zero.load(&cuts.masses[way][at + 1..]);
            let twist = Spatial::new(V3::all(zero), roll * arms[way]);
            let direction = Spatial::at(between, forces[way]) + twist;
            let shed = (mass - zero.load(&cuts.masses[way][downstream..])).positive_part();
            let rate = shed * F::select(is_stern, zero.splat(1.0), shares[way]).times(strips.speed.abs());
            sums.resist(at, direction, if way == 0 { rate } else { rate * lifting }, motion);
            let direction = Spatial::at(arm, forces[way]) + twist;
            let speed = direction.dot(motion);
            if way == 0 {
                let rate = zero.load(&cuts.cross_flow_drag[at..]) * speed.abs()
                    + zero.load(&cuts.area[at..]).times(stern.grip);
                sums.resist(at, direction, rate * length, motion);
                continue;
            }
            sums.added_mass.add(at, Sym6::outer(direction, mass * length).to_array());
            let gained = mass - zero.load(&cuts.masses[way][2 * at + 2 - downstream..]);
            let draft = zero.load(&cuts.draft[at..]);
            let rate = hull_lift::slamming(mass, gained, draft, -speed, strips.speed.abs(), spacing);
            sums.resist(at, Spatial::at(arm, normal), rate * (lifting - cover), motion);
        }
        let [near, far] = [from_stern.plus(-0.5).times(spacing), from_stern.plus(0.5).times(spacing)];
        let relieved =
            transom::relieved_between(stern.relieved_length, near, far).times(self.gravity * stern.dryness);
        let moment = arm * zero.load(&cuts.area[at..]) + side * zero.load(&cuts.side_moment[at..]);
        let push = normal * relieved;
        sums.relief
            .subtract(at, Spatial::new(push * zero.load(&cuts.area[at..]), moment.cross(push)).to_array());
    }
}

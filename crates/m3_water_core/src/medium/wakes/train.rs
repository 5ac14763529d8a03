//! Up to sixteen rings that lie near one another, one in each lane.

use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{front::Front, ring::Ring};
use crate::base::{
    lanes::{BLOCK, Lanes, Real, Row},
    limits::M3_TIME_LIMIT,
};

/// The least and the greatest corner of a box.
pub(super) type Area = [DVec2; 2];

/// Trains are kept in this order, which runs along a Z-curve so that neighbours stay together, and then by age.
pub(super) type Key = (u64, u64);

/// What is saved of a train besides its rings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Origin {
    /// Among the water's waves, and on the world's clock.
    pub place: DVec2,
    pub time: f64,
    /// What carries it, beyond what carries the water's waves.
    pub current: Vec2,
    /// Of the body that made it, or 0.
    pub trail: u32,
    pub serial: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub(super) struct Train {
    pub origin: Origin,
    pub count: usize,
    /// When its last ring has died, from its origin's time.
    end: f32,
    /// About the greatest height of its waves, the depth that they reach, and the least size of a ring, m.
    pub peak: f32,
    pub depth: f32,
    pub least_size: f32,
    /// Holds its waves, as `advance` left them.
    pub area: Area,
    rows: Box<Rows>,
}

#[repr(align(64))]
#[derive(Clone, Debug)]
struct Rows {
    rings: [Row; RING_WORDS],
    /// As `advance` left them.
    fronts: [Row; FRONT_WORDS],
}

const RING_WORDS: usize = Ring::<f32>::WORDS;
const FRONT_WORDS: usize = Front::<f32>::WORDS;

#[inline(always)]
fn load<F: Lanes, const N: usize>(zero: F, rows: &[Row; N], at: usize) -> [F; N] {
    let mut words = [zero; N];
    for (word, row) in words.iter_mut().zip(rows) {
        *word = zero.load(&row[at..]);
    }
    words
}

#[derive(Serialize, Deserialize)]
struct Record(Origin, Vec<[f32; RING_WORDS]>);

impl From<Train> for Record {
    fn from(train: Train) -> Self {
        Self(train.origin, train.rings().map(|ring| ring.words()).collect())
    }
}

impl TryFrom<Record> for Train {
    type Error = &'static str;

    fn try_from(Record(origin, words): Record) -> Result<Self, Self::Error> {
        let mut rings = words.iter().copied().map(Ring::from_words);
        let is_sound =
            origin.is_sound() && (1..=BLOCK).contains(&words.len()) && rings.all(|ring| ring.is_sound());
        if !is_sound {
            return Err("a wake is out of range");
        }
        let mut train = Self::new(origin);
        words.into_iter().for_each(|words| train.put(&Ring::from_words(words)));
        Ok(train)
    }
}

impl Origin {
    pub fn is_sound(&self) -> bool {
        self.place.abs().cmplt(DVec2::splat(1e24)).all()
            && self.time.abs() <= 2.0 * M3_TIME_LIMIT
            && self.current.abs().cmplt(Vec2::splat(1e8)).all()
    }

    pub fn key(&self) -> Key {
        const CELL: f64 = 8.0;
        let interleaved = |coordinate: f64| {
            let cell = ((coordinate / CELL) as i64).wrapping_add(0x5555_5555) as u64;
            (0..32).fold(0, |bits, bit| bits | (cell >> bit & 1) << (2 * bit))
        };
        (interleaved(self.place.x) | interleaved(self.place.y) << 1, self.serial)
    }

    /// A place and a time, as its rings have them.
    #[inline(always)]
    pub fn seen(&self, place: DVec2, time: f64) -> (Vec2, f32) {
        let age = time - self.time;
        ((place - self.place - self.current.as_dvec2() * age).as_vec2(), age as f32)
    }
}

impl Train {
    /// What one takes on a 64-bit machine, with its share of the index.
    pub const BYTES: usize = size_of::<Rows>() + 192;

    /// Call `advance` once it has rings.
    pub fn new(origin: Origin) -> Self {
        let rows = Rows { rings: Ring::VACANT.words().map(|word| [word; BLOCK]), fronts: [[0.0; BLOCK]; _] };
        let [end, peak, depth] = [0.0; _];
        Self {
            origin,
            count: 0,
            end,
            peak,
            depth,
            least_size: f32::INFINITY,
            area: [DVec2::ZERO; 2],
            rows: Box::new(rows),
        }
    }

    pub fn rings(&self) -> impl Iterator<Item = Ring<f32>> {
        (0..self.count).map(|lane| Ring::from_words(load(0.0, &self.rows.rings, lane)))
    }

    /// Those from `at` on, as `advance` left them.
    #[inline(always)]
    pub fn fronts<F: Lanes>(&self, zero: F, at: usize) -> Front<F> {
        Front::from_words(load(zero, &self.rows.fronts, at))
    }

    /// The same at any age.
    #[inline(always)]
    pub fn fronts_at<F: Lanes>(&self, age: F, at: usize) -> Front<F> {
        Ring::from_words(load(age, &self.rows.rings, at)).front_at(age)
    }

    /// Takes a ring that starts at this `origin`, unless it is full or they would share little of a disc.
    pub fn accept(&mut self, origin: &Origin, ring: &Ring<f32>) -> bool {
        let (place, start) = self.origin.seen(origin.place, origin.time);
        let is_alike = self.rings().next().is_none_or(|first| {
            let span = first.end().min(ring.end());
            (self.origin.trail, first.rank) == (origin.trail, ring.rank)
                && (0.0..0.7 * span + 4.0 * ring.interval).contains(&start)
                && place.length() < (ring.growth + Vec2::from(ring.velocity).length()) * span
                && self.origin.current.distance(origin.current) < 0.2 * ring.growth
        });
        let ring = Ring { place: (place + Vec2::from(ring.place)).into(), start, ..*ring };
        (self.count < BLOCK && is_alike && ring.is_sound()).then(|| self.put(&ring)).is_some()
    }

    fn put(&mut self, ring: &Ring<f32>) {
        self.rows.rings.iter_mut().zip(ring.words()).for_each(|(row, word)| row[self.count] = word);
        self.count += 1;
        self.end = self.end.max(ring.end());
        self.peak = self.peak.max(ring.peak());
        // Its longest waves are felt to about half their length.
        self.depth = self.depth.max(8.0 * ring.size + 3.0 * ring.margin * ring.margin);
        self.least_size = self.least_size.min(ring.size);
    }

    /// Works out its fronts and its area, once for all who ask at this time.
    #[inline(always)]
    pub fn advance<F: Lanes>(&mut self, zero: F, time: f64) {
        let age = time - self.origin.time;
        let (far, mut corners) = (zero.splat(1e30), [zero.splat(1e30); 4]);
        for at in (0..self.count).step_by(F::WIDTH) {
            let front = self.fronts_at(zero.splat(age as f32), at);
            for (word, row) in front.words().into_iter().zip(&mut self.rows.fronts) {
                word.store(&mut row[at..]);
            }
            let [x, z] = front.center;
            for (corner, way) in corners.iter_mut().zip([x, z, -x, -z]) {
                let reach = way - front.radius.times(1.001) - way.abs().times(1e-6);
                *corner = corner.at_most(F::select(front.radius.is_positive(), reach, far));
            }
        }
        let mut least = [f32::MAX; 4];
        for (least, corner) in least.iter_mut().zip(&corners) {
            corner.floats().iter().for_each(|&lane| *least = least.at_most(lane));
        }
        let middle = self.origin.place + self.origin.current.as_dvec2() * age;
        self.area =
            [middle + Vec2::from_slice(&least).as_dvec2(), middle - Vec2::from_slice(&least[2..]).as_dvec2()];
    }

    pub fn is_dead_at(&self, time: f64) -> bool {
        time - self.origin.time >= self.end.into()
    }

    pub fn height_at(&self, time: f64) -> f32 {
        let age = (time - self.origin.time) as f32;
        self.rings().map(|ring| ring.height_at(age)).fold(0.0, f32::max)
    }
}

//! A plane that bounds a convex piece of space.

use glam::Vec3;

/// Its inside is where `normal . p <= offset`.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub normal: Vec3,
    pub offset: f32,
}

impl Wall {
    /// Of one piece. With the six faces of a box, each has a bit of a `u64`.
    pub const MOST: usize = 58;

    #[inline]
    pub fn flipped(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }

    /// Added to a point's distance inside, it gives a face that lies in the wall to this side or to the other.
    #[inline]
    pub fn tie_break(&self) -> f32 {
        1e-20_f32.copysign(self.normal.dot(Vec3::new(0.3, 0.5, 0.7)))
    }

    #[inline]
    pub fn height_of(&self, point: Vec3) -> f32 {
        self.normal.dot(point) - self.offset
    }
}

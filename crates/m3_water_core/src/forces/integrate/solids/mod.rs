//! Closed forms for hulls that are one primitive, in water that is a plane. Each lane is a body.

mod capsule;
mod cuboid;
mod cylinder;
mod gauss;
mod sphere;
mod tube;

pub use self::{capsule::Capsule, cuboid::Cuboid, cylinder::Cylinder, sphere::Sphere};
use crate::{
    base::math::{Real, Spatial},
    forces::{
        body::Size,
        loads::{Displaced, Fluid, Plane, Resistance},
    },
};

/// Which side of the surface a fluid is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Under,
    Over,
}

/// A primitive, cut by a surface.
pub trait Solid<F: Real> {
    /// Whether all the pressure on it acts through its centre.
    const IS_BALL: bool = false;

    fn cut(size: &Size<F>, surface: Plane<F>) -> Self;
    fn displaced(&self) -> Displaced<F>;
    /// Adds what `fluid` does to the part on `side`. Only water, which is under, makes waves.
    fn resist(&self, side: Side, fluid: &Fluid<F>, motion: Spatial<F>, sum: &mut Resistance<F>);
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;
    use crate::base::math::{V3, v3};

    fn cut<S: Solid<f64>>(half: V3<f64>, radius: f64, normal: V3<f64>, depth: f64) -> S {
        S::cut(&Size { center: V3::default(), half, radius }, Plane { normal: normal.unit(), depth })
    }

    /// The force on a solid that falls at 1 m/s through a fluid with `1/2 rho Cd` of 1.
    fn drag_when_falling(solid: &impl Solid<f64>) -> V3<f64> {
        let (mut sum, motion) = (Resistance::zero(0.0), Spatial::new(v3(0.0, -1.0, 0.0), V3::default()));
        solid.resist(Side::Under, &Fluid { drag: 1.0, ..Fluid::default() }, motion, &mut sum);
        sum.drag.linear
    }

    #[test]
    fn a_plane_through_three_corners_cuts_a_sixth_off_a_cube() {
        let cube: Cuboid<f64> = cut(V3::all(0.5), 0.0, V3::all(1.0), -0.5 / 3.0_f64.sqrt());
        let Displaced { volume, moment, .. } = cube.displaced();
        assert!((volume - 1.0 / 6.0).abs() < 1e-7 && (moment * 6.0 + V3::all(0.25)).length() < 1e-6);
    }

    #[test]
    fn any_plane_through_the_centre_halves_a_round_solid() {
        let (axis, normal) = (v3(0.0, 1.5, 0.0), v3(0.3, 0.8, -0.5));
        let (ball, tube) = (4.0 / 3.0 * PI, 3.0 * PI);
        for (volume, whole) in [
            (cut::<Sphere<f64>>(V3::default(), 1.0, normal, 0.0).displaced().volume, ball),
            (cut::<Cylinder<f64>>(axis, 1.0, normal, 0.0).displaced().volume, tube),
            (cut::<Capsule<f64>>(axis, 1.0, normal, 0.0).displaced().volume, ball + tube),
        ] {
            assert!((volume / whole - 0.5).abs() < 2e-3, "{volume} of {whole}");
        }
    }

    /// Newton's law gives a plate its whole area, and a ball half of its shadow.
    #[test]
    fn a_sunk_box_and_ball_meet_the_drag_of_the_sine_squared_law() {
        let up = v3(0.0, 1.0, 0.0);
        let plate = drag_when_falling(&cut::<Cuboid<f64>>(v3(1.0, 0.2, 1.5), 0.0, up, 9.0));
        let ball = drag_when_falling(&cut::<Sphere<f64>>(V3::default(), 1.0, up, 9.0));
        assert!((plate - up * 6.0).length() < 1e-6 && (ball - up * (PI / 2.0)).length() < 1e-6);
    }
}

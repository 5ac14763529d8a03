//! How the lanes sum over each kind of hull.

use std::marker::PhantomData;

use crate::{
    base::{
        lanes::{Lanes, Row},
        vector::V3,
    },
    forces::{
        algebra::{Six, Sym6},
        floater::Floater,
        solids::{Family, Side, Size, Solid, Sphere, Whole},
        step::{Bulk, Response},
        sums::{Axial, Displaced, Fluid, Plane, Resistance},
    },
};

/// The hulls of as many bodies as a vector holds.
pub struct Hulls<'a, F> {
    pub size: Size<F>,
    /// Of each mesh, which is scaled evenly.
    pub scale: F,
    /// Of the meshes from lane `at` on: the volume, the area, the centroid from the middle, and the spread.
    pub bulk: &'a [Row],
    pub at: usize,
    /// Those in use.
    pub floaters: &'a [&'a Floater],
}

/// What the hulls are in, in their own axes.
pub struct Bath<F> {
    pub surface: Plane<F>,
    pub motion: Six<F>,
    pub water: Fluid<F>,
    /// `None` if no lane feels any.
    pub air: Option<Fluid<F>>,
    /// Of the water as it is and as the body feels it, and of the air as the body feels it.
    pub densities: [F; 3],
    /// A bit for each lane whose step would notice the stiffness of its buoyancy.
    pub is_stiff: u32,
}

pub struct Summed<F, R> {
    pub displaced: Displaced<F>,
    pub resistance: Resistance<F, R>,
    /// `Sampled::most_drag` in the lanes that have probes, and negative in the others.
    pub probe_drag: Option<F>,
}

pub trait Shapes {
    type Response<F: Lanes>: Response<F>;
    /// Whether every surface is square to gravity, with no waves, and every body is free and even about its centre of mass.
    const IS_LEVEL: bool = false;

    fn bulk<F: Lanes>(hulls: &Hulls<'_, F>) -> Bulk<F>;
    fn sum<F: Lanes>(hulls: &Hulls<'_, F>, bath: &Bath<F>) -> Summed<F, Self::Response<F>>;
}

/// Solids of the family `S`, a body in each lane.
pub struct Closed<S>(PhantomData<S>);

impl<S: Family> Shapes for Closed<S> {
    type Response<F: Lanes> = Sym6<F>;

    #[inline(always)]
    fn bulk<F: Lanes>(Hulls { size, .. }: &Hulls<'_, F>) -> Bulk<F> {
        let whole = S::Of::<F>::whole(size);
        let radius = whole.radius + size.center.length();
        Bulk { volume: whole.volume, area: whole.area, centroid: size.center, radius, spread: whole.spread }
    }

    #[inline(always)]
    fn sum<F: Lanes>(hulls: &Hulls<'_, F>, bath: &Bath<F>) -> Summed<F, Sym6<F>> {
        let (solid, mut resistance) =
            (S::Of::<F>::cut(&hulls.size, bath.surface), Resistance::zero(hulls.scale.splat(0.0)));
        solid.resist(Side::Under, &bath.water, bath.motion, &mut resistance);
        if let Some(air) = &bath.air {
            solid.resist(Side::Over, air, bath.motion, &mut resistance);
        }
        Summed { displaced: solid.displaced(), resistance, probe_drag: None }
    }
}

/// Spheres about their centres of mass, whose step is a few divisions where others need a 6 x 6 matrix.
pub struct Balls;

impl Balls {
    #[inline(always)]
    fn size<F: Lanes>(Hulls { size, .. }: &Hulls<'_, F>) -> Size<F> {
        Size { center: V3::all(size.radius.nothing()), ..*size }
    }
}

impl Shapes for Balls {
    type Response<F: Lanes> = Axial<F>;
    const IS_LEVEL: bool = true;

    #[inline(always)]
    fn bulk<F: Lanes>(hulls: &Hulls<'_, F>) -> Bulk<F> {
        let size = Self::size(hulls);
        let Whole { volume, area, radius, spread } = Sphere::whole(&size);
        Bulk { volume, area, centroid: size.center, radius, spread }
    }

    #[inline(always)]
    fn sum<F: Lanes>(hulls: &Hulls<'_, F>, bath: &Bath<F>) -> Summed<F, Axial<F>> {
        let ball = Sphere::centred(hulls.size.radius, bath.surface);
        let mut sum = ball.resistance(Side::Under, &bath.water, bath.motion);
        if let Some(air) = &bath.air {
            let Resistance { drag, damping, added } = ball.resistance(Side::Over, air, bath.motion);
            sum = Resistance {
                drag: sum.drag + drag,
                damping: sum.damping + damping,
                added: sum.added + added,
            };
        }
        Summed { displaced: ball.displaced(), resistance: sum, probe_drag: None }
    }
}

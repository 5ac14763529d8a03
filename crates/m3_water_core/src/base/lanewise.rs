//! Moves one lane of a struct of vectors to and from the same struct of floats.

use super::lanes::Lanes;

pub trait Lanewise<F: Lanes> {
    type Scalar;

    fn lane(&self, lane: usize) -> Self::Scalar;
    fn set_lane(&mut self, lane: usize, value: &Self::Scalar);
    /// Takes the lanes in `mask` from `other`.
    fn blend(&mut self, mask: F::Mask, other: &Self);
}

impl<F: Lanes> Lanewise<F> for F {
    type Scalar = f32;

    #[inline(always)]
    fn lane(&self, lane: usize) -> f32 {
        self.floats()[lane % F::WIDTH]
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, value: &f32) {
        self.floats_mut()[lane % F::WIDTH] = *value;
    }

    #[inline(always)]
    fn blend(&mut self, mask: F::Mask, other: &Self) {
        *self = F::select(mask, *other, *self);
    }
}

impl<F: Lanes, T: Lanewise<F>> Lanewise<F> for [T; 3] {
    type Scalar = [T::Scalar; 3];

    #[inline(always)]
    fn lane(&self, lane: usize) -> Self::Scalar {
        [self[0].lane(lane), self[1].lane(lane), self[2].lane(lane)]
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, value: &Self::Scalar) {
        self[0].set_lane(lane, &value[0]);
        self[1].set_lane(lane, &value[1]);
        self[2].set_lane(lane, &value[2]);
    }

    #[inline(always)]
    fn blend(&mut self, mask: F::Mask, other: &Self) {
        self[0].blend(mask, &other[0]);
        self[1].blend(mask, &other[1]);
        self[2].blend(mask, &other[2]);
    }
}

/// Implements `Lanewise` for a struct that is generic over its numbers, given all its fields.
macro_rules! lanewise {
    ($name:ident { $($field:tt),+ $(,)? }) => {
        impl<F: $crate::base::lanes::Lanes> $crate::base::lanewise::Lanewise<F> for $name<F> {
            type Scalar = $name<f32>;

            #[inline(always)]
            fn lane(&self, lane: usize) -> $name<f32> {
                $name { $($field: $crate::base::lanewise::Lanewise::<F>::lane(&self.$field, lane)),+ }
            }

            #[inline(always)]
            fn set_lane(&mut self, lane: usize, value: &$name<f32>) {
                $($crate::base::lanewise::Lanewise::<F>::set_lane(&mut self.$field, lane, &value.$field);)+
            }

            #[inline(always)]
            fn blend(&mut self, mask: F::Mask, other: &Self) {
                $($crate::base::lanewise::Lanewise::<F>::blend(&mut self.$field, mask, &other.$field);)+
            }
        }
    };
}
pub(crate) use lanewise;

//! The resistance of the waves that a hull under way leaves behind, from its table of Michell's integral.
//!
//! Thin-ship theory gives a full hull far too much at the hump, where no hull has over about 15% of its weight.

use crate::hull::vessel::{FROUDE_NUMBERS, FROUDE_RANGE};

const MOST: f32 = 0.15;

/// Over the weight displaced.
pub fn resistance(table: &[f32; FROUDE_NUMBERS], froude: f32) -> f32 {
    let [least, most] = FROUDE_RANGE;
    let share = if froude < least {
        let squared = froude * froude / (least * least);
        table[0] * squared * squared
    } else {
        let last = (FROUDE_NUMBERS - 1) as f32;
        let place = (libm::logf(froude / least) / libm::logf(most / least) * last).min(last);
        let before = (place as usize).min(FROUDE_NUMBERS - 2);
        table[before] + (table[before + 1] - table[before]) * (place - before as f32)
    };
    share.max(0.0) * MOST / (MOST * MOST + share * share).sqrt()
}

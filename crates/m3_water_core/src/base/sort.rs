//! Sorting by a number.

/// Stable, and in the order of `f64::total_cmp`. The standard library's sorts add 10 kB of code for each comparison that
/// they are given; every caller of this shares one.
pub fn sort_by_value<T>(items: &mut [T], mut value: impl FnMut(&T) -> f64) {
    items.sort_by_cached_key(|item| {
        let bits = value(item).to_bits();
        if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }
    });
}

#[cfg(test)]
mod tests {
    use super::sort_by_value;

    #[test]
    fn values_rise_and_equal_ones_keep_their_order() {
        let mut items =
            [(2.0, 'f'), (0.0, 'd'), (-1.0, 'b'), (-0.0, 'c'), (0.0, 'e'), (f64::NEG_INFINITY, 'a')];
        sort_by_value(&mut items, |item| item.0);
        assert_eq!(String::from_iter(items.map(|item| item.1)), "abcdef");
    }
}

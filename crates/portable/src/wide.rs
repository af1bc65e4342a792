//! Arithmetic on 128 bits. WebAssembly has none, and its compiler calls a slow routine for each
//! operation, so there these work on halves.

const HAS_WIDE: bool = !cfg!(target_family = "wasm");

/// The 64 bits from `place` on, which is below 128.
#[inline(always)]
pub fn bits_from(bits: u128, place: usize) -> u64 {
    if HAS_WIDE { (bits >> place) as u64 } else { by_halves::bits_from(bits, place) }
}

/// `places` is below 128.
#[inline(always)]
pub fn shifted_up(bits: u128, places: usize) -> u128 {
    if HAS_WIDE { bits << places } else { by_halves::shifted_up(bits, places) }
}

/// The high half of the product.
#[inline(always)]
pub fn high_product(one: u64, other: u64) -> u64 {
    match HAS_WIDE {
        true => ((u128::from(one) * u128::from(other)) >> 64) as u64,
        false => by_halves::high_product(one, other),
    }
}

mod by_halves {
    #[inline(always)]
    pub(super) fn bits_from(bits: u128, place: usize) -> u64 {
        let (low, high, by) = (bits as u64, (bits >> 64) as u64, place % 64);
        if place < 64 { low >> by | high << 1 << (63 - by) } else { high >> by }
    }

    #[inline(always)]
    pub(super) fn shifted_up(bits: u128, places: usize) -> u128 {
        let (low, high, by) = (bits as u64, (bits >> 64) as u64, places % 64);
        let (low, high) = if places < 64 {
            (low << by, high << by | low >> 1 >> (63 - by))
        } else {
            (0, low << by)
        };
        u128::from(high) << 64 | u128::from(low)
    }

    #[inline(always)]
    pub(super) fn high_product(one: u64, other: u64) -> u64 {
        let halves = |it: u64| (it & u64::from(u32::MAX), it >> 32);
        let ((a, b), (c, d)) = (halves(one), halves(other));
        let (middle, carried) = halves(b * c + ((a * c) >> 32));
        b * d + carried + ((a * d + middle) >> 32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_give_what_the_whole_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (place, bits) in
            (0..4_096).map(|it| (it % 128, if it < 128 { u128::MAX } else { rng.u128(..) }))
        {
            assert_eq!(by_halves::bits_from(bits, place), bits_from(bits, place));
            assert_eq!(by_halves::shifted_up(bits, place), shifted_up(bits, place));
            let (one, other) = (bits as u64, (bits >> 64) as u64);
            assert_eq!(by_halves::high_product(one, other), high_product(one, other));
        }
    }
}

//! Every term of one polynomial times every term of another, for coefficients that are not negative.
//!
//! Products are added into a window of keys that fits the cache. The window then moves to the next
//! key that can occur, so gaps cost nothing and the terms come out in order. Where the two share no
//! variable this is their outer product.

use super::grid::Bounds;
use super::{Terms, significant};
use crate::poly::Integers;

/// The limbs in a window: 128 kB, which stays in the second-level cache.
const WINDOW_LIMBS: usize = 1 << 15;

/// How many keys a window covers, a multiple of 64.
pub(super) fn window(width: usize) -> usize {
    (WINDOW_LIMBS / width.max(2)).next_multiple_of(64).max(64)
}

/// `width` limbs must hold any coefficient of the product.
pub(super) fn multiply(
    a: &Terms,
    b: &Terms,
    bounds: &Bounds,
    width: usize,
    capacity: usize,
) -> Terms {
    let (short, long) = if a.keys.len() <= b.keys.len() { (a, b) } else { (b, a) };
    let width = width.max(2);
    let reach = |terms: &Terms| terms.keys.last().map_or(0, |last| last - terms.keys[0]);
    let size = (reach(a) + reach(b) + 1).min(window(width) as i64) as usize;
    let mut window = Window::new(size, width);
    let words: Vec<u64> = match width {
        2 => (0..long.keys.len()).map(|term| word(long.coefficients.entry(term))).collect(),
        _ => Vec::new(),
    };
    let (mut keys, mut limbs) =
        (Vec::with_capacity(capacity), Vec::with_capacity(capacity * width));
    // For each short term, the first long term that it has not yet been multiplied by.
    let mut next = vec![0; short.keys.len()];
    let mut start = short.keys.first().zip(long.keys.first()).map_or(i64::MAX, |(a, b)| a + b);
    while start < i64::MAX {
        let mut following = i64::MAX;
        for (term, (&key, next)) in short.keys.iter().zip(&mut next).enumerate() {
            let Some(&other) = long.keys.get(*next) else { continue };
            if key + other - start < size as i64 {
                let factor = short.coefficients.entry(term);
                *next += match width {
                    2 => window.add_words(
                        key - start,
                        word(factor),
                        &long.keys[*next..],
                        &words[*next..],
                    ),
                    _ => window.add_limbs(key - start, significant(factor), long, *next),
                };
            }
            following = long.keys.get(*next).map_or(following, |other| following.min(key + other));
        }
        window.drain(start, bounds, &mut keys, &mut limbs);
        start = following;
    }
    Terms { keys, coefficients: Integers::from_limbs(limbs, width) }
}

#[inline(always)]
fn word(limbs: &[u32]) -> u64 {
    u64::from(limbs[0]) | u64::from(limbs.get(1).copied().unwrap_or(0)) << 32
}

/// The sums for a run of neighbouring keys.
struct Window {
    size: usize,
    width: usize,
    /// Words, so that where the width is 2 each sum is one of them.
    sums: Vec<u64>,
    /// A bit for each sum that is not zero.
    touched: Vec<u64>,
}

impl Window {
    fn new(size: usize, width: usize) -> Self {
        let sums = vec![0; (size * width).div_ceil(2)];
        Self { size, width, sums, touched: vec![0; size.div_ceil(64)] }
    }

    /// Adds `factor` times the terms that land in the window, and says how many did.
    #[inline(always)]
    fn add_words(&mut self, shift: i64, factor: u64, keys: &[i64], words: &[u64]) -> usize {
        let (sums, touched) = (&mut self.sums[..], &mut self.touched[..]);
        let mut term = 0;
        while term < keys.len() && ((keys[term] + shift) as u64) < sums.len() as u64 {
            let place = (keys[term] + shift) as usize;
            sums[place] += factor * words[term];
            touched[place / 64] |= 1 << (place % 64);
            term += 1;
        }
        term
    }

    /// As [`Window::add_words`], for the terms from `first` on.
    fn add_limbs(&mut self, shift: i64, factor: &[u32], terms: &Terms, first: usize) -> usize {
        let sums: &mut [u32] = bytemuck::cast_slice_mut(&mut self.sums);
        let mut term = first;
        while term < terms.keys.len() && terms.keys[term] + shift < self.size as i64 {
            let place = (terms.keys[term] + shift) as usize;
            let sum = &mut sums[place * self.width..][..self.width];
            add_product(sum, factor, significant(terms.coefficients.entry(term)));
            self.touched[place / 64] |= 1 << (place % 64);
            term += 1;
        }
        term - first
    }

    /// Appends the sums that are wanted, and leaves the window empty.
    #[inline(never)]
    fn drain(&mut self, start: i64, bounds: &Bounds, keys: &mut Vec<i64>, limbs: &mut Vec<u32>) {
        let (width, found) = (self.width, keys.len());
        let sums: &mut [u32] = bytemuck::cast_slice_mut(&mut self.sums);
        for (block, touched) in self.touched.iter_mut().enumerate() {
            let mut bits = std::mem::take(touched);
            while bits != 0 {
                let place = block * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                if bounds.0.is_empty() || bounds.admit(start + place as i64) {
                    keys.push(start + place as i64);
                } else {
                    sums[place * width..][..width].fill(0);
                }
            }
        }
        limbs.resize(keys.len() * width, 0);
        let (keys, limbs) = (&keys[found..], &mut limbs[found * width..]);
        // Word by word or limb by limb, since a call to copy memory costs more than a short sum.
        if width == 2 {
            for (key, entry) in keys.iter().zip(limbs.as_chunks_mut::<2>().0) {
                *entry = bytemuck::cast(std::mem::take(&mut self.sums[(key - start) as usize]));
            }
        } else {
            for (key, entry) in keys.iter().zip(limbs.chunks_exact_mut(width)) {
                let sum = &mut sums[(key - start) as usize * width..];
                entry.iter_mut().zip(sum).for_each(|(limb, sum)| *limb = std::mem::take(sum));
            }
        }
    }
}

/// `sum += a·b`, on little-endian limbs without signs or leading zeros. The result must fit.
#[inline(never)]
pub fn add_product(sum: &mut [u32], a: &[u32], b: &[u32]) {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    for (shift, &factor) in short.iter().enumerate() {
        let (row, above) = sum[shift..].split_at_mut(long.len());
        let (mut carry, mut place) = (0, 0);
        while place < long.len() {
            carry += u64::from(row[place]) + u64::from(factor) * u64::from(long[place]);
            row[place] = carry as u32;
            carry >>= 32;
            place += 1;
        }
        place = 0;
        while carry != 0 {
            carry += u64::from(above[place]);
            above[place] = carry as u32;
            carry >>= 32;
            place += 1;
        }
    }
}

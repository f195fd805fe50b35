//! The first terms of the series, by dividing by one 1 - x^d after another.

use std::cell::Cell;
use std::f64::consts::LN_2;

use crate::poly::Integers;

/// The most memory that a table may take.
pub const MAX_TABLE_BYTES: f64 = 512e6;

/// 1 + x^period + x^(2·period) + …, up to x^(limit·period).
#[derive(Clone, Copy, Debug)]
pub struct Factor {
    pub period: usize,
    /// `usize::MAX`, or anything past the end of the table, is no limit.
    pub limit: usize,
}

impl Factor {
    /// How many of its terms lie among the first `len` powers.
    fn terms_within(self, len: usize) -> f64 {
        self.limit.min(len.saturating_sub(1) / self.period) as f64 + 1.0
    }
}

/// Two limbs, added as one machine word.
type Word = Cell<[u32; 2]>;

fn words_for(bits: f64) -> usize {
    // One bit is for the sign, and one for rounding in the logarithms.
    (bits + 2.0) as usize / 64 + 1
}

/// The words that hold any of the first `len` terms.
fn width(factors: &[Factor], len: usize) -> usize {
    // A term counts choices from each factor, and the last choice is forced.
    let choices = factors.iter().rev().skip(1).map(|factor| factor.terms_within(len).log2());
    let mut bits: f64 = choices.sum();
    // With many factors Chernoff's bound is far tighter: [x^n] F ≤ F(x) / x^n for 0 < x < 1.
    let mut rate = 1.0 / len as f64;
    while bits > 126.0 && rate < 2.0 {
        let bound = |factor: &Factor| {
            // `exp2` would bring a table of 4 kB.
            let endless = 1.0 / (1.0 - (-rate * factor.period as f64 * LN_2).exp());
            endless.min(factor.terms_within(len)).log2()
        };
        bits = bits.min(rate * len as f64 + factors.iter().map(bound).sum::<f64>());
        rate *= 1.5;
    }
    words_for(bits)
}

/// The cost of [`terms`]; infinite where the table would be too large.
pub fn table_cost(factors: &[Factor], len: usize) -> f64 {
    let width = width(factors, len) as f64;
    if len as f64 * width * 8.0 > MAX_TABLE_BYTES {
        return f64::INFINITY;
    }
    let rows = factors.iter().map(|factor| len.saturating_sub(factor.period) as f64);
    (len as f64 + rows.sum::<f64>()) * (width + 1.0)
}

/// The first `len` terms of the product of `factors`. Check [`table_cost`] first.
///
/// Any order is right. Largest first is quickest, as the early products then have few terms.
pub fn terms(factors: &[Factor], len: usize) -> Integers {
    let width = width(factors, len);
    let mut table = Integers::zeros(len, 2 * width);
    let words = Cell::from_mut(table.limbs_mut().as_chunks_mut().0).as_slice_of_cells();
    if let Some(constant) = words.first() {
        constant.set([1, 0]);
    }
    // So far only every `stride`-th term can be other than zero, and there are 2^`bits` choices.
    let (mut stride, mut bits) = (0, 0.0);
    for factor in factors.iter().filter(|factor| factor.period < len) {
        stride = num_integer::gcd(stride, factor.period);
        let (step, lag) = (stride * width, factor.period * width);
        let used = words_for(bits).min(width);
        bits += factor.terms_within(len).log2();
        // Constant widths unroll the carry chain, which halves the time for everyday coins.
        match used {
            1 => divide(words, lag, step, 1),
            2 => divide(words, lag, step, 2),
            _ => divide(words, lag, step, used),
        }
        if factor.limit < (len - 1) / factor.period {
            // Division may have wrapped round; this brings the terms back into range.
            multiply(words, lag * (factor.limit + 1), step, used);
        }
    }
    table
}

/// Divides by 1 - x^d: each term, from the lowest, gains the one `lag` words before it.
#[inline(always)]
fn divide(words: &[Word], lag: usize, step: usize, used: usize) {
    let mut at = lag;
    while at < words.len() {
        add(&words[at..at + used], &words[at - lag..at - lag + used], false);
        at += step;
    }
}

/// Multiplies by 1 - x^d: each term, from the highest, loses the one `lag` words before it.
fn multiply(words: &[Word], lag: usize, step: usize, used: usize) {
    for at in (lag..words.len()).step_by(step).rev() {
        add(&words[at..at + used], &words[at - lag..at - lag + used], true);
    }
}

#[inline(always)]
fn read(word: &Word) -> u64 {
    let [low, high] = word.get();
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
fn add(sum: &[Word], addend: &[Word], negated: bool) {
    let mut carry = negated;
    for i in 0..sum.len() {
        let (sum, addend) = (&sum[i], &addend[i]);
        let addend = if negated { !read(addend) } else { read(addend) };
        let (partial, first) = read(sum).overflowing_add(addend);
        let (total, second) = partial.overflowing_add(carry.into());
        sum.set([total as u32, (total >> 32) as u32]);
        carry = first | second;
    }
}

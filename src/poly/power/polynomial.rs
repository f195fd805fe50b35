//! Small sparse polynomials: what a product is made from.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::poly::gcd;

/// A list of terms, each a coefficient and an exponent for every variable. Exponents may be negative.
///
/// After [`Polynomial::collected`] the terms ascend, differ, and have no zero coefficient.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Polynomial {
    variables: usize,
    exponents: Vec<i64>,
    coefficients: Vec<BigInt>,
}

/// `base^power`, where `base` is collected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Factor {
    pub base: Polynomial,
    pub power: u64,
}

impl Polynomial {
    /// Zero.
    pub fn new(variables: usize) -> Self {
        Self { variables, exponents: Vec::new(), coefficients: Vec::new() }
    }

    /// From (exponent, coefficient) pairs in any order.
    pub fn in_one_variable(terms: impl IntoIterator<Item = (i64, BigInt)>) -> Self {
        let mut sum = Self::new(1);
        for (exponent, coefficient) in terms {
            sum.push(&[exponent], coefficient);
        }
        sum.collected()
    }

    pub fn monomial(exponents: &[i64], coefficient: BigInt) -> Self {
        let mut term = Self::new(exponents.len());
        term.push(exponents, coefficient);
        term.collected()
    }

    #[inline(never)]
    pub fn push(&mut self, exponents: &[i64], coefficient: BigInt) {
        assert!(exponents.len() == self.variables);
        match exponents {
            // Copying a slice is a call out of the module, slow for one number.
            &[only] => self.exponents.push(only),
            _ => self.exponents.extend_from_slice(exponents),
        }
        self.coefficients.push(coefficient);
    }

    /// With like terms added together.
    pub fn collected(mut self) -> Self {
        let ascends = (1..self.len()).all(|term| self.exponents(term - 1) < self.exponents(term));
        if ascends && !self.coefficients.iter().any(BigInt::is_zero) {
            return self;
        }
        let order = ascending(&self.exponents, self.len());
        let mut collected = Self::new(self.variables);
        let mut sum = BigInt::ZERO;
        for (place, &term) in order.iter().enumerate() {
            let coefficient = std::mem::take(&mut self.coefficients[term]);
            sum = if sum.is_zero() { coefficient } else { sum + &coefficient };
            let exponents = self.exponents(term);
            let ends = order.get(place + 1).is_none_or(|&next| self.exponents(next) != exponents);
            if ends && !sum.is_zero() {
                collected.push(exponents, std::mem::take(&mut sum));
            }
        }
        collected
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    /// The number of terms.
    pub fn len(&self) -> usize {
        self.coefficients.len()
    }

    pub fn is_empty(&self) -> bool {
        self.coefficients.is_empty()
    }

    #[inline(always)]
    pub fn exponents(&self, term: usize) -> &[i64] {
        &self.exponents[term * self.variables..][..self.variables]
    }

    /// Every term's exponents, one term after another.
    pub fn all_exponents(&self) -> &[i64] {
        &self.exponents
    }

    pub fn coefficients(&self) -> &[BigInt] {
        &self.coefficients
    }

    pub fn terms(&self) -> impl Iterator<Item = (&[i64], &BigInt)> {
        (0..self.len()).map(|term| (self.exponents(term), &self.coefficients[term]))
    }

    /// The value where every variable is 1.
    pub fn sum(&self) -> BigInt {
        self.coefficients.iter().fold(BigInt::ZERO, |sum, coefficient| sum + coefficient)
    }

    /// The least and greatest exponent of one variable.
    pub fn range(&self, variable: usize) -> (i64, i64) {
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        for term in 0..self.len() {
            let exponent = self.exponents(term)[variable];
            (low, high) = (low.min(exponent), high.max(exponent));
        }
        (low, high)
    }

    /// Only the terms whose exponents are `wanted`.
    pub fn filtered(&self, wanted: &dyn Fn(&[i64]) -> bool) -> Self {
        let mut kept = Self::new(self.variables);
        for (exponents, coefficient) in self.terms().filter(|(exponents, _)| wanted(exponents)) {
            kept.push(exponents, coefficient.clone());
        }
        kept
    }

    /// Divided by the greatest common divisor of its coefficients.
    pub fn primitive(mut self) -> Self {
        let mut content = BigInt::ZERO;
        for coefficient in &self.coefficients {
            content = gcd(&content, &coefficient.abs());
            if content.bits() == 1 {
                return self;
            }
        }
        self.coefficients
            .iter_mut()
            .for_each(|coefficient| *coefficient = &*coefficient / &content);
        self
    }

    /// Appends the terms of `a·b`, uncollected.
    pub fn push_product(&mut self, a: &Self, b: &Self) {
        for (left, x) in a.terms() {
            for (right, y) in b.terms() {
                self.exponents.extend(left.iter().zip(right).map(|(left, right)| left + right));
                self.coefficients.push(x * y);
            }
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::new(self.variables);
        product.push_product(self, other);
        product.collected()
    }
}

/// The indexes of `count` points, stored one after another, in lexicographic order of the points.
#[inline(never)]
pub fn ascending(points: &[i64], count: usize) -> Vec<usize> {
    // Natural merge sort: callers bring a few long ascending runs, and the library's is 6 kB.
    #[inline(always)]
    fn precedes(points: &[i64], size: usize, a: usize, b: usize) -> bool {
        points[a * size..][..size] < points[b * size..][..size]
    }
    let size = points.len() / count.max(1);
    let mut order: Vec<usize> = (0..count).collect();
    let mut ends: Vec<usize> = (1..count).filter(|&i| precedes(points, size, i, i - 1)).collect();
    ends.push(count);
    let mut merged = vec![0; count];
    while ends.len() > 1 {
        let mut start = 0;
        for pair in 0..ends.len().div_ceil(2) {
            let (middle, end) = (ends[2 * pair], *ends.get(2 * pair + 1).unwrap_or(&count));
            let (mut left, mut right) = (start, middle);
            for slot in &mut merged[start..end] {
                let from_left = right == end
                    || left < middle && !precedes(points, size, order[right], order[left]);
                let from = if from_left { &mut left } else { &mut right };
                *slot = order[*from];
                *from += 1;
            }
            (ends[pair], start) = (end, end);
        }
        ends.truncate(ends.len().div_ceil(2));
        std::mem::swap(&mut order, &mut merged);
    }
    order
}

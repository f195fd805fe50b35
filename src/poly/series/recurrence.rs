//! Series division, where each coefficient is a short sum of earlier ones.
//!
//! Comparing coefficients in D·F = A gives d₀ f_k = a_k − Σ d_j f_(k−j). The same loop expands
//! F = ∏ P_i^e_i for exponents of any sign, by dividing N·F by D with weights: D·θF = N·F, where
//! D = ∏ P_i, N = Σ e_i θP_i D/P_i and θ multiplies each term by its total degree.
//! Only powers that occur are visited, so gaps of any width cost nothing.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::budget::{Budget, check_bits, check_memory, final_mean, limbs};
use super::multiply::multiply;
use super::sparse::{MAX_POWER, Power, Sparse, Term, UNBOUNDED, power_too_high, within};
use crate::Result;

/// Nanoseconds to add one earlier coefficient into a new one, and more for each pair of limbs.
const STEP_COST: f64 = 150.0;
const LIMB_COST: f64 = 2.5;
/// After this much work, the rest is forecast from how far the first variable has got.
const FORECAST_AFTER: f64 = 1e8;

/// Which terms of an expansion the caller will read.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    All,
    /// Only the one at the bounds: earlier terms are dropped as soon as they have been used.
    Last,
}

/// The power series of `a / divisor` up to `bounds`. The divisor has a constant term, and `a` has
/// been scaled so that the series is whole.
pub fn divide(
    a: &Sparse,
    divisor: &Sparse,
    bounds: &[Power],
    budget: &mut Budget,
) -> Result<Sparse> {
    let recurrence = Recurrence::dividing_by(divisor, bounds);
    Ok(recurrence.solve(&a.terms, budget)?.unwrap_or_default())
}

/// `a / divisor` where that is a polynomial with whole coefficients.
pub fn exact_quotient(a: &Sparse, divisor: &Sparse, budget: &mut Budget) -> Result<Option<Sparse>> {
    let bounds: Vec<Power> = (0..a.variables()).map(|v| a.degree(v) - divisor.degree(v)).collect();
    let mut recurrence = Recurrence::dividing_by(divisor, &bounds);
    recurrence.must_end = true;
    let mut shifted = a.terms.clone();
    for term in &mut shifted {
        term.powers = difference(&term.powers, &divisor.terms[0].powers);
    }
    recurrence.solve(&shifted, budget)
}

/// The series of ∏ base^exponent up to `bounds`, scaled so that its constant term is `first`.
/// Every base has a constant term, and `first` is large enough to make the series whole.
pub fn product_of_powers(
    factors: &[(&Sparse, &BigInt)],
    first: BigInt,
    bounds: &[Power],
    keep: Keep,
    budget: &mut Budget,
) -> Result<Sparse> {
    let (mut d, mut n) = (Sparse::one(bounds.len()), Sparse::default());
    for &(base, exponent) in factors {
        let derivative = base.clone().rewritten(&mut |term| {
            term.coefficient = &(&term.coefficient * exponent) * &total_degree(&term.powers);
            true
        });
        n = multiply(&n, base, bounds, budget)?.plus(multiply(&d, &derivative, bounds, budget)?);
        d = multiply(&d, base, bounds, budget)?;
    }
    let mut recurrence = Recurrence::dividing_by(&d, bounds);
    for step in &mut recurrence.steps {
        step.slope = std::mem::replace(&mut step.constant, n.coefficient(&step.offset));
    }
    for Term { powers, coefficient } in n.terms {
        if d.coefficient(&powers).is_zero() {
            recurrence.steps.push(Step {
                offset: powers,
                constant: coefficient,
                slope: BigInt::zero(),
            });
        }
    }
    recurrence.weighted = true;
    recurrence.keep = keep;
    let start = Sparse::constant(&first * &recurrence.pivot, bounds.len());
    Ok(recurrence.solve(&start.terms, budget)?.unwrap_or_default())
}

fn difference(a: &[Power], b: &[Power]) -> Vec<Power> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

fn total_degree(powers: &[Power]) -> BigInt {
    match powers.iter().try_fold(0, |sum: Power, &power| sum.checked_add(power)) {
        Some(sum) => sum.into(),
        None => powers.iter().fold(BigInt::zero(), |sum, &power| &sum + &BigInt::from(power)),
    }
}

/// A coefficient f_k adds (constant + slope·|k|)·f_k to the sum for the power k + offset.
struct Step {
    offset: Vec<Power>,
    constant: BigInt,
    slope: BigInt,
}

struct Recurrence<'a> {
    steps: Vec<Step>,
    /// Divides each sum.
    pivot: BigInt,
    /// Whether each sum is also divided by its total degree.
    weighted: bool,
    bounds: &'a [Power],
    /// Whether a term past the bounds is a failure. Otherwise it is left out.
    must_end: bool,
    keep: Keep,
}

/// The first found term that a step has not used yet, and the power that it will add to.
struct Cursor {
    index: usize,
    target: Vec<Power>,
    ready: bool,
}

impl<'a> Recurrence<'a> {
    fn dividing_by(divisor: &Sparse, bounds: &'a [Power]) -> Self {
        let first = &divisor.terms[0];
        let step = |term: &Term| Step {
            offset: difference(&term.powers, &first.powers),
            constant: -term.coefficient.clone(),
            slope: BigInt::zero(),
        };
        Self {
            steps: divisor.terms[1..].iter().map(step).collect(),
            pivot: first.coefficient.clone(),
            weighted: false,
            bounds,
            must_end: false,
            keep: Keep::All,
        }
    }

    /// None where a division leaves a remainder, or a quotient that must end does not.
    fn solve(&self, source: &[Term], budget: &mut Budget) -> Result<Option<Sparse>> {
        let variables = self.bounds.len();
        let mut source = source.iter().filter(|term| self.wants(&term.powers)).peekable();
        let cursor = |_| Cursor { index: 0, target: vec![0; variables], ready: false };
        let mut cursors: Vec<Cursor> = self.steps.iter().map(cursor).collect();
        let mut found = Vec::new();
        let (mut bits, at_start) = (0, budget.left());
        loop {
            let mut next = source.peek().map(|term| &term.powers);
            for (step, cursor) in self.steps.iter().zip(&mut cursors) {
                self.aim(cursor, step, &found);
                if cursor.ready && next.is_none_or(|lowest| cursor.target < *lowest) {
                    next = Some(&cursor.target);
                }
            }
            let Some(powers) = next.cloned() else {
                return Ok(Some(Sparse { terms: found }));
            };

            let given = source.next_if(|term| term.powers == powers);
            let mut sum = given.map_or_else(BigInt::zero, |term| term.coefficient.clone());
            let mut cost = STEP_COST + (cursors.len() * (10 + 2 * variables)) as f64;
            for (step, cursor) in self.steps.iter().zip(&mut cursors) {
                if cursor.ready && cursor.target == powers {
                    cost += step.add_to(&mut sum, &found[cursor.index]);
                    (cursor.index, cursor.ready) = (cursor.index + 1, false);
                }
            }
            budget.spend(cost + 3.0 * LIMB_COST * limbs(sum.bits()) * limbs(self.pivot.bits()))?;
            if sum.is_zero() {
                continue;
            }
            let Some(term) = self.finish(powers, sum)? else {
                return Ok(None);
            };

            let (last, spent) = (term.coefficient.bits(), at_start - budget.left());
            let mut ahead =
                if spent > FORECAST_AFTER { self.times_ahead(&term.powers) } else { 0.0 };
            budget.foresee(spent * ahead)?;
            found.push(term);
            bits += last;
            if self.keep == Keep::Last {
                bits -= drop_used(&mut found, &mut cursors);
                ahead = 0.0;
            }
            let count = found.len() as f64;
            let bits_each = final_mean(bits as f64 / count, last as f64, ahead);
            check_memory(count * (1.0 + ahead), variables, bits_each as u64)?;
        }
    }

    fn wants(&self, powers: &[Power]) -> bool {
        self.must_end || within(powers, self.bounds)
    }

    /// Moves the cursor on to the first term that this step carries to a wanted power.
    fn aim(&self, cursor: &mut Cursor, step: &Step, found: &[Term]) {
        while !cursor.ready && cursor.index < found.len() {
            for (v, power) in found[cursor.index].powers.iter().enumerate() {
                cursor.target[v] = power + step.offset[v];
            }
            cursor.ready = self.wants(&cursor.target);
            cursor.index += usize::from(!cursor.ready);
        }
    }

    fn finish(&self, powers: Vec<Power>, sum: BigInt) -> Result<Option<Term>> {
        check_bits(sum.bits() as f64)?;
        if powers.iter().any(|&power| power > MAX_POWER) {
            return Err(power_too_high());
        }
        if !within(&powers, self.bounds) || powers.iter().any(|&power| power < 0) {
            return Ok(None);
        }
        let weight = if self.weighted { total_degree(&powers) } else { BigInt::zero() };
        let divisor = if weight.is_positive() { &weight * &self.pivot } else { self.pivot.clone() };
        if divisor.is_one() {
            return Ok(Some(Term { powers, coefficient: sum }));
        }
        let (coefficient, remainder) = sum.div_rem(&divisor);
        Ok(remainder.is_zero().then_some(Term { powers, coefficient }))
    }

    /// How many times the way covered so far is still to go.
    fn times_ahead(&self, reached: &[Power]) -> f64 {
        match self.bounds.iter().zip(reached).find(|(bound, _)| **bound > 0) {
            Some((&bound, &power)) if bound != UNBOUNDED => {
                (bound - power) as f64 / (power + 1) as f64
            }
            _ => 0.0,
        }
    }
}

/// Drops the terms that every cursor has passed, once they are the greater part, and counts their bits.
fn drop_used(found: &mut Vec<Term>, cursors: &mut [Cursor]) -> u64 {
    let used = cursors.iter().fold(found.len() - 1, |used, cursor| used.min(cursor.index));
    if 2 * used <= found.len() {
        return 0;
    }
    cursors.iter_mut().for_each(|cursor| cursor.index -= used);
    let rest = found.split_off(used);
    std::mem::replace(found, rest).iter().map(|term| term.coefficient.bits()).sum()
}

impl Step {
    /// Returns what that cost.
    fn add_to(&self, sum: &mut BigInt, earlier: &Term) -> f64 {
        let weighted;
        let factor = if self.slope.is_zero() {
            &self.constant
        } else {
            weighted = &self.constant + &(&self.slope * &total_degree(&earlier.powers));
            &weighted
        };
        if factor.is_one() {
            *sum += &earlier.coefficient;
        } else {
            *sum += &(factor * &earlier.coefficient);
        }
        STEP_COST + LIMB_COST * limbs(factor.bits()) * limbs(earlier.coefficient.bits())
    }
}

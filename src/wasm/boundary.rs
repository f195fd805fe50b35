//! How errors, big integers, fractions and packed lists cross to JavaScript and back.
//!
//! An export takes plain arguments or `Ts<T>`, and returns `crate::Result<Ts<T>>` through [`give`].

use js_sys::{Function, Uint32Array};
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::poly::{Fraction, Integers, from_hex};
use crate::{Error, ErrorKind, Result};

pub fn give<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    let serializer = serde_wasm_bindgen::Serializer::new();
    let given = value.serialize(&serializer).map_err(|error| Error::invalid(error.to_string()))?;
    Ok(Ts::new_unchecked(given))
}

/// Only for what our own TypeScript builds: a wrong shape is a bug, and traps.
pub fn take<T: Tsify + DeserializeOwned>(value: Ts<T>) -> T {
    serde_wasm_bindgen::from_value(value.js_value()).expect("tsc has checked the shape")
}

/// An error as plain data. The package throws it again as a `DicepluckError`.
#[derive(Serialize, Tsify)]
pub struct Failure {
    #[tsify(type = r#""syntax" | "invalid" | "limit""#)]
    kind: &'static str,
    message: String,
    #[tsify(optional)]
    span: Option<(usize, usize)>,
    #[tsify(optional, type = "string")]
    field: Option<&'static str>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            kind: match error.kind() {
                ErrorKind::Syntax => "syntax",
                ErrorKind::Invalid => "invalid",
                ErrorKind::Limit => "limit",
            },
            message: error.message().to_owned(),
            span: error.place().map(|place| (place.utf16.start, place.utf16.end)),
            field: error.field(),
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        give(&Failure::from(error)).map_or(JsValue::UNDEFINED, Into::into)
    }
}

#[wasm_bindgen(typescript_custom_section)]
const BIG: &str = "export type Big = bigint;";

/// A field that JavaScript sees as a `bigint`.
pub struct Big(pub BigInt);

impl Serialize for Big {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        preserve::serialize(&to_bigint(&self.0), serializer)
    }
}

/// Through hexadecimal, which takes linear time on both sides.
pub fn to_bigint(number: &BigInt) -> js_sys::BigInt {
    if let Some(small) = number.to_i64() {
        return small.into();
    }
    let hex = JsValue::from(format!("0x{}", number.magnitude().to_str_radix(16)));
    let magnitude = js_sys::BigInt::new(&hex).unwrap_or_else(|_| wasm_bindgen::throw_val(hex));
    if number.is_negative() { -magnitude } else { magnitude }
}

pub fn from_bigint(number: &js_sys::BigInt) -> BigInt {
    let hex = number.to_string(16).map(String::from).unwrap_or_default();
    from_hex(hex.as_bytes())
}

/// The package's `Fraction`.
#[derive(Serialize, Tsify)]
pub struct Ratio {
    numerator: Big,
    denominator: Big,
    value: f64,
}

impl From<&Fraction> for Ratio {
    fn from(fraction: &Fraction) -> Self {
        Self {
            numerator: Big(fraction.numerator().clone()),
            denominator: Big(fraction.denominator().clone()),
            value: fraction.to_f64(),
        }
    }
}

/// [`Integers`], copied out of the module's memory so that they outlive later calls.
#[derive(Serialize, Tsify)]
pub struct Packed {
    width: usize,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    limbs: Uint32Array,
}

impl From<&Integers> for Packed {
    fn from(integers: &Integers) -> Self {
        Self { width: integers.width(), limbs: integers.limbs().into() }
    }
}

/// Passes the share of work done, from 0 to 1, to a JavaScript function.
pub fn progress_to(listener: Option<Function>) -> impl FnMut(f64) {
    move |done| {
        if let Some(listener) = &listener {
            // A listener that throws must not unwind through the computation.
            let _ = listener.call1(&JsValue::UNDEFINED, &done.into());
        }
    }
}

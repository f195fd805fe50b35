//! Lists of exponents or of LFSR taps.
//!
//! ```text
//! list = [ bracket ] whole { [ "," | ";" ] whole } [ bracket ]
//! ```

use super::terms::exponent;
use crate::gf2::{Form, Polynomial};
use crate::syntax::{Cursor, TokenKind, is_space};
use crate::{Error, Result};

/// Whether the text is only digits and separators, in at most one pair of brackets.
pub fn looks_like_list(text: &str) -> bool {
    let inside = match text.as_bytes() {
        // `(1)` is a term in brackets.
        [] | [b'(', _, b')'] => return false,
        [b'[' | b'(' | b'{', .., b']' | b')' | b'}'] => &text[1..text.len() - 1],
        _ => text,
    };
    inside.chars().all(|c| c.is_ascii_digit() || c == ',' || c == ';' || is_space(c))
}

/// Exponents and taps agree on a list that has a 0. Without one, the form has to be named.
pub fn infer_form(cursor: &Cursor) -> Result<Form> {
    if read(&mut cursor.clone(), Form::Exponents)?.has_term(0) {
        return Ok(Form::Exponents);
    }
    Err(Error::syntax(
        "This list could be exponents, or taps that leave out the term 1. End it with 0, or name \
         its form.",
    ))
}

pub fn read(cursor: &mut Cursor, form: Form) -> Result<Polynomial> {
    let closing = [("[", "]"), ("(", ")"), ("{", "}")].into_iter().find(|pair| cursor.eat(pair.0));
    let mut polynomial = Polynomial::default();
    loop {
        let listed = exponent(cursor)?;
        if polynomial.has_term(listed) {
            let message = format!("{listed} is listed twice. For coefficients, write 0b1011.");
            return Err(Error::invalid(message).at(cursor.text(), cursor.last()));
        }
        polynomial.flip(listed);
        while cursor.eat(",") || cursor.eat(";") {}
        if cursor.peek().kind != TokenKind::Number {
            break;
        }
    }
    if let Some((_, bracket)) = closing {
        cursor.expect(bracket)?;
    }
    cursor.expect_end("a number")?;
    if form == Form::Taps && !polynomial.has_term(0) {
        polynomial.flip(0);
    }
    Ok(polynomial)
}

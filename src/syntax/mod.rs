//! What every text box shares: one tokeniser, a cursor for parsers, and the formula language.

mod cursor;
mod evaluate;
mod formula;
mod letters;
mod token;
mod whole;
mod wording;

pub use cursor::{Cursor, MAX_NESTING};
pub use formula::{Comparison, Formula, MAX_FORMULA_LENGTH, Node, Op};
pub(crate) use letters::is_letter;
pub(crate) use token::is_space;
pub use token::{Token, TokenKind};
pub use whole::{MAX_WHOLE_BITS, Whole};
pub use wording::{grouped, listed, plural, quoted, unknown_name};

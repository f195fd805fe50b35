//! The letters of every alphabet. In WebAssembly the host is asked about those beyond ASCII: it
//! has Unicode's tables already, and the standard library's would add kilobytes to the download.

use std::borrow::Cow;

#[inline]
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || !c.is_ascii() && unicode::is_alphabetic(c)
}

/// Letter by letter, so that no letter's form depends on its neighbours.
pub fn lower_case(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word.into();
    }
    let mut lower = String::new();
    for c in word.chars() {
        if c.is_ascii() {
            lower.push(c.to_ascii_lowercase());
        } else {
            lower.push_str(&unicode::lower_case(c));
        }
    }
    lower.into()
}

#[cfg(not(target_arch = "wasm32"))]
mod unicode {
    pub fn is_alphabetic(c: char) -> bool {
        c.is_alphabetic()
    }

    pub fn lower_case(c: char) -> String {
        c.to_lowercase().collect()
    }
}

#[cfg(target_arch = "wasm32")]
mod unicode {
    use js_sys::{JsString, RegExp};

    thread_local! {
        static ALPHABETIC: RegExp = RegExp::new(r"\p{Alphabetic}", "u");
    }

    pub fn is_alphabetic(c: char) -> bool {
        ALPHABETIC.with(|pattern| JsString::from(c).search(pattern) == 0)
    }

    pub fn lower_case(c: char) -> String {
        JsString::from(c).to_lower_case().into()
    }
}

//! The types of value that a cell can hold.

use std::fmt::{self, Write};

use serde::Serialize;

/// A value that JSON gives by [`Serialize`], and CSV by [`Cell::write_text`].
pub trait Cell: Serialize {
    /// A number is never guarded as a formula, though it may begin with a minus sign.
    const IS_NUMBER: bool = false;

    fn write_text(&self, text: &mut String) -> fmt::Result;
}

macro_rules! cells_as_displayed {
    ($($type:ty),+; is_number: $is_number:literal) => {$(
        impl Cell for $type {
            const IS_NUMBER: bool = $is_number;

            fn write_text(&self, text: &mut String) -> fmt::Result {
                write!(text, "{self}")
            }
        }
    )+};
}

cells_as_displayed!(&str, String, char, bool; is_number: false);
cells_as_displayed!(i32, i64, u32, u64, usize, f64, OneDecimal; is_number: true);

/// `None` is an empty cell in CSV, and `null` in JSON.
impl<T: Cell> Cell for Option<T> {
    const IS_NUMBER: bool = T::IS_NUMBER;

    fn write_text(&self, text: &mut String) -> fmt::Result {
        self.as_ref().map_or(Ok(()), |value| value.write_text(text))
    }
}

/// A list has spaces between its items in CSV, and is an array in JSON.
impl<T: Cell> Cell for &[T] {
    fn write_text(&self, text: &mut String) -> fmt::Result {
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                text.push(' ');
            }
            item.write_text(text)?;
        }
        Ok(())
    }
}

/// A number that is shown with one decimal, even if that is 0.
#[derive(Clone, Copy, Serialize)]
pub struct OneDecimal(pub f64);

impl fmt::Display for OneDecimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:width$.1}", self.0, width = f.width().unwrap_or(0))
    }
}

/// A number in the spelling that a person gave it, such as `007` or `+5`.
#[derive(Serialize)]
pub struct TypedNumber<'a>(&'a str);

impl<'a> TypedNumber<'a> {
    pub fn new(text: &'a str) -> Option<Self> {
        text.parse().is_ok_and(f64::is_finite).then_some(Self(text))
    }
}

impl Cell for TypedNumber<'_> {
    const IS_NUMBER: bool = true;

    fn write_text(&self, text: &mut String) -> fmt::Result {
        text.write_str(self.0)
    }
}

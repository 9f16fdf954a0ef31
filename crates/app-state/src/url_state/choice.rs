//! Settings whose value is a variant of an enum.

use strum::VariantArray;

use super::error::InvalidValue;

/// An enum that a setting selects from. Derive [`VariantArray`] and [`strum::IntoStaticStr`].
pub trait Choice: Copy + PartialEq + VariantArray + Into<&'static str> {
    /// The text on screen.
    fn label(self) -> &'static str;

    /// The value in a URL.
    fn name(self) -> &'static str {
        self.into()
    }
}

/// # Errors
///
/// [`InvalidValue::UnknownChoice`] unless `text` is the name of a variant, in any letter case.
pub fn parse_choice<T: Choice>(text: &str) -> Result<T, InvalidValue> {
    let variants = || T::VARIANTS.iter().copied();
    variants()
        .find(|variant| variant.name().eq_ignore_ascii_case(text))
        .ok_or_else(|| InvalidValue::UnknownChoice { choices: variants().map(T::name).collect() })
}

//! Parsers for scalar values.

use std::ops::RangeInclusive;

use super::error::InvalidValue;

/// Parses an integer, in decimal or scientific notation (`1e6`).
///
/// # Errors
///
/// [`InvalidValue::IntegerOutOfRange`] unless `text` is an integer in `range`.
pub fn parse_integer(text: &str, range: RangeInclusive<u64>) -> Result<u64, InvalidValue> {
    let value = text.parse::<f64>().ok().filter(|value| *value >= 0.0 && value.fract() == 0.0);
    value
        .map(|value| value as u64)
        .filter(|value| range.contains(value))
        .ok_or(InvalidValue::IntegerOutOfRange { min: *range.start(), max: *range.end() })
}

/// # Errors
///
/// [`InvalidValue::NumberOutOfRange`] unless `text` is a number in `range`.
pub fn parse_number(text: &str, range: RangeInclusive<f64>) -> Result<f64, InvalidValue> {
    text.parse().ok().filter(|value| range.contains(value)).ok_or(InvalidValue::NumberOutOfRange {
        min: *range.start(),
        max: *range.end(),
        has_decimal_comma: text.contains(','),
    })
}

/// # Errors
///
/// [`InvalidValue::NotBoolean`] unless `text` is `on`, `off`, `1` or `0`, in any letter case.
pub fn parse_bool(text: &str) -> Result<bool, InvalidValue> {
    match text.to_ascii_lowercase().as_str() {
        "on" | "1" => Ok(true),
        "off" | "0" => Ok(false),
        _ => Err(InvalidValue::NotBoolean),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_integer_rejects_values_out_of_range() {
        assert_eq!(parse_integer("1e3", 2..=1000), Ok(1000));
        for text in ["1", "1001", "2.5", "-3", "", "NaN", "inf", "six"] {
            assert!(parse_integer(text, 2..=1000).is_err(), "{text}");
        }
    }

    #[test]
    fn parse_number_rejects_nan_and_decimal_commas() {
        assert_eq!(parse_number("0.5", 0.1..=1.0), Ok(0.5));
        assert!(parse_number("NaN", 0.1..=1.0).is_err());
        let error = parse_number("0,5", 0.1..=1.0).unwrap_err();
        assert!(error.to_string().contains("decimal point"));
    }
}

//! Parsing and formatting of the numbers and lists in lesson URLs.

use sampling::MAX_MAGNITUDE;

use crate::url_state::{InvalidValue, parse_number};

/// Parses a number within ±[`MAX_MAGNITUDE`]. It accepts the Unicode minus sign.
pub(super) fn parse_real(text: &str) -> Result<f64, InvalidValue> {
    parse_number(&text.replace('−', "-"), -MAX_MAGNITUDE..=MAX_MAGNITUDE)
}

/// Parses a number above zero.
pub(super) fn parse_positive_real(text: &str) -> Result<f64, InvalidValue> {
    let value = parse_real(text)?;
    if value > 0.0 { Ok(value) } else { Err(InvalidValue::NotPositive) }
}

/// Parses numbers separated by commas, semicolons or white space. Brackets are ignored.
pub(super) fn parse_real_list(text: &str) -> Result<Vec<f64>, InvalidValue> {
    text.split(|character: char| character.is_whitespace() || ",;[]()".contains(character))
        .filter(|item| !item.is_empty())
        .map(|item| {
            parse_real(item).map_err(|_| InvalidValue::NonNumericListItem { item: item.to_owned() })
        })
        .collect()
}

/// Parses 1 to `max_length` numbers, as pasted from a spreadsheet. A leading header is skipped.
pub(super) fn parse_column(text: &str, max_length: usize) -> Result<Vec<f64>, InvalidValue> {
    let is_header = |cell: &&str| {
        cell.starts_with(char::is_alphabetic) && !cell.contains(',') && cell.parse::<f64>().is_err()
    };
    let cells: Vec<&str> = text
        .split([' ', '\t', '\n', '\r', ';'])
        .filter(|cell| !cell.is_empty())
        .skip_while(is_header)
        .collect();
    // "1,5 2,5" could be two numbers with decimal commas, or four integers.
    if cells.len() > 1 && cells.iter().any(|cell| cell.trim_matches(',').contains(',')) {
        return Err(InvalidValue::AmbiguousSeparators);
    }
    let values = parse_real_list(&cells.join(" "))?;
    if (1..=max_length).contains(&values.len()) {
        Ok(values)
    } else {
        Err(InvalidValue::ListLengthOutOfRange { min: 1, max: max_length })
    }
}

/// Formats `values` as a comma-separated list, without rounding.
pub fn format_list(values: impl IntoIterator<Item = f64>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(",")
}

/// Rounds `value` to six significant digits of `scale`.
pub fn round_to_scale(value: f64, scale: f64) -> f64 {
    round_to_resolution(value, scale * 1e-5)
}

/// Rounds `value` to the fewest decimal places whose unit is at most `resolution`.
pub fn round_to_resolution(value: f64, resolution: f64) -> f64 {
    let decimal_count = (-resolution.log10()).ceil().clamp(0.0, 250.0) as usize;
    // Adding zero converts −0 to 0.
    format!("{value:.decimal_count$}").parse().unwrap_or(value) + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_column_accepts_any_one_separator_and_a_header() {
        for text in
            ["5,3,0.5", "5, 3, 0.5", "[5, 3, .5]", "5;3;0.5;", "Unit weight\r\n5\r\n\r\n3\r\n0.5"]
        {
            assert_eq!(parse_column(text, 9), Ok(vec![5.0, 3.0, 0.5]), "{text}");
        }
    }

    #[test]
    fn parse_column_rejects_ambiguous_non_numeric_or_long_lists() {
        for text in ["5 3 0,5", "1,200;3,400", "NaN 1 2", "1 x 2", "", "1,1,1,1"] {
            assert!(parse_column(text, 3).is_err(), "{text}");
        }
    }

    #[test]
    fn round_to_resolution_drops_the_sign_of_zero() {
        let values = [-0.001, 1.2345].map(|value| round_to_resolution(value, 0.05));
        assert_eq!(format_list(values), "0,1.23");
    }
}

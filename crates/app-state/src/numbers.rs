//! Formats numbers for display.

/// Formats `1429473` as "1,429,473".
pub fn format_count(value: impl Into<u64>) -> String {
    let digits = value.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Returns "1 document" or "154 documents".
pub fn format_count_with_noun(value: impl Into<u64>, noun: &str) -> String {
    let value = value.into();
    format!("{} {noun}{}", format_count(value), if value == 1 { "" } else { "s" })
}

/// Rounds to `decimal_count` decimals. The sign is U+2212, and is omitted if the result is zero.
pub fn format_fixed(value: f64, decimal_count: usize) -> String {
    let digits = format!("{:.decimal_count$}", value.abs());
    let is_negative = value < 0.0 && digits.chars().any(|digit| !matches!(digit, '0' | '.'));
    format!("{}{digits}", if is_negative { "−" } else { "" })
}

/// Rounds to about four significant digits, without trailing zeros.
pub fn format_compact(value: f64) -> String {
    let magnitude = value.abs();
    let sign = if value < 0.0 { "−" } else { "" };
    if magnitude == 0.0 || !magnitude.is_finite() {
        format!("{sign}{magnitude}")
    } else if !(1e-4..1e9).contains(&magnitude) {
        let text = format!("{magnitude:.2e}");
        let (digits, exponent) = text.split_once('e').unwrap_or_default();
        format!("{sign}{}e{}", trim_trailing_zeros(digits), exponent.replace('-', "−"))
    } else if magnitude >= 999.95 {
        format!("{sign}{}", format_count(magnitude.round() as u64))
    } else {
        trim_trailing_zeros(&format_fixed(
            value,
            (3.0 - magnitude.log10().floor()).max(1.0) as usize,
        ))
        .to_owned()
    }
}

fn trim_trailing_zeros(decimal: &str) -> &str {
    decimal.trim_end_matches('0').trim_end_matches('.')
}

/// Formats a fraction as "17%", or with one decimal below 10%, as "4.2%".
pub fn format_percent(fraction: f64) -> String {
    format!("{}%", format_fixed(100.0 * fraction, usize::from(fraction.abs() < 0.0995)))
}

/// Returns "8 s" or "3 min".
pub fn format_duration(seconds: f64) -> String {
    match seconds {
        ..90.0 => format!("{} s", seconds.ceil().max(1.0)),
        ..5400.0 => format!("{} min", (seconds / 60.0).round()),
        _ => format!("{} h", format_count((seconds / 3600.0).round() as u64)),
    }
}

/// Returns "40 kB" or "2.5 MB".
pub fn format_bytes(byte_count: f64) -> String {
    if byte_count < 1e6 {
        format!("{} kB", (byte_count / 1e3).ceil())
    } else {
        format!("{} MB", format_fixed(byte_count / 1e6, 1))
    }
}

/// Returns "8 s left" or "3 min left".
pub fn format_time_remaining(seconds: f64) -> String {
    format_duration(seconds) + " left"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_count_groups_thousands() {
        assert_eq!([0u32, 999, 1_429_473].map(format_count), ["0", "999", "1,429,473"]);
    }

    #[test]
    fn format_fixed_omits_the_sign_of_zero() {
        assert_eq!([format_fixed(-0.001, 2), format_fixed(-9.816, 2)], ["0.00", "−9.82"]);
    }

    #[test]
    fn format_compact_keeps_four_significant_digits() {
        let formatted = [0.0, 0.05, 100.0, -12.3456, 4050.2, 1e-6, 2.5e12].map(format_compact);
        assert_eq!(formatted, ["0", "0.05", "100", "−12.35", "4,050", "1e−6", "2.5e12"]);
    }

    #[test]
    fn format_percent_adds_a_decimal_below_ten_percent() {
        assert_eq!([0.042, 0.171].map(format_percent), ["4.2%", "17%"]);
    }

    #[test]
    fn format_time_remaining_selects_the_unit() {
        assert_eq!([7.2, 170.0].map(format_time_remaining), ["8 s left", "3 min left"]);
    }
}

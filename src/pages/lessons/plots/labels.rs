//! Text that several lessons' plots and formulas share.

use app_state::numbers::format_fixed;

use crate::pages::lessons::formula::format_live_value;

/// Formats the 0-based `coordinate` as "x₁", "x₂", and so on.
pub fn format_coordinate_name(coordinate: usize) -> String {
    let to_subscript = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
    let subscript: String = (coordinate + 1).to_string().chars().filter_map(to_subscript).collect();
    format!("x{subscript}")
}

/// Formats `count` / `total` as a percentage, such as "76.0%", or as a dash if `total` is zero.
pub fn format_rate(count: f64, total: f64) -> String {
    if total > 0.0 { format_fixed(100.0 * count / total, 1) + "%" } else { "–".to_owned() }
}

pub fn describe_outcome(is_accepted: bool) -> &'static str {
    if is_accepted { "accepted" } else { "rejected" }
}

/// Formats the formula clause that compares a uniform draw u with the ratio r. `outcome` is u and
/// whether the proposal was accepted, or `None` before the first step.
pub fn format_acceptance_test(outcome: Option<(f64, bool)>) -> String {
    let Some((u, is_accepted)) = outcome else { return "\"accept~if~ u < r".to_owned() };
    let operator = if is_accepted { "<" } else { "≥" };
    let u = format_live_value(Some(u), 1.0);
    format!("u = {u} {operator} r \":~ #{}", describe_outcome(is_accepted))
}

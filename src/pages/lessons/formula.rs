//! Formulas as MathML, parsed from a small prefix notation, and the formatting of their numbers.
//!
//! Tokens are separated by spaces, and `{ … }` groups them. `frac A B`, `sup A B` and `sqrt A` take
//! the following tokens or groups as arguments. `x_1` has a subscript, `"some~words` is text, and
//! `#0.53` is a live value. A line can wrap at `;`, and `; quad` also adds space before the next
//! clause.

use app_state::numbers::{format_compact, format_fixed};
use yew::Html;
use yew::virtual_dom::VTag;

/// Renders one `line` of the notation as a paragraph.
pub fn render_formula(line: &str) -> Html {
    create_element("p", line.split(" ; ").map(render_clause))
}

/// Formats `value` as a live token, to four significant digits of `scale`. `None` is an ellipsis.
pub fn format_live_value(value: Option<f64>, scale: f64) -> String {
    match value {
        Some(_) => format!("#{}", format_estimate(value, scale)),
        None => "#…".to_owned(),
    }
}

/// Formats `value` to four significant digits of `scale`, so that its width is stable between
/// frames. `None` is a dash.
pub fn format_estimate(value: Option<f64>, scale: f64) -> String {
    match value {
        None => "–".to_owned(),
        Some(value) if (1e-6..1e9).contains(&scale) && value.abs() < 1e13 => {
            format_fixed(value, (3.0 - scale.log10().floor()).max(0.0) as usize)
        }
        Some(value) => format_compact(value),
    }
}

/// Formats `value` as an operand: in parentheses if it is negative.
pub fn format_operand(value: f64) -> String {
    let text = format_compact(value);
    if value < 0.0 { format!("( {text} )") } else { text }
}

/// Each clause is a separate `<math>` element, so that the line can wrap between clauses.
fn render_clause(clause: &str) -> Html {
    let mut math = VTag::new("math");
    let spaced_clause = clause.strip_prefix("quad ");
    if spaced_clause.is_some() {
        math.add_attribute("class", "quad");
    }
    math.add_attribute("displaystyle", "true");
    math.add_children(parse_group(&mut spaced_clause.unwrap_or(clause).split_whitespace()));
    math.into()
}

/// Parses terms up to the next unmatched `}`, or the end of `tokens`.
fn parse_group<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Vec<Html> {
    std::iter::from_fn(|| parse_term(tokens)).collect()
}

fn parse_term<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<Html> {
    Some(match tokens.next()? {
        "}" => return None,
        "{" => create_element("mrow", parse_group(tokens)),
        "frac" => create_element("mfrac", [parse_term(tokens)?, parse_term(tokens)?]),
        "sup" => create_element("msup", [parse_term(tokens)?, parse_term(tokens)?]),
        "sqrt" => create_element("msqrt", [parse_term(tokens)?]),
        token => match token.split_once('_') {
            Some((base, subscript)) => {
                create_element("msub", [render_token(base), render_token(subscript)])
            }
            None => render_token(token),
        },
    })
}

fn render_token(token: &str) -> Html {
    let (tag_name, text) = match token.chars().next() {
        Some('#') => ("mn", &token[1..]),
        Some('"') => ("mtext", &token[1..]),
        Some(first) if first.is_alphabetic() => ("mi", token),
        _ if token.contains(|character: char| character.is_ascii_digit()) => ("mn", token),
        _ => ("mo", token),
    };
    let mut tag = VTag::new(tag_name);
    if token.starts_with('#') {
        tag.add_attribute("class", "live-value");
    } else if tag_name == "mo" {
        tag.add_attribute("largeop", "false");
        tag.add_attribute("stretchy", "false");
    }
    tag.add_child(text.replace('~', "\u{a0}").into());
    tag.into()
}

fn create_element(tag_name: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    let mut tag = VTag::new(tag_name);
    tag.add_children(children);
    tag.into()
}

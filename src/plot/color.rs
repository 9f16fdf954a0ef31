//! Colors by role, and their values in the current theme.

pub type Rgb = (u8, u8, u8);

/// A role in the page's palette. Figures use roles, so that they follow the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Text,
    Muted,
    Grid,
    Surface,
    Accent,
    /// The color of the topic or other data series with this zero-based index.
    Series(usize),
}

impl Color {
    /// The number of distinct series colors. Higher indices wrap around.
    pub const SERIES_COUNT: usize = 10;

    pub fn with_opacity(self, opacity: f64) -> Paint {
        Paint { color: self, opacity }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub color: Color,
    pub opacity: f64,
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        color.with_opacity(1.0)
    }
}

/// The value of each [`Color`], as defined by the style sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    text: Rgb,
    muted: Rgb,
    grid: Rgb,
    surface: Rgb,
    accent: Rgb,
    series: [Rgb; Color::SERIES_COUNT],
}

impl Palette {
    /// `resolve_variable` returns the color of a CSS custom property, named without its `--`.
    pub fn new(resolve_variable: impl Fn(&str) -> Rgb) -> Self {
        Self {
            text: resolve_variable("text"),
            muted: resolve_variable("muted"),
            grid: resolve_variable("grid"),
            surface: resolve_variable("surface"),
            accent: resolve_variable("accent"),
            series: std::array::from_fn(|index| resolve_variable(&format!("series-{index}"))),
        }
    }

    pub fn resolve_color(&self, color: Color) -> Rgb {
        match color {
            Color::Text => self.text,
            Color::Muted => self.muted,
            Color::Grid => self.grid,
            Color::Surface => self.surface,
            Color::Accent => self.accent,
            Color::Series(index) => self.series[index % Color::SERIES_COUNT],
        }
    }
}

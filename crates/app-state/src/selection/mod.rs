//! The URL settings that choose what the Topics page displays. None of them affects the chain.

mod display;
mod inside;
mod items;
mod navigation;
mod tab;

pub use display::{DisplaySettings, LAMBDA, PAGE, SWEEP_AXIS, SweepAxis, WORD_STYLE, WordStyle};
pub use inside::{
    INSIDE_SECTION, InsideSection, InsideSettings, SIMPLEX_ALPHA, SIMPLEX_ALPHA_RANGE, WITH_PRIORS,
};
pub use items::{COLUMN, DOCUMENT, GROUP, POSITION, Selection, TOPIC};
pub use navigation::Navigation;
pub use tab::{TAB, Tab};

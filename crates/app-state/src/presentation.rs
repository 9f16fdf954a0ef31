//! Presentation mode, and the slides of the built-in lecture.

use crate::pace::PAUSED;
use crate::selection::TAB;
use crate::url_state::{SEED, Setting, SettingsReader, UrlState, parse_bool, parse_integer};

pub const PRESENT: Setting<bool> = Setting {
    name: "present",
    label: "Present",
    hint: "Large type, for a projector.",
    parse: parse_bool,
};

const SLIDE: Setting<u64> = Setting {
    name: "slide",
    label: "Slide",
    hint: "The slide's number in the lecture.",
    parse: |text| parse_integer(text, 1..=SLIDES.len() as u64),
};

/// Each slide's title and URL fragment. `docs/teaching.md` has the speaker's notes.
const SLIDES: [(&str, &str); 7] = [
    ("Inverse transform", "sample/gaussian?method=inverse"),
    ("Rejection sampling", "sample/gaussian?method=rejection"),
    ("Stevens’ method", "sample/stevens?n=10000"),
    ("Gibbs at correlation 0.99", "sample/gibbs?cov=1,0.99,0.99,1&n=2000"),
    ("One token’s update", "topics?example=sonnets&tab=inside&sweeps=100&pace=full"),
    ("The bars emerge", "topics?example=bars&pace=15"),
    ("The sonnets", "topics?example=sonnets"),
];

pub fn is_presenting(url: &UrlState) -> bool {
    SettingsReader::new(url).get(&PRESENT).unwrap_or(false)
}

/// The URL of the same page outside presentation mode.
#[must_use]
pub fn without_presentation(url: &UrlState) -> UrlState {
    url.without(PRESENT.name).without(SLIDE.name)
}

/// The one-based slide number in `url`, or 0 if it has no valid one.
pub fn read_slide_number(url: &UrlState) -> usize {
    SettingsReader::new(url).get(&SLIDE).unwrap_or(0) as usize
}

/// The title of the slide with the one-based `number`.
pub fn find_slide_title(number: usize) -> Option<&'static str> {
    SLIDES.get(number.checked_sub(1)?).map(|(title, _)| *title)
}

/// The URL of the slide with the one-based `number`.
pub fn build_slide_url(number: usize) -> Option<UrlState> {
    let (_, fragment) = SLIDES.get(number.checked_sub(1)?)?;
    let mut url = UrlState::parse(fragment);
    // Slides open paused, except the token stepper's, which needs a chain past its burn-in.
    if url.get(TAB.name).is_none() {
        url = url.with(PAUSED.name, "1");
    }
    Some(url.with(SEED.name, "1").with(PRESENT.name, "1").with(SLIDE.name, &number.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slide_url_round_trips_its_number() {
        for number in 1..=SLIDES.len() {
            let url = build_slide_url(number).unwrap();
            assert!(is_presenting(&url));
            assert_eq!(read_slide_number(&url), number);
            assert!(!is_presenting(&without_presentation(&url)));
        }
    }

    #[test]
    fn build_slide_url_rejects_numbers_out_of_range() {
        assert_eq!(build_slide_url(0), None);
        assert_eq!(build_slide_url(SLIDES.len() + 1), None);
    }

    #[test]
    fn only_stepper_slide_starts_unpaused() {
        let is_unpaused =
            |number: &usize| build_slide_url(*number).unwrap().get("paused").is_none();
        assert_eq!((1..=SLIDES.len()).filter(is_unpaused).collect::<Vec<_>>(), [5]);
    }
}

//! Tests of every lesson's schema.

use lessons::experiments::weighted::WeightedConfig;
use lessons::{ExperimentConfig, LessonRun};

use super::chains::{HORIZONTAL_AXIS, VERTICAL_AXIS, apply_dimension, swap_duplicate_axis};
use super::plan::{LessonPlan, extend_step_count};
use super::target::Ar1Covariance;
use super::{SCHEMAS, find_schema, gibbs};
use crate::url_state::{UrlState, ValidationError};

fn parse_url(path: &str) -> UrlState {
    UrlState::parse(&format!("#/sample/{path}"))
}

fn parse_plan(path: &str) -> Result<LessonPlan, Vec<ValidationError>> {
    let url = parse_url(path);
    find_schema(&url.route).unwrap().parse_plan(&url)
}

#[test]
fn every_schema_has_valid_defaults() {
    for schema in SCHEMAS {
        let plan = schema.parse_plan(&UrlState::from_route(schema.route)).unwrap();
        assert!(LessonRun::new(&plan.config, plan.axes).is_ok(), "{}", schema.route);
        assert!(!plan.autostart);
    }
}

#[test]
fn autostart_requires_step_count_and_no_pause() {
    assert!(parse_plan("gibbs?n=5&mu=1,2,3").unwrap().autostart);
    assert!(!parse_plan("metropolis?n=5&paused=1&cov=1,0,0,0,1,0,0,0,1").unwrap().autostart);
}

#[test]
fn validation_error_names_the_invalid_setting() {
    for (path, expected_name) in [
        ("uniform?min=2&max=2", "max"),
        ("uniform?min=NaN", "min"),
        ("uniform?n=0", "n"),
        ("gaussian?sigma=0", "sigma"),
        ("gaussian?mu=1e30", "sigma"),
        ("gaussian?method=ziggurat", "method"),
        ("gaussian-2d?mu=1,2,3", "mu"),
        ("gaussian-2d?cov=1,0.5,0.4,1", "cov"),
        ("gaussian-2d?cov=1,2,2,1", "cov"),
        ("stevens?weights=1,-2,3&size=1", "weights"),
        ("stevens?weights=1,0,3&size=3", "size"),
        ("stevens?shape=flat", "shape"),
        ("stevens?items=0", "items"),
        ("gibbs?n=0", "n"),
        ("gibbs?mu=1", "mu"),
        ("gibbs?mu=0,0,0&cov=1,0,0,1", "cov"),
        ("gibbs?start=1,2,3", "start"),
        ("gibbs?across=3", "across"),
        ("gibbs?across=1&up=1", "up"),
        ("gibbs?n=10&burn-in=10", "burn-in"),
        ("metropolis?step=-1", "step"),
        ("islands?populations=1,0,1", "populations"),
    ] {
        let names: Vec<_> = parse_plan(path).unwrap_err().iter().map(|error| error.name).collect();
        assert_eq!(names, [expected_name], "{path}");
    }
}

#[test]
fn display_settings_leave_config_unchanged() {
    for (path, edited_path) in [
        ("gibbs?mu=0,0,0", "gibbs?mu=0,0,0&across=3&pace=4&n=50"),
        ("stevens", "stevens?stage=sorted"),
    ] {
        let plan = parse_plan(path).unwrap();
        let edited_plan = parse_plan(edited_path).unwrap();
        assert_ne!(edited_plan, plan);
        assert_eq!(edited_plan.config, plan.config);
    }
}

#[test]
fn chain_defaults_follow_the_dimension_of_the_mean() {
    let url = gibbs::SCHEMA.apply_defaults(&parse_url("gibbs?mu=1,2,3&across=2"));
    assert_eq!(url.get("cov"), Some("1,0.8,0.64,0.8,1,0.8,0.64,0.8,1"));
    assert_eq!(url.get("start"), Some("-2,5,0"));
    assert_eq!(url.get("up"), Some("1"));
}

#[test]
fn explicit_weights_override_the_preset() {
    let plan = parse_plan("stevens?shape=zipf&items=9&weights=3,1&size=1").unwrap();
    std::assert_matches!(
        plan.config.experiment,
        ExperimentConfig::Weighted(WeightedConfig { weights, .. }) if weights == [3.0, 1.0]
    );
}

#[test]
fn changing_the_correlation_preserves_variances() {
    let mut covariance = Ar1Covariance::from_url(&parse_url("gibbs?mu=0,0&cov=4,1.2,1.2,1"));
    assert_eq!(covariance.correlation, 0.6);
    covariance.correlation = -0.25;
    assert_eq!(covariance.to_url_value(), "4,-0.5,-0.5,1");
}

#[test]
fn apply_dimension_resets_dependent_settings() {
    let url = parse_url("gibbs?mu=1,2&cov=1,0,0,1&start=5,5&across=2&n=9&dimensions=3");
    assert_eq!(apply_dimension(&url), parse_url("gibbs?mu=0,0,0&n=9"));
}

#[test]
fn selecting_the_other_axis_coordinate_swaps_axes() {
    let previous_url = gibbs::SCHEMA.apply_defaults(&parse_url("gibbs?mu=0,0,0"));
    for (path, expected_path) in
        [("gibbs?across=2", "gibbs?across=2&up=1"), ("gibbs?across=3", "gibbs?across=3")]
    {
        let url =
            swap_duplicate_axis(&parse_url(path), &previous_url, &HORIZONTAL_AXIS, &VERTICAL_AXIS);
        assert_eq!(url, parse_url(expected_path));
    }
}

#[test]
fn extend_step_count_is_capped() {
    assert_eq!(extend_step_count(500), 5000);
    assert_eq!(extend_step_count(500_000_000), 1_000_000_000);
}

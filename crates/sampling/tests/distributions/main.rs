//! Tests every sampler against its exact distribution. `goodness_of_fit` is the shared harness, and
//! `incorrect_samplers` verifies that it detects common implementation errors.

mod chains;
mod continuous;
mod discrete;
mod extreme_draws;
mod fixtures;
mod goodness_of_fit;
mod incorrect_samplers;

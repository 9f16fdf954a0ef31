//! Perplexity, estimates, topic quality, prior learning and the computations behind the views, each
//! tested against a direct computation or a synthetic corpus.

mod fixture;
mod held_out;
mod priors;
mod topics;
mod views;

//! Tests of `app_state::update`, against simulated workers, storage and address bar.

mod autosave;
mod chain;
mod invariants;
mod lesson;
mod random_walk;
mod responses;
mod resume;
mod simulator;
mod storage;
mod topics;
mod workers;

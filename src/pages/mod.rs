//! A module for each page.

pub mod about;
mod form;
pub mod lecture;
pub mod lessons;
pub mod topics;

//! The frequencies of complete assignments match the enumerated posterior.

mod basic_lda;
mod fixture;
mod models;
mod posterior;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

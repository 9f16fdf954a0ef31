//! The page's entry point.

fn main() {
    gibbs_lab::start_app();
}

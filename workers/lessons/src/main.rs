//! The lessons worker. It runs one lesson, and exports any lesson's draws as CSV.

mod routes;

fn main() {
    worker_runtime::serve_requests(routes::build_router());
}

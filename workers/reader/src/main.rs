//! The reader worker, which converts files to one collection. The page discards it after an import.

mod routes;

fn main() {
    worker_runtime::serve_requests(routes::create_router());
}

//! The topics worker's entry point.

fn main() {
    worker_runtime::serve_requests(topics_worker::build_router(engine::Engine::default()));
}

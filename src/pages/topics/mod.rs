//! The Topics page: text goes in, and a topic model converges.

mod baseline;
mod convergence;
mod export_menu;
mod home;
mod hooks;
mod input_picker;
mod loading;
mod models;
mod navigation;
mod notices;
mod page;
mod settings;
mod stored_runs;
mod tabs;
mod widgets;
mod word_bar;
mod workspace;

pub use input_picker::FileReceiver;
pub use page::TopicsPage;

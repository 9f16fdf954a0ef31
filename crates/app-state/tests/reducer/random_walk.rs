//! A seeded random walk over all events. The simulator checks the invariants after each one.

use std::collections::BTreeSet;
use std::rc::Rc;

use app_state::Event;
use app_state::error::StorageError;
use app_state::lesson_session::LessonEvent;
use app_state::playback::{PlaybackCommand, RunState};
use app_state::selection::Navigation;
use app_state::session::{SessionEvent, SessionId};
use app_state::topics::{Input, StorageEvent, TopicsEvent, WordEdit};
use app_state::tuning::TuningEvent;
use protocol::reader::InputFile;
use protocol::topics::evaluation::Trial;
use protocol::topics::{CorpusSize, ExportFormat};
use protocol::{Blob, Progress};
use sampling::{Generator, UniformSource};
use strum::VariantNames;

use crate::chain::build_rejection;
use crate::responses::EMPTY_FILE;
use crate::simulator::Simulator;

const WALK_COUNT: u64 = 150;
const ACTIONS_PER_WALK: usize = 150;

const COMMANDS: [PlaybackCommand; 5] = [
    PlaybackCommand::Play,
    PlaybackCommand::Pause,
    PlaybackCommand::Step,
    PlaybackCommand::Restart,
    PlaybackCommand::Extend,
];

const URLS: [&str; 9] = [
    "topics?sweeps=30",
    "topics?example=sonnets&sweeps=30",
    "topics?example=sonnets&sweeps=30&pace=full&present=1",
    "topics?example=bars&sweeps=12&paused=1",
    "sample/uniform?n=20",
    "sample/gaussian?n=20&paused=1",
    "sample/gaussian?n=0",
    "about",
    "unknown",
];

/// Valid, invalid and rejected values.
const SETTINGS: [(&str, &[&str]); 12] = [
    ("model", &["lda", "uncollapsed"]),
    ("k", &["2", "5", "40", "0"]),
    ("pace", &["frame", "full", "15"]),
    ("min-count", &["1", "3", "9999"]),
    ("example", &["sonnets", "bars"]),
    ("tab", &["topics", "words", "inside"]),
    ("split", &["lines", "paragraphs"]),
    ("seed", &["1", "2"]),
    ("seed-words", &["rose;thorn", ""]),
    ("sweeps", &["0", "8", "30"]),
    ("paused", &["0", "1"]),
    ("n", &["5", "40"]),
];

struct RandomWalk {
    simulator: Simulator,
    generator: Generator,
}

impl RandomWalk {
    fn choose_item<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.generator.draw_index(items.len() as u32) as usize].clone()
    }

    fn perform_action(&mut self) {
        match self.generator.draw_index(40) {
            0..12 => drop(self.simulator.complete_effects()),
            12..15 => self.simulator.complete_all_effects(),
            15..19 => {
                let seconds = self.choose_item(&[0.016, 0.3, 3.0, 31.0]);
                self.simulator.advance_time(seconds);
            }
            19..21 => {
                let url = self.choose_item(&URLS);
                self.simulator.navigate_to(url);
            }
            21..26 => {
                let (name, values) = self.choose_item(&SETTINGS);
                let value = self.choose_item(values);
                self.simulator.edit_setting(name, value);
            }
            26 => {
                let path = self.choose_item(&["a.txt", "b.txt", EMPTY_FILE]);
                self.simulator.open_file(path);
            }
            27..29 => {
                let command = self.choose_item(&COMMANDS);
                self.simulator.send_command(command);
            }
            29 => {
                let command = self.choose_item(&COMMANDS);
                self.simulator.send_event(LessonEvent::Playback(command));
            }
            30..37 => {
                let event = self.generate_topics_event();
                self.simulator.send_event(event);
            }
            37..39 => self.perform_storage_action(),
            _ => self.perform_browser_action(),
        }
    }

    fn generate_topics_event(&mut self) -> TopicsEvent {
        let index = self.generator.draw_index(2);
        match self.generator.draw_index(21) {
            0 => TopicsEvent::CancelLoad,
            1 => TopicsEvent::Navigate(Navigation::default().with_token(index, 3)),
            2..4 => {
                let name = self.choose_item(&["Love", "Time", ""]).to_owned();
                TopicsEvent::RenameTopic { topic: index, name }
            }
            4 => TopicsEvent::StepToken { document: index, position: 7 },
            5..7 => {
                let word = self.choose_item(&["rose", "thorn"]).to_owned();
                TopicsEvent::SelectWord { word, is_removed: false, topic: Some(index) }
            }
            7..9 => {
                let edits = [WordEdit::Stop, WordEdit::Keep, WordEdit::Pin(index), WordEdit::Unpin];
                TopicsEvent::EditWord(self.choose_item(&edits))
            }
            9 => TopicsEvent::UndoWordEdit,
            10 => TopicsEvent::DeselectWord,
            11 => TopicsEvent::ImportStopWords(Blob::from_bytes(Vec::new())),
            12 => TopicsEvent::Export { format: ExportFormat::TopWords, file_name: String::new() },
            13 => TopicsEvent::DownloadRun,
            14 => TopicsEvent::ReportError(build_rejection().into()),
            15 => TopicsEvent::DismissError,
            16 => {
                let session = SessionId(self.generator.draw_index(4));
                let progress = Progress { fraction: 0.5, ..Progress::default() };
                TopicsEvent::Session(SessionEvent::ProgressReported { session, progress })
            }
            17 => TopicsEvent::SetInferenceText("typed".to_owned()),
            18 => {
                let contents = Blob::from_bytes(Vec::new());
                TopicsEvent::ImportInferenceText(vec![InputFile {
                    path: "new.txt".to_owned(),
                    contents,
                }])
            }
            _ => TopicsEvent::Tuning(self.generate_tuning_event()),
        }
    }

    fn generate_tuning_event(&mut self) -> TuningEvent {
        let Some(session) = self.simulator.state.topics.session() else {
            return TuningEvent::StopJob;
        };
        let config = session.config.settings.run_config.clone();
        let trials = vec![Trial { config, sweep_count: 5, is_traced: false }];
        let corpus_size = CorpusSize { token_count: 100, ..CorpusSize::default() };
        self.choose_item(&[
            TuningEvent::StartJob { trials: trials.clone().into(), corpus_size, worker_count: 2 },
            TuningEvent::RequestBaseline { trials, corpus_size },
            TuningEvent::StopJob,
        ])
    }

    fn perform_storage_action(&mut self) {
        let runs = self.simulator.storage.runs.clone();
        let event: Event = match self.generator.draw_index(5) {
            0 | 1 if !runs.is_empty() => {
                TopicsEvent::OpenInput(Input::Stored(Rc::new(self.choose_item(&runs)))).into()
            }
            2 if !runs.is_empty() => {
                StorageEvent::DeleteRun { id: self.choose_item(&runs).record.id }.into()
            }
            3 => StorageEvent::DismissPreviousRun.into(),
            _ => StorageEvent::ListRuns.into(),
        };
        self.simulator.send_event(event);
    }

    fn perform_browser_action(&mut self) {
        let flag = self.choose_item(&[false, true]);
        match self.generator.draw_index(5) {
            0 => self.simulator.send_event(Event::VisibilityChanged { is_hidden: flag }),
            1 => {
                self.simulator.storage.error = self.choose_item(&[
                    None,
                    None,
                    Some(StorageError::Disabled),
                    Some(StorageError::RequestFailed),
                ])
            }
            2 => self.simulator.reload_page(),
            3 => self.simulator.send_event(Event::GenerateSeed),
            _ => self.simulator.crash_workers(),
        }
    }
}

/// After any history, a new URL must give that URL's results, and they must be stored.
fn assert_recovery(simulator: &mut Simulator) {
    simulator.storage.error = None;
    simulator.run_until_idle();
    assert!(!simulator.state.topics.machine.state().is_pending());
    assert!(!simulator.state.lesson.machine.state().is_pending());

    simulator.navigate_to("topics?example=sotu&k=7&seed=9&sweeps=21&pace=full");
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Done);
    assert_eq!(simulator.sweep_count(), 21);
    assert_eq!(simulator.session().topic_count(), 7);
    assert_eq!(simulator.state.topics.error, None);
    assert!(simulator.storage.list_sweep_counts().contains(&21));
}

#[test]
fn random_events_preserve_the_invariants() {
    let mut event_names = BTreeSet::new();
    for seed in 0..WALK_COUNT {
        println!("seed {seed}");
        let simulator = Simulator::new("topics?example=sonnets&seed=1&sweeps=30");
        let mut walk = RandomWalk { simulator, generator: Generator::new(seed, 0) };
        (0..ACTIONS_PER_WALK).for_each(|_| walk.perform_action());
        assert_recovery(&mut walk.simulator);
        event_names.append(&mut walk.simulator.event_names);
    }
    let expected = [
        Event::VARIANTS,
        TopicsEvent::VARIANTS,
        StorageEvent::VARIANTS,
        LessonEvent::VARIANTS,
        SessionEvent::<()>::VARIANTS,
    ];
    for name in expected.concat() {
        assert!(event_names.contains(name), "no walk generated the event {name}");
    }
}

//! Icons, drawn as strokes on a 24 × 24 grid.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Logo,
    Close,
    Dice,
    Download,
    Lock,
    Moon,
    Open,
    Pause,
    Image,
    Play,
    Restart,
    Settings,
    Step,
    Sun,
    Upload,
}

impl Icon {
    pub fn to_html(self) -> Html {
        let filled = matches!(self, Self::Play | Self::Pause | Self::Step).then_some("filled");
        html! {
            <svg class={classes!("icon", filled)} viewBox="0 0 24 24" aria-hidden="true">
                <path d={self.path_data()} />
            </svg>
        }
    }

    fn path_data(self) -> &'static str {
        match self {
            Self::Logo => "M3 21h6v-8h7V7h5V3",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Dice => "M4 4h16v16H4zM8.5 8.5h.1M15.5 15.5h.1M12 12h.1",
            Self::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
            Self::Lock => "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
            Self::Moon => "M19.5 14.5A8 8 0 1 1 9.5 4.5a7.1 7.1 0 0 0 10 10z",
            Self::Open => "M3.5 6h6l2 2.5h9V19h-17z",
            Self::Pause => "M7 6h3v12H7zM14 6h3v12h-3z",
            Self::Image => "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17",
            Self::Play => "M8 5.5v13L18.5 12z",
            Self::Restart => "M5 13a7.2 7.2 0 1 0 2-6L4.5 9.5M4.5 4.5v5h5",
            Self::Settings => "M4 8h16M4 16h16M9 5v6M15 13v6",
            Self::Step => "M6 6.5v11l8-5.5zM18 6v12",
            Self::Sun => {
                "M12 8.5a3.5 3.5 0 1 0 .01 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7\
                 M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4"
            }
            Self::Upload => "M12 16V5M7 9.5l5-5 5 5M4 15v5h16v-5",
        }
    }
}

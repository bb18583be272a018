use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Back,
    Camera,
    Check,
    Close,
    Copy,
    End,
    Erase,
    Grids,
    Menu,
    Pause,
    Play,
    Redo,
    Skip,
    Start,
    Undo,
}

impl Icon {
    fn outline(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Camera => "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6z",
            Self::Check => "M5 13l4 4L19 7",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::End => "M7 5l7 7-7 7M18 5v14",
            Self::Erase => "M9 19l-5-5L14 4l7 7-8 8zM8.5 9.5l7 7M9 19h11",
            Self::Grids => "M8 8h12v12H8zM14 8v12M8 14h12M4 16V4h12",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Pause => "M9 5v14M15 5v14",
            Self::Play => "M8 5v14l11-7z",
            Self::Redo => "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h3",
            Self::Skip => "M5 5l7 7-7 7M13 5l7 7-7 7",
            Self::Start => "M17 5l-7 7 7 7M6 5v14",
            Self::Undo => "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3",
        }
    }
}

/// An icon, drawn. Screen readers pass over it, so words must stand beside it.
#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.outline() />
        </svg>
    }
}

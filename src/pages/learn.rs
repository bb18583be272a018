use leptos::prelude::*;
use ninefold_grid::CellSet;

use crate::{
    features::{lessons, navigation, notices, playback},
    store::use_feature,
};

/// A lesson or its practice, with the list of lessons in the puzzle card's place.
#[component]
pub fn LearnPage() -> impl IntoView {
    let lessons = use_feature::<lessons::Lessons>();
    let scene = lessons
        .select(|lessons, model| playback::scene(model).unwrap_or_else(|| lessons.scene(model)));
    let caption = lessons.select(lessons::Lessons::caption);
    let class = lessons.select(|lessons, _| match lessons.awaits_answer() {
        true => "studying editing helping",
        false => "studying walking",
    });
    let (spotlight, set_spotlight) = signal(CellSet::EMPTY);
    view! {
        <main class=class>
            <div class="puzzle-column">
                <navigation::BackToPuzzle />
                <lessons::Contents>
                    <notices::Problem />
                </lessons::Contents>
            </div>
            <div class="board-column">
                <h2 class="column-title">"2 · Board"</h2>
                <lessons::LessonBoard scene spotlight />
                <lessons::LessonBar />
            </div>
            <playback::StepsColumn caption scene spotlight=set_spotlight>
                <lessons::RetryButton />
            </playback::StepsColumn>
        </main>
    }
}

use leptos::{either::Either, prelude::*};

use crate::{
    features::{compare, import, navigation::LabButton, notices, watch},
    route::LabPart,
    store::use_store,
};

#[component]
pub fn LabPage() -> impl IntoView {
    let is_watching = use_store().select(|model| model.experiment().part == LabPart::Watch);
    let part = move || match is_watching.get() {
        true => Either::Left(view! { <watch::Race /> }),
        false => Either::Right(view! {
            <compare::CompareCard>
                <import::FilePicker>
                    <import::OpenButton label="Open a file" />
                </import::FilePicker>
            </compare::CompareCard>
        }),
    };
    view! {
        <main class="lab" class:comparing=move || !is_watching.get() tabindex="-1">
            <div class="lab-body">
                <div class="lab-top">
                    <nav aria-label="Parts of the Lab">
                        <LabButton label="Watch" part=LabPart::Watch />
                        <LabButton label="Compare" part=LabPart::Compare />
                    </nav>
                    <Show when=move || is_watching.get()>
                        <watch::SetUp />
                    </Show>
                </div>
                <notices::Problem />
                {part}
            </div>
            <Show when=move || is_watching.get()>
                <watch::Controls />
            </Show>
        </main>
    }
}

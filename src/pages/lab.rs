use leptos::prelude::*;

use crate::features::{compare, import, navigation, notices, watch};

#[component]
pub fn LabPage() -> impl IntoView {
    view! {
        <main class="lab">
            <navigation::BackToPuzzle />
            <notices::Problem />
            <watch::WatchCard />
            <compare::CompareCard>
                <import::FilePicker>
                    <import::OpenButton label="Open a file" />
                </import::FilePicker>
            </compare::CompareCard>
        </main>
    }
}

use leptos::prelude::*;

use crate::features::{compare, import, notices, watch};

#[component]
pub fn LabPage() -> impl IntoView {
    view! {
        <main class="lab" tabindex="-1">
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

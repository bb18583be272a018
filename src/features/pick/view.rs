use leptos::prelude::*;
use ninefold_step::{FAMOUS, Level};

use super::state::{Action, Picker, Source};
use crate::{
    components::{Button, Select},
    platform::random_seed,
    store::use_feature,
};

/// The button, and the menu of where it picks from.
#[component]
pub fn PickOne() -> impl IntoView {
    let picker = use_feature::<Picker>();
    let levels = Level::ALL.map(|level| (Source::Level(level), level.name().to_owned()));
    let famous =
        FAMOUS.iter().map(|one| (Source::Famous(one), format!("{}, by {}", one.name, one.maker)));
    view! {
        <div class="pick">
            <PickButton label="Pick one" />
            <Select
                label="Level"
                options=levels.into_iter().chain(famous).collect()
                value=picker.select(Picker::source)
                on_change=move |source| picker.send(Action::SetSource(source))
            />
        </div>
    }
}

#[component]
pub fn PickButton(label: &'static str) -> impl IntoView {
    let picker = use_feature::<Picker>();
    let pick = move || picker.send(Action::Pick { seed: random_seed() });
    view! { <Button label is_once=true on_press=pick /> }
}

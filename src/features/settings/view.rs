use leptos::prelude::*;
use ninefold_step::catalogue::{Family, Technique};

use super::state::{Action, SettingsEditor, families, members};
use crate::{
    components::{Button, Field, Look, Switch},
    model::{Notation, Theme},
    store::use_feature,
};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let settings = use_feature::<SettingsEditor>();
    view! {
        <Field
            label="Theme"
            options=Theme::ALL.map(|theme| (theme, theme.name().into())).into()
            value=settings.select(|_, model| model.settings().theme)
            on_change=move |theme| settings.send(Action::Theme(theme))
        />
        <Field
            label="Cell names"
            options=Notation::ALL.map(|notation| (notation, notation.name().into())).into()
            value=settings.select(|_, model| model.settings().notation)
            on_change=move |notation| settings.send(Action::Notation(notation))
        />
        <Field
            label="Auto marks"
            options=vec![(false, "Off".into()), (true, "On".into())]
            value=settings.select(|_, model| model.settings().automatic_marks)
            on_change=move |automatic| settings.send(Action::AutomaticMarks(automatic))
        />
        <Field
            label="Timer"
            options=vec![(false, "Off".into()), (true, "On".into())]
            value=settings.select(|_, model| model.settings().timer)
            on_change=move |is_on| settings.send(Action::Timer(is_on))
        />
        <Field
            label="Steps shown"
            options=vec![(false, "Only those needed".into()), (true, "Unabridged".into())]
            value=settings.select(|_, model| model.settings().choices.unabridged)
            on_change=move |unabridged| settings.send(Action::Unabridged(unabridged))
        />
        <h3>"Techniques"</h3>
        <p class="remark">"With too many off, backtracking takes over, and is labelled as such."</p>
        {families().into_iter().map(|family| view! { <FamilySwitch family /> }).collect_view()}
    }
}

/// The way to the expert's tools, which stay on for those who use them.
#[component]
pub fn WorkbenchButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    let settings = use_feature::<SettingsEditor>();
    let is_on = settings.select(|_, model| model.has_workbench());
    view! {
        <Button
            label="Workbench"
            look=Look::Quiet
            class
            is_once=true
            on_press=settings.sender(Action::ToggleWorkbench)
            attr:aria-expanded=move || is_on.get().to_string()
        />
    }
}

#[component]
fn FamilySwitch(family: Family) -> impl IntoView {
    let settings = use_feature::<SettingsEditor>();
    let is_any_on = settings
        .select(move |_, model| members(family).any(|one| model.settings().choices.uses(one)));
    view! {
        <div class="family">
            <Switch
                label=family.name()
                is_on=is_any_on
                on_change=move |is_on| settings.send(Action::Family(family, is_on))
            />
            <details>
                <summary aria-label=format!("Choose among {}", family.name())>"Choose"</summary>
                {members(family).map(|technique| view! { <TechniqueSwitch technique /> }).collect_view()}
            </details>
        </div>
    }
}

#[component]
fn TechniqueSwitch(technique: &'static Technique) -> impl IntoView {
    let settings = use_feature::<SettingsEditor>();
    view! {
        <Switch
            label=technique.name
            is_on=settings.select(|_, model| model.settings().choices.uses(technique))
            on_change=move |is_on| settings.send(Action::Technique(technique, is_on))
        />
    }
}

/// Keeps the page in the chosen theme.
#[component]
pub fn FollowTheme() -> impl IntoView {
    let theme = use_feature::<SettingsEditor>().select(|_, model| model.settings().theme);
    Effect::new(move || {
        let name = theme.get().name().to_ascii_lowercase();
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", &name);
        }
        // The browser's own bars take the colour of the first tag whose `media` holds.
        for scheme in ["light", "dark"] {
            let media = match theme.get() {
                Theme::System => &format!("(prefers-color-scheme: {scheme})"),
                _ if name == scheme => "all",
                _ => "not all",
            };
            if let Some(tag) = document().get_element_by_id(&format!("{scheme}-colour")) {
                _ = tag.set_attribute("media", media);
            }
        }
    });
}

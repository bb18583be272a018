use leptos::prelude::*;

use crate::{model::ShortcutGroup, store::use_store};

#[component]
pub fn ShortcutList() -> impl IntoView {
    view! {
        <Group title="Editing" group=ShortcutGroup::Editing />
        <Group title="Steps" group=ShortcutGroup::Steps />
        <Group title="With the workbench open" group=ShortcutGroup::Workbench />
        <Group title="In practice" group=ShortcutGroup::Practice />
        <Group title="In the Lab" group=ShortcutGroup::Lab />
    }
}

#[component]
fn Group(title: &'static str, group: ShortcutGroup) -> impl IntoView {
    let shortcuts = use_store().shortcuts().into_iter().filter(|shortcut| shortcut.group == group);
    let lines = shortcuts.map(|shortcut| {
        view! {
            <dt><kbd>{shortcut.keys}</kbd></dt>
            <dd>{shortcut.does}</dd>
        }
    });
    view! {
        <h3>{title}</h3>
        <dl class="shortcuts">{lines.collect_view()}</dl>
    }
}

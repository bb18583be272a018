use leptos::prelude::*;

use super::icon::{Glyph, Icon};

#[derive(Clone, Copy, Default)]
pub enum Look {
    #[default]
    Plain,
    /// The one that the user is most likely to want.
    Main,
    Quiet,
    /// Quiet, in the accent colour.
    Link,
    Chip,
}

/// When the words beside an icon are seen. They are the button's name in any case.
#[derive(Clone, Copy, Default)]
pub enum Label {
    #[default]
    Always,
    OnWideScreens,
    Never,
}

#[component]
pub fn Button(
    #[prop(into)] label: Oco<'static, str>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] show_label: Label,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    /// A second press would do something else, so a double tap counts as one.
    #[prop(optional)]
    is_once: bool,
    /// For a layout to know it by.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let look = match look {
        Look::Plain => "",
        Look::Main => "main",
        Look::Quiet => "quiet",
        Look::Link => "quiet accent",
        Look::Chip => "chip",
    };
    let show_label = match show_label {
        Label::Always => "",
        Label::OnWideScreens => "compact",
        Label::Never => "bare",
    };
    let tooltip = icon.map(|_| label.clone());
    // `disabled` would drop the keyboard's focus when, say, the last undo is used.
    view! {
        <button
            type="button"
            class=format!("button {look} {show_label} {class}")
            title=tooltip
            data-once=is_once
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            aria-disabled=enabled.map(|enabled| move || (!enabled.get()).then_some("true"))
            on:click=move |_| {
                if enabled.is_none_or(|enabled| enabled.get_untracked()) {
                    on_press.run(());
                }
            }
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span class="label">{label}</span>
        </button>
    }
}

#[component]
pub fn CloseButton(label: &'static str, on_press: Callback<()>) -> impl IntoView {
    view! { <Button label icon=Icon::Close look=Look::Quiet show_label=Label::Never on_press /> }
}

/// Autoplay, or Pause while something plays. Only its props change, so it keeps the focus.
#[component]
pub fn AutoplayButton(
    is_playing: Memo<bool>,
    #[prop(optional)] look: Look,
    show_label: Label,
    on_press: Callback<()>,
) -> impl IntoView {
    move || {
        let (label, icon) =
            if is_playing.get() { ("Pause", Icon::Pause) } else { ("Autoplay", Icon::Play) };
        view! { <Button label icon look show_label on_press /> }
    }
}

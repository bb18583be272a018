use leptos::prelude::*;

use super::{header::Menu, sharing::ShareDialog};
use crate::{
    features::{games, import, navigation, notices, scan, settings, shortcuts},
    model::Dialog,
};

#[component]
pub fn Dialogs() -> impl IntoView {
    view! { <navigation::DialogHost contents /> }
}

fn contents(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Menu => view! { <Menu /> }.into_any(),
        Dialog::MyPuzzles => view! {
            <notices::Problem within=Dialog::MyPuzzles />
            <games::GameBrowser>
                <import::FilePicker>
                    <import::OpenButton label="Import" />
                </import::FilePicker>
            </games::GameBrowser>
        }
        .into_any(),
        Dialog::Scan | Dialog::Corners => view! {
            <scan::ScanCheck>
                <import::FilePicker>
                    <import::OpenButton label="Another picture" kinds=import::PICTURES />
                </import::FilePicker>
            </scan::ScanCheck>
        }
        .into_any(),
        Dialog::Settings => view! { <settings::SettingsForm /> }.into_any(),
        Dialog::Share => view! { <ShareDialog /> }.into_any(),
        Dialog::Shortcuts => view! { <shortcuts::ShortcutList /> }.into_any(),
    }
}

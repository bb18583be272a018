//! The expert's tools. A wide screen shows them all; a small one has a row for the pad's mode.

use leptos::prelude::*;

use crate::{
    features::{chain, editor, filters, own_path, settings, what_if},
    store::use_store,
};

#[component]
pub fn Workbench() -> impl IntoView {
    let store = use_store();
    let is_on = store.select(|model| model.has_workbench());
    let mode =
        store.select(|model| if model.game().is_won() { "won" } else { model.input_mode.id() });
    view! {
        <div class="workbench" class:card=is_on data-tools=mode>
            <settings::WorkbenchButton class="wide-only" />
            <Show when=move || is_on.get()>
                <div class="tool-group entry">
                    <editor::EntrySwitches />
                </div>
                <div class="tool-group for-digits">
                    <chain::ChainButton class:for-chains=true />
                    <what_if::WhatIfButton />
                    <own_path::PathButton class:for-won=true />
                </div>
                <p class="tool-group for-corner remark">"Corner marks are always notes."</p>
                <div class="tool-group for-marks">
                    <p class="remark wide-only">"Centre marks are"</p>
                    <editor::RuleSwitch />
                </div>
                <div class="tool-group for-colours">
                    <editor::Palette />
                </div>
                <div class="wide-only">
                    <p class="remark">"Filter"</p>
                    <filters::FilterDigits />
                </div>
                <div class="tool-group for-filter">
                    <filters::FilterSwitches />
                </div>
            </Show>
        </div>
    }
}

use gloo_file::{Blob, ObjectUrl};
use leptos::{prelude::*, task::spawn_local};

use super::{
    picture::{FileKind, Picture, PictureSvg, words},
    state::{Action, Share},
    view::TitleField,
};
use crate::{
    components::{Field, ParcelBar, Switch, WithPreview},
    model::{Caption, Scene},
    platform::{
        drawing,
        parcel::{Content, Parcel},
    },
    store::use_feature,
};

/// The scene and the caption are those of the page behind the dialog.
#[component]
pub fn PictureTab(scene: Memo<Scene>, caption: Memo<Caption>) -> impl IntoView {
    let share = use_feature::<Share>();
    let kind = share.select(|share, _| share.picture().kind);
    let picture = share
        .select(move |share, model| share.picture().picture(&scene.read(), &caption.read(), model));
    let can_have_words = share.select(move |_, model| words(&caption.read(), model).is_some());
    let files = RwSignal::new_local(None::<Files>);
    Effect::new(move || draw(picture.get(), files));
    let parcel = Signal::derive_local(move || files.read().as_ref()?.parcel(kind.get()));
    let remark = move || match files.read().as_ref().map(|files| (&files.png, kind.get())) {
        Some((Some(None), FileKind::Png)) => {
            "This browser could not make a PNG. Try SVG.".to_owned()
        }
        _ => String::new(),
    };
    let address = move || files.read().as_ref().map(|files| files.address.to_string());
    view! {
        <WithPreview remark=Signal::derive(remark) preview=move || view! { <img src=address alt="The board as it stands" /> }>
            <Field
                label="Form"
                options=vec![(FileKind::Png, "PNG".into()), (FileKind::Svg, "SVG".into())]
                value=kind
                on_change=move |kind| share.send(Action::SetFileKind(kind))
            />
            <TitleField />
            <Show when=move || can_have_words.get()>
                <Switch
                    label="With the words"
                    is_on=share.select(|share, _| share.picture().has_words)
                    on_change=move |has_words| share.send(Action::SetHasWords(has_words))
                />
            </Show>
        </WithPreview>
        <ParcelBar parcel />
    }
}

struct Files {
    source: String,
    svg: Blob,
    /// Of the SVG, for the preview.
    address: ObjectUrl,
    /// It comes later, and may fail.
    png: Option<Option<Blob>>,
}

impl Files {
    fn parcel(&self, kind: FileKind) -> Option<Parcel> {
        let (file_name, content) = match kind {
            FileKind::Png => ("sudoku.png", Content::Png(self.png.clone()??)),
            FileKind::Svg => ("sudoku.svg", Content::Svg(self.svg.clone(), self.source.clone())),
        };
        Some(Parcel { file_name, content })
    }
}

/// Both are made before they are asked for, since a clipboard takes one only straight after a tap.
fn draw(picture: Picture, files: RwSignal<Option<Files>, LocalStorage>) {
    let Some(source) = drawing::svg_of(|| view! { <PictureSvg picture /> }) else { return };
    let svg = Blob::new_with_options(&*source, Some(drawing::SVG));
    files.set(Some(Files { source, svg: svg.clone(), address: svg.clone().into(), png: None }));
    spawn_local(async move {
        let png = drawing::png_of(&svg).await;
        files.try_update(|files| {
            // The picture may have changed meanwhile.
            if let Some(files) = files.as_mut().filter(|files| files.svg == svg) {
                files.png = Some(png);
            }
        });
    });
}

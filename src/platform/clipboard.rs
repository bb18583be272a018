use leptos::prelude::window;

/// Returns whether the browser took the text.
pub async fn write(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // A page that is not served securely has no clipboard.
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

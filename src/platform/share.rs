//! What another app has shared with this one. `public/service-worker.js` has kept it.

use gloo_net::http::Request;
use wasm_bindgen::JsCast;
use web_sys::File;

use super::updates::service_workers;

pub enum Share {
    File(File),
    Text(String),
}

/// A share is given once, so a reload does not bring it again.
pub async fn take() -> Option<Share> {
    service_workers()?.controller()?;
    let form = Request::get("share").send().await.ok()?.form_data().await.ok()?;
    if let Some(file) = form.get("file").dyn_into::<File>().ok().filter(|file| file.size() > 0.0) {
        return Some(Share::File(file));
    }
    // Apps differ in which field they fill. Beside a link, the text is only a message about it.
    let field = |name| form.get(name).as_string().filter(|text| !text.trim().is_empty());
    let link = field("url").filter(|url| url.contains(['#', '?']));
    link.or_else(|| ["text", "url", "title"].into_iter().find_map(field)).map(Share::Text)
}

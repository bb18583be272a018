//! The reader's side of `ninefold-protocol`, as the entry point that `public/reader-loader.js` calls.

use ninefold_protocol::{Request, decode, respond};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: Vec<u8>);
}

fn main() {}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<(), JsError> {
    let Some(Request::ReadFile(job)) = decode(request) else {
        return Err(JsError::new("the request is not for the reader"));
    };
    respond(&job, &mut post_message, |job, _| Ok(ninefold_files::list(&job.bytes)));
    Ok(())
}

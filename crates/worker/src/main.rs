//! The worker's entry points, which `public/worker-loader.js` calls.

use ninefold_engine::{Techniques, assess, search};
use ninefold_grid::{Grid, Position};
use ninefold_protocol::{Choices, Compare, Puzzles, Request, Solve, decode};
use ninefold_step::EXAMPLE;
use ninefold_worker::{Bank, serve};
use wasm_bindgen::prelude::*;

/// Smaller and quicker than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: Vec<u8>);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

fn main() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));

    // The browser compiles each function on first use; that should not count as solving time.
    if let Ok(puzzle) = EXAMPLE.parse::<Grid>() {
        let job = Solve { setup: puzzle.into(), choices: Choices::default() };
        serve(&job.into(), Bank(""), &now, &mut drop);
    }
}

/// Answers a request, with one message or more. Returns false if it must have the bank first.
#[wasm_bindgen]
pub fn answer(request: &[u8], bank: Option<String>) -> Result<bool, JsError> {
    let request: Request = decode(request).ok_or_else(|| JsError::new("the request is damaged"))?;
    if bank.is_none()
        && matches!(
            request,
            Request::Pick(_)
                | Request::Deal(_)
                | Request::Compare(Compare { puzzles: Puzzles::Bank { .. }, .. })
        )
    {
        return Ok(false);
    }
    let bank = Bank(bank.as_deref().unwrap_or_default());
    serve(&request, bank, &now, &mut post_message);
    Ok(true)
}

/// For tests and benchmarks: the solutions of each line of 81 cells, counted up to two.
#[wasm_bindgen]
pub fn count_solutions(lines: &str) -> Vec<u32> {
    lines.lines().flat_map(str::parse).map(|grid| search::count_grid(&grid, 2).count).collect()
}

/// For benchmarks: the steps in the paths of all the lines.
#[wasm_bindgen]
pub fn count_steps(lines: &str) -> usize {
    let positions = lines.lines().flat_map(str::parse::<Grid>).flat_map(Position::try_from);
    positions.map(|position| assess(&position).explain(&Techniques::default()).steps.len()).sum()
}

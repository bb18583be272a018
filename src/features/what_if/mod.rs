//! What if: the user supposes a digit, and follows it on a scratch layer. The game is left as it is.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::WhatIf;
pub use view::{WhatIfButton, WhatIfControls};

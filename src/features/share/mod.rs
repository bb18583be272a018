//! The Share dialog: a link, a picture or a post. Printing is a feature of its own.

mod link;
mod link_view;
mod picture;
mod picture_view;
mod post;
mod post_view;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use link_view::LinkTab;
pub use picture_view::PictureTab;
pub use post_view::PostTab;
pub use state::Share;
pub use view::{ShareTabs, TitleField};

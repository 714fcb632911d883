//! What the `yumyum` commands share. No module here is a command.

pub mod diagnosis;
#[cfg(unix)]
pub mod exam;
pub mod hand_file;
pub mod naming;
pub mod odds;
pub mod referee;
pub mod rows;
pub mod table_file;
pub mod typed_hand;

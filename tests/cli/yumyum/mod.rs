//! `yumyum` and its commands, but for `check`.

mod batch;
mod diff_player;
mod diff_table;
mod one_hand;
mod play_and_judge;
mod rule_name;
mod stats;
mod table_and_rules;
mod terminal;

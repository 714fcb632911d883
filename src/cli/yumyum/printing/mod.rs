//! Writes our answers as rows, and under the name that the course gives the yum-yum rule.

pub mod naming;
pub mod rows;

//! The unit in which the worth of kept tiles is added to a move's points.

use super::packed_rack::FULL_RACK;

/// Tenths of a point, in which sums are exact.
pub type Tenths = i32;

pub const POINT: Tenths = 10;

/// A number for each leave of a rack. Bit `n` of the index says that its `n`th tile is kept.
pub type ByLeave = [Tenths; 1 << FULL_RACK];

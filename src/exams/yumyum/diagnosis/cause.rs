//! The causes of failure that come from Yum-Yum's own rules.

use crate::marking::cause::Cause;

pub const ILLEGAL_PLAY: Cause = Cause::new(8, "illegal-play", "the rules do not allow the play");
pub const WRONG_SCORE: Cause = Cause::new(9, "wrong-score", "a legal play with the wrong score");
pub const NOT_BEST: Cause = Cause::new(10, "not-best", "another play scores more");
pub const TIE_BREAK: Cause =
    Cause::new(11, "tie-break", "the best score, but not the alphabetically first play");
pub const TRIPLE_ORDER: Cause =
    Cause::new(12, "triple-order", "the two triples in the other order");
pub const REJECTED_VALID: Cause = Cause::new(13, "rejected-valid", "called a good hand invalid");
pub const ACCEPTED_INVALID: Cause =
    Cause::new(14, "accepted-invalid", "answered input that is not a hand");

pub const LOGIC: [Cause; 7] = [
    ILLEGAL_PLAY,
    WRONG_SCORE,
    NOT_BEST,
    TIE_BREAK,
    TRIPLE_ORDER,
    REJECTED_VALID,
    ACCEPTED_INVALID,
];

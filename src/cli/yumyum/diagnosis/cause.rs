//! The kinds of fault, by the names that reports use.

/// Why an answer is not right. Reports list causes in this order: process, format, logic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "`meaning` describes each variant")]
pub enum Cause {
    Crash,
    Timeout,
    OutputFlood,
    NoOutput,
    ExtraText,
    LineEnding,
    Spacing,
    Malformed,
    IllegalPlay,
    WrongScore,
    NotBest,
    TieBreak,
    TripleOrder,
    RejectedValid,
    AcceptedInvalid,
}

impl Cause {
    /// Every cause, in order.
    pub const ALL: [Self; 15] = [
        Self::Crash,
        Self::Timeout,
        Self::OutputFlood,
        Self::NoOutput,
        Self::ExtraText,
        Self::LineEnding,
        Self::Spacing,
        Self::Malformed,
        Self::IllegalPlay,
        Self::WrongScore,
        Self::NotBest,
        Self::TieBreak,
        Self::TripleOrder,
        Self::RejectedValid,
        Self::AcceptedInvalid,
    ];

    /// The name in reports. Scripts rely on it.
    pub const fn name(self) -> &'static str {
        self.wording().0
    }

    /// What the name means, in a few words.
    pub const fn meaning(self) -> &'static str {
        self.wording().1
    }

    const fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Crash => ("crash", "killed by a signal"),
            Self::Timeout => ("timeout", "did not end in time"),
            Self::OutputFlood => ("output-flood", "printed over 64 KiB"),
            Self::NoOutput => ("no-output", "no answer at all"),
            Self::ExtraText => ("extra-text", "more than the one answer"),
            Self::LineEnding => ("line-ending", "the line must end in a single \\n"),
            Self::Spacing => ("spacing", "spaces missing or added"),
            Self::Malformed => ("malformed", "not in the exact format"),
            Self::IllegalPlay => ("illegal-play", "the rules do not allow the play"),
            Self::WrongScore => ("wrong-score", "a legal play with the wrong score"),
            Self::NotBest => ("not-best", "another play scores more"),
            Self::TieBreak => {
                ("tie-break", "the best score, but not the alphabetically first play")
            }
            Self::TripleOrder => ("triple-order", "the two triples in the lower-scoring order"),
            Self::RejectedValid => ("rejected-valid", "called a good hand invalid"),
            Self::AcceptedInvalid => ("accepted-invalid", "answered input that is not a hand"),
        }
    }
}

//! What is kept of one run.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    time::Duration,
};

use super::{
    Exam, Judgement, crash,
    process::{Ending, Run},
};
use crate::{
    cli::cause::{self, CRASH, Cause, Fault, OUTPUT_FLOOD, TIMEOUT},
    text::SHOWN_BYTES,
};

/// How much is shown of what comes before an answer that is far into the output.
const CONTEXT: usize = 20;

/// The verdict on one case. It is small, whatever the program printed.
pub struct Outcome {
    /// None if the case passed.
    pub faults: Vec<Fault>,
    /// Whether it failed on its format alone.
    pub format_only: bool,
    /// The answer, without whatever was printed round it.
    pub answer: Option<Vec<u8>>,
    /// A little of stdout: its start, unless that would leave out what matters.
    pub printed: Vec<u8>,
    /// Where in stdout that is, and how much of stdout was read.
    pub printed_from: usize,
    pub printed_length: usize,
    /// How much of stdout is lines that were as expected, before the last that was due.
    pub agreed: usize,
    /// Tells whether two outputs were the same.
    pub digest: u64,
    /// The start of the line of stderr that names a crash, or else of its last. It is no fault.
    pub stderr: Option<Vec<u8>>,
    /// Noted, and no fault.
    pub nonzero_exit: bool,
}

impl Outcome {
    pub(super) fn of(run: &Run, exam: &dyn Exam, index: usize, timeout: Duration) -> Self {
        let (expected, stdout) = (exam.paper().cases[index].expected.as_bytes(), &run.stdout[..]);
        let (crash, error_line) = crash::of(run).unzip();
        let mut faults = Vec::from_iter(match run.ending {
            Ending::Flood => Some(OUTPUT_FLOOD.fault("it was stopped at the limit")),
            Ending::Timeout if crash.is_none() => Some(
                TIMEOUT.fault(format!("it was still running after {} s", timeout.as_secs_f64())),
            ),
            _ => crash.map(|how| CRASH.fault(how)),
        });
        let Judgement { faults: judged, answer, is_understood } = match run.ending {
            Ending::Flood => Judgement::default(),
            _ if stdout == expected => {
                Judgement { answer: Some(0..stdout.len() - 1), ..<_>::default() }
            }
            _ => exam.judge(index, stdout),
        };
        // That a program which died or hung gave no answer is not a second fault.
        if faults.is_empty() || answer.is_some() {
            faults.extend(judged);
        }

        let same = expected[..expected.len() - 1].iter().zip(stdout).take_while(|(a, b)| a == b);
        let agreed = memchr::memrchr(b'\n', &stdout[..same.count()]).map_or(0, |end| end + 1);
        let far_answer = answer.as_ref().filter(|answer| answer.end > SHOWN_BYTES);
        let printed_from = match far_answer {
            Some(answer) if agreed == 0 => answer.start.saturating_sub(CONTEXT),
            _ => agreed,
        };
        let shown = |bytes: &[u8]| bytes[..bytes.len().min(SHOWN_BYTES)].to_vec();
        let last_line = run.stderr.trim_ascii_end().rsplit(|&byte| byte == b'\n').next();
        let error_line = error_line.flatten();
        let stderr = error_line.as_ref().map(String::as_bytes).or(last_line);
        let is_of_format = |fault: &Fault| cause::FORMAT.contains(&fault.cause);
        Self {
            format_only: is_understood && !faults.is_empty() && faults.iter().all(is_of_format),
            faults,
            answer: answer.map(|answer| shown(&stdout[answer])),
            printed: shown(&stdout[printed_from..]),
            printed_from,
            printed_length: stdout.len(),
            agreed,
            digest: BuildHasherDefault::<DefaultHasher>::default().hash_one(stdout),
            stderr: stderr.filter(|_| !run.stderr.is_empty()).map(shown),
            nonzero_exit: matches!(run.ending, Ending::Exited(code) if code != 0),
        }
    }

    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.faults.iter().map(|fault| fault.cause)
    }

    pub fn has(&self, cause: Cause) -> bool {
        self.causes().any(|other| other == cause)
    }

    /// Whether the program ran to its end and printed something.
    pub fn ended_well(&self) -> bool {
        !self.causes().any(|cause| cause::PROCESS.contains(&cause))
    }
}

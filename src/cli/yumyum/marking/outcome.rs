//! What is kept of one run.

use std::time::Duration;

use super::{
    Case,
    process::{Ending, Run},
};
use crate::{
    cli::yumyum::{
        diagnosis::{Cause, Fault, diagnose_output},
        naming::Naming,
    },
    text::SHOWN_BYTES,
};

/// How much is shown of what comes before an answer that is far into the output.
const CONTEXT: usize = 20;

/// The verdict on one case. It is small, whatever the program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// None if the case passed.
    pub faults: Vec<Fault>,
    /// A little of stdout: its start, unless that would leave out the answer.
    pub printed: Vec<u8>,
    /// Where in stdout that is.
    pub printed_from: usize,
    /// How much of stdout was read.
    pub printed_length: usize,
    /// The start of the last line on stderr, if there was any. It is noted, and no fault.
    pub stderr: Option<Vec<u8>>,
    /// Noted, and no fault.
    pub nonzero_exit: bool,
}

impl Outcome {
    pub(super) fn of(run: &Run, case: &Case, naming: &Naming, timeout: Duration) -> Self {
        let mut faults = Vec::from_iter(process_fault(run.ending, timeout));
        let is_right =
            run.stdout.strip_suffix(b"\n") == Some(naming.expected(case.hand).as_bytes());
        let mut printed_from = 0;
        if !is_right && run.ending != Ending::Flood {
            let diagnosis = diagnose_output(case.hand, &run.stdout, naming);
            let far_answer = diagnosis.answer.as_ref().filter(|answer| answer.end > SHOWN_BYTES);
            printed_from = far_answer.map_or(0, |answer| answer.start.saturating_sub(CONTEXT));
            // That a program which died or hung gave no answer is not a second fault.
            if faults.is_empty() || diagnosis.answer.is_some() {
                faults.extend(diagnosis.faults);
            }
        }
        let shown = |bytes: &[u8]| bytes[..bytes.len().min(SHOWN_BYTES)].to_vec();
        let last_line = run.stderr.trim_ascii_end().rsplit(|&byte| byte == b'\n').next();
        Self {
            faults,
            printed: shown(&run.stdout[printed_from..]),
            printed_from,
            printed_length: run.stdout.len(),
            stderr: last_line.filter(|_| !run.stderr.is_empty()).map(shown),
            nonzero_exit: matches!(run.ending, Ending::Exited(code) if code != 0),
        }
    }

    /// The fault with this cause, if there is one.
    pub fn fault(&self, cause: Cause) -> Option<&Fault> {
        self.faults.iter().find(|fault| fault.cause == cause)
    }
}

fn process_fault(ending: Ending, timeout: Duration) -> Option<Fault> {
    let (cause, detail) = match ending {
        Ending::Exited(_) => return None,
        Ending::Signalled(number) => match signal_hook::low_level::signal_name(number) {
            Some(name) => (Cause::Crash, format!("it was killed by {name}")),
            None => (Cause::Crash, format!("it was killed by signal {number}")),
        },
        Ending::Timeout => {
            (Cause::Timeout, format!("it was still running after {} s", timeout.as_secs_f64()))
        }
        Ending::Flood => (Cause::OutputFlood, "it was stopped at the limit".to_owned()),
    };
    Some(Fault::new(cause, detail))
}

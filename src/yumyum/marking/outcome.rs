//! What is kept of one run.

use std::time::Duration;

use super::{
    Case,
    process::{Ending, Run},
};
use crate::{
    text::SHOWN_BYTES,
    yumyum::{
        diagnosis::{Cause, Fault, diagnose_output},
        naming::Naming,
    },
};

/// The verdict on one case. It is small, whatever the program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// None if the case passed.
    pub faults: Vec<Fault>,
    /// The start of stdout.
    pub printed: Vec<u8>,
    /// How much of stdout was read.
    pub printed_length: usize,
    /// Noted, and no fault.
    pub wrote_stderr: bool,
    /// Noted, and no fault.
    pub nonzero_exit: bool,
}

impl Outcome {
    pub(super) fn of(run: &Run, case: &Case, naming: &Naming, timeout: Duration) -> Self {
        let mut faults = Vec::from_iter(process_fault(run.ending, timeout));
        let is_right =
            run.stdout.strip_suffix(b"\n") == Some(naming.expected(case.hand).as_bytes());
        if !is_right && run.ending != Ending::Flood {
            let diagnosis = diagnose_output(case.hand, &run.stdout, naming);
            // That a program which died or hung gave no answer is not a second fault.
            if faults.is_empty() || diagnosis.answer.is_some() {
                faults.extend(diagnosis.faults);
            }
        }
        Self {
            faults,
            printed: run.stdout[..run.stdout.len().min(SHOWN_BYTES)].to_vec(),
            printed_length: run.stdout.len(),
            wrote_stderr: run.wrote_stderr,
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

//! The verdict on one case, with just enough of the output to show in a report.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    ops::Range,
    time::Duration,
};

use super::crash;
use crate::{
    marking::{
        cause::{self, CRASH, Cause, Fault, MALFORMED, NO_OUTPUT, OUTPUT_FLOOD, TIMEOUT},
        exam::{CaseVerdict, Exam, Judgement},
    },
    sandbox::process::{
        Ending, Run,
        caps::{self, Cap},
    },
    text::{SHOWN_BYTES, count, quoted_start},
};

/// When an answer comes late in the output, this many bytes before it are shown too.
const CONTEXT: usize = 20;

/// The limit at which a run was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overrun {
    Time,
    Output,
    Cap(Cap),
}

/// The verdict on one case. It stays small, however much the program printed.
pub struct Outcome {
    /// Empty if the answer is exactly right.
    pub faults: Vec<Fault>,
    /// Whether the answer is complete and unambiguous.
    is_understood: bool,
    /// The answer, without whatever was printed round it.
    pub answer: Option<Vec<u8>>,
    /// Other text that could be taken for an answer.
    pub(super) decoy: Option<Vec<u8>>,
    /// The start of the line of stderr that names a crash, or else of its last line.
    pub stderr: Option<Vec<u8>>,
    pub nonzero_exit: bool,
    /// `None` if the program finished by itself.
    pub overrun: Option<Overrun>,
    /// The part of stdout that is worth showing, and the first bytes of that part.
    pub shown: Range<usize>,
    pub shown_bytes: Vec<u8>,
    /// The part of the expected output to show beside it, or `None` for all of it.
    pub expected_part: Option<Range<usize>>,
    pub stdout_length: usize,
    /// A hash of stdout, to tell whether two outputs were the same.
    pub digest: u64,
}

impl Outcome {
    /// Judges a run of the case at `index`, which was given the time `limit`.
    pub fn of(run: &Run, exam: &dyn Exam, index: usize, limit: Duration) -> Self {
        let stdout = &run.stdout[..];
        let overrun = overrun(run);
        let crash = crash::of(run);
        let mut faults = Vec::from_iter(process_fault(overrun, crash.as_ref(), limit));
        let judgement = if overrun == Some(Overrun::Output) {
            Judgement::default()
        } else if stdout == exam.paper().cases[index].expected.as_bytes() {
            Judgement { answer: Some(0..stdout.len() - 1), ..Judgement::default() }
        } else {
            exam.judge(index, stdout)
        };
        if faults.is_empty() && judgement.answer.is_none() && answers_on_stderr(run, exam, index) {
            faults.push(Fault {
                habit: Some("prints its answer on stderr, and only stdout is marked".to_owned()),
                ..NO_OUTPUT.fault("the answer is on stderr, and only stdout is marked")
            });
        }
        // A program that crashed or hung before its answer is not also blamed for giving none.
        if faults.is_empty() || judgement.answer.is_some() {
            faults.extend(judgement.faults);
        }

        let shown = match (&judgement.focus, &judgement.answer) {
            (Some(focus), _) => focus.actual.clone(),
            (None, Some(answer)) if answer.end > SHOWN_BYTES => {
                answer.start.saturating_sub(CONTEXT)..stdout.len()
            }
            (None, _) => 0..stdout.len(),
        };
        let stderr = match crash.and_then(|crash| crash.stderr_line) {
            Some(line) => Some(start_of(line.as_bytes())),
            None if run.stderr.is_empty() => None,
            None => run.stderr.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().map(start_of),
        };
        Self {
            faults,
            is_understood: judgement.is_understood,
            decoy: judgement.decoy.map(|decoy| start_of(&stdout[decoy])),
            answer: judgement.answer.map(|answer| start_of(&stdout[answer])),
            stderr,
            nonzero_exit: matches!(run.ending, Ending::Exited(code) if code != 0),
            overrun,
            shown_bytes: start_of(&stdout[shown.clone()]),
            shown,
            expected_part: judgement.focus.map(|focus| focus.expected),
            stdout_length: stdout.len(),
            digest: BuildHasherDefault::<DefaultHasher>::default().hash_one(stdout),
        }
    }

    /// This outcome as that of the case at `index`, for the exam to reconsider.
    pub(super) fn verdict(&mut self, index: usize) -> CaseVerdict<'_> {
        CaseVerdict { index, faults: &mut self.faults, answer: self.answer.as_deref() }
    }

    /// Whether two runs of one case come to the same: both are right, or they give one wrong answer
    /// for the same causes.
    pub fn is_like(&self, other: &Self) -> bool {
        self.causes().eq(other.causes()) && (self.faults.is_empty() || self.answer == other.answer)
    }

    /// Whether the answer is right, and only its format is at fault.
    pub fn is_format_only(&self) -> bool {
        let is_of_format = |cause| cause::FORMAT.contains(&cause);
        self.is_understood && !self.faults.is_empty() && self.causes().all(is_of_format)
    }

    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.faults.iter().map(|fault| fault.cause)
    }

    pub fn fault(&self, cause: Cause) -> Option<&Fault> {
        self.faults.iter().find(|fault| fault.cause == cause)
    }

    pub fn has(&self, cause: Cause) -> bool {
        self.fault(cause).is_some()
    }

    /// Whether the program ran to its end and printed something.
    pub fn ended_well(&self) -> bool {
        !self.causes().any(|cause| cause::PROCESS.contains(&cause))
    }

    /// What was printed, in quotes, for the `actual` line of a report.
    pub fn actual(&self) -> String {
        let quoted = quoted_start(&self.shown_bytes, self.shown.len());
        if self.shown.start == 0 || self.expected_part.is_some() {
            quoted
        } else {
            format!("{}, then {quoted}", count(self.shown.start, "byte"))
        }
    }
}

fn answers_on_stderr(run: &Run, exam: &dyn Exam, index: usize) -> bool {
    if run.stderr.is_empty() {
        return false;
    }
    let Judgement { faults, answer: Some(answer), .. } = exam.judge(index, &run.stderr) else {
        return false;
    };
    // An error message may use an answer's words, or quote the line of source that prints one.
    let is_loose = faults.iter().any(|fault| fault.cause == MALFORMED);
    let begins_line = matches!(run.stderr[..answer.start], [] | [.., b'\n']);
    !is_loose && (begins_line || run.ending == Ending::Exited(0))
}

fn overrun(run: &Run) -> Option<Overrun> {
    match (run.ending, run.cap()) {
        (Ending::Flood, _) => Some(Overrun::Output),
        (_, Some(cap)) => Some(Overrun::Cap(cap)),
        (Ending::Timeout, _) => Some(Overrun::Time),
        _ => None,
    }
}

/// What was wrong with the way that the run ended, whatever it printed.
fn process_fault(
    overrun: Option<Overrun>,
    crash: Option<&crash::Crash>,
    limit: Duration,
) -> Option<Fault> {
    let over_cap = |cause: Cause, cap: String| Fault {
        habit: Some(format!("goes over the cap of {cap}")),
        ..cause.fault(format!("it was stopped at the cap of {cap}"))
    };
    Some(match (overrun, crash) {
        (Some(Overrun::Output), _) => {
            over_cap(OUTPUT_FLOOD, format!("{} KiB of output", caps::OUTPUT_KIB))
        }
        (Some(Overrun::Cap(cap)), _) => over_cap(CRASH, cap.to_string()),
        (_, Some(crash)) => CRASH.fault(&crash.detail),
        (Some(Overrun::Time), None) => {
            TIMEOUT.fault(format!("it was still running after {} s", limit.as_secs_f64()))
        }
        (None, None) => return None,
    })
}

fn start_of(bytes: &[u8]) -> Vec<u8> {
    bytes[..bytes.len().min(SHOWN_BYTES)].to_vec()
}

#[cfg(test)]
mod tests {
    use signal_hook::consts::{SIGSEGV, SIGXFSZ};

    use super::*;
    use crate::marking::running::fixtures::{Echo, LIMIT, prints, run};

    fn outcome(run: &Run) -> Outcome {
        Outcome::of(run, &Echo::new(1, 1, 0), 0, LIMIT)
    }

    #[test]
    fn the_way_a_run_ends_is_judged_before_its_answer() {
        let dcc = "\nExecution stopped because of an invalid pointer or string.\nx = 1\n";
        let ubsan = "a.c:3:5: runtime error: overflow\n";
        let leak = "SUMMARY: AddressSanitizer: 8 byte(s) leaked in 1 allocation(s).\n";
        for (ending, stdout, stderr, causes) in [
            (Ending::Exited(139), "0\n", "debugging", ""),
            (Ending::Exited(0), "0\n", dcc, ""),
            (Ending::Exited(0), "0\n", "my: runtime error: none\nFile too large", ""),
            (Ending::Exited(1), "0\n", leak, ""),
            (Ending::Exited(1), "0\n", "Segmentation fault\nSUMMARY: fine", ""),
            (Ending::Exited(0), "", "", "no-output"),
            (Ending::Exited(139), "0\n", "Segmentation fault", "crash"),
            (Ending::Exited(0), "0\n", ubsan, "crash"),
            (Ending::Exited(1), "", "SUMMARY: AddressSanitizer: SEGV", "crash"),
            (Ending::Exited(1), "", dcc, "crash"),
            (Ending::Timeout, "", dcc, "crash"),
            (Ending::Signalled(SIGSEGV), "9\n", "", "crash wrong"),
            (Ending::Timeout, "Dice?", "", "timeout"),
            (Ending::Flood, "9\n", "", "output-flood"),
        ] {
            let names =
                Vec::from_iter(outcome(&run(ending, stdout, stderr)).causes().map(|c| c.name));
            assert_eq!(names.join(" "), causes, "{ending:?} {stdout:?} {stderr:?}");
        }
        let shown = outcome(&run(Ending::Timeout, "", dcc)).stderr.unwrap();
        assert!(shown.starts_with(b"Execution stopped because"));
    }

    #[test]
    fn a_cap_is_named_however_the_program_reports_it() {
        for (ending, stderr, cap) in [
            (Ending::OverCap(Cap::Memory), "", "1024 MiB of memory"),
            (Ending::Signalled(SIGXFSZ), "", "256 MiB for a file"),
            (Ending::Exited(1), "OSError: [Errno 27] File too large", "256 MiB for a file"),
            (Ending::Exited(153), "File size limit exceeded", "256 MiB for a file"),
        ] {
            let outcome = outcome(&run(ending, "", stderr));
            assert!(outcome.overrun.is_some() && outcome.causes().eq([CRASH]));
            assert_eq!(outcome.faults[0].detail, format!("it was stopped at the cap of {cap}"));
        }
    }

    #[test]
    fn a_late_answer_is_shown_with_a_little_of_what_came_before() {
        let actual = |spaces| outcome(&prints(&format!("{:spaces$}9\n", ""))).actual();
        assert_eq!(actual(159), format!("\"{:159}9\" and 1 more byte", ""));
        assert_eq!(actual(160), format!("140 bytes, then \"{:20}9\\n\"", ""));
    }
}

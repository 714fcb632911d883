//! A student's file: what their tutor has decided, and then the feedback from marking.

use super::settlement::Standing;

/// How the lines begin that a settled mark replaces. Only earlier releases wrote the second in a
/// student's feedback. Records hold feedback as text, so the lines are found by their wording.
const OVERRULED: [&str; 2] = ["  mark  ", "A person must look"];

/// How a note begins that gives our mark before a finding.
const LOW_MARK: &str = "Note: the mark is under 10%, and ";

/// How a line ends in which an earlier release told the student of a suspicion of copying.
const SUSPICION: &str = ", which may be another student's program.\n";

/// How the last line of feedback ends.
const VERDICTS: [&str; 3] = [": PASS", ": FAIL", ": unfinished"];

pub fn text(feedback: &str, standing: Standing<'_>, comment: &str) -> String {
    let lines = feedback.split_inclusive('\n');
    let feedback = String::from_iter(lines.filter(|line| !line.ends_with(SUSPICION)));
    let comment = if comment.is_empty() { String::new() } else { format!("{comment}\n") };
    let (lead, rest) = match standing {
        Standing::Unsettled => (comment, feedback),
        Standing::Settled(percent) => {
            (format!("Your mark is {percent}%, from your tutor.\n{comment}"), findings(&feedback))
        }
        // The comment is about the earlier hand-in too.
        Standing::Reopened(_) => {
            ("Your tutor has yet to confirm the mark below.\n".to_owned(), feedback)
        }
    };
    let parts = [lead, rest].into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts).join("\n")
}

/// The feedback without our mark and our verdict.
fn findings(feedback: &str) -> String {
    let mut lines = Vec::from_iter(feedback.lines());
    lines.pop_if(|last| VERDICTS.iter().any(|verdict| last.ends_with(verdict)));
    lines.retain(|line| !OVERRULED.iter().any(|start| line.starts_with(start)));
    lines.dedup_by(|line, above| line.is_empty() && above.is_empty());
    let text = lines.join("\n").replace(LOW_MARK, "Note: ");
    match text.trim_matches('\n') {
        "" => String::new(),
        text => format!("What the tests found:\n\n{text}\n"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_suspicion_of_copying_is_left_out() {
        let stored =
            "A person must look: a.c uses b.c, which may be another student's program.\na: PASS\n";
        assert_eq!(text(stored, Standing::Unsettled, ""), "a: PASS\n");
    }
}

//! `--rule-name` on every command that prints or reads a play.

use crate::support::*;

#[test]
fn the_name_is_all_that_changes() {
    for command in [
        "echo 3 3 5 5 8 8 | yumyum OPTION",
        "yumyum 335588 OPTION",
        "yumyum OPTION explain 335588",
        "yumyum rules OPTION",
        "yumyum rules yum-yum OPTION",
        "yumyum completions bash OPTION",
        "yumyum play --rule x OPTION 2>&1 || true",
        "yumyum table OPTION",
        "yumyum table --format json OPTION",
        "echo 335588 | yumyum batch --format csv OPTION",
        "yumyum stats OPTION",
        "yumyum stats --format json OPTION",
        "yumyum judge 122489 OPTION --claim 'Rule yum-yum(1+8=9,2+2=4) - score 86.' --claim 'Rule yum-yum (2+2=4,1+8=9)'",
        "printf 'rules\\nRule total - score 1.' | yumyum play --seed 1 --rule yum-yum OPTION",
        "yumyum table OPTION | sed s/122/99/ | yumyum diff - OPTION || true",
    ] {
        let usual = shell(&command.replace("OPTION", "")).clean();
        let renamed =
            command.replace("yum-yum", "tim-tam").replace("OPTION", "--rule-name tim-tam");
        assert_contains(&usual, "yum-yum");
        assert!(shell(&renamed).clean() == usual.replace("yum-yum", "tim-tam"), "{command}");
    }
}

#[test]
fn the_usual_name_is_then_a_slip() {
    let claim = "Rule yum-yum(3+5=8,3+5=8) - score 122.";
    let ruling = yumyum(&["judge", "335588", "--rule-name", "score", "--claim", claim], "").clean();
    assert_contains(&ruling, &format!("\"{claim}\"\n  It does not stand: format slip."));
    assert_contains(&ruling, "the rule is score, not \"yum-yum\"");
}

#[test]
fn what_the_user_wrote_is_never_renamed() {
    let claim = "my yum-yum: Rule total - score 32.";
    let ruling = yumyum(&["judge", "335588", "--rule-name", "tim-tam", "--claim", claim], "");
    assert_contains(&ruling.clean(), &format!("\"{claim}\""));

    let unknown = yumyum(&["rules", "yum-yum;2", "--rule-name", "tim-tam"], "");
    assert!(unknown.stderr.ends_with(" and tim-tam\n"), "{unknown:?}");
    unknown.ended(2, "\"yum-yum;2\"");

    let rows = yumyum(&["batch", "--format", "csv", "--rule-name", "tim-tam"], "335588\nyum-yum\n");
    assert_contains(&rows.ended(1, "yum-yum"), "\"tim-tam(3+5=8,3+5=8)\",122\nyum-yum,,,\n");
}

#[test]
fn columns_line_up_under_a_name_of_another_length() {
    let plays = yumyum(&["explain", "335588", "--rule-name", "go"], "").clean();
    assert!(plays.starts_with("Rule go(3+5=8,3+5=8) - score 122.  3 + "), "{plays}");
    assert_contains(&plays, "\nRule total - score 32.             3 + ");
    assert_contains(&yumyum(&["stats", "--rule-name", "go"], "").clean(), "\ngo            210  ");
}

#[test]
fn a_name_is_up_to_32_letters_and_hyphens_and_no_other_rules() {
    let named = |name: &str| yumyum(&["335588", &format!("--rule-name={name}")], "");
    assert_contains(&named(&"y".repeat(32)).clean(), &"y".repeat(32));
    for name in ["", "-go", "go2", "a,b", "é", "Total", "sum", "invalid", &"y".repeat(33)] {
        assert_eq!(named(name).ended(2, "up to 32 letters and hyphens"), "");
    }
}

#[test]
fn the_rule_answers_to_its_name_in_any_case_and_to_its_usual_name() {
    for name in ["TIM-TAM", "yum-yum"] {
        let rule = yumyum(&["rules", name, "--rule-name", "tim-tam"], "").clean();
        assert_contains(&rule, "Rule tim-tam(");
    }
}

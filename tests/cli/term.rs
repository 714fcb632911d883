//! One folder of reports through a whole term: late hand-ins, second attempts and a tutor's edits.

use tempfile::TempDir;

use crate::{students::*, support::*};

fn check(tutor: &TempDir, arguments: &str) -> Run {
    shell_in(tutor, &format!("yumyum check {ONE_HAND} --reports out {arguments}"))
}

/// The rows of the gradebook.
fn grades(tutor: &TempDir) -> Vec<String> {
    read(tutor, "out/gradebook.csv").lines().skip(1).map(str::to_owned).collect()
}

fn listing(tutor: &TempDir) -> String {
    shell_in(tutor, "cd out; LC_ALL=C ls | xargs").clean().trim_end().to_owned()
}

#[test]
fn the_gradebook_is_short_and_has_no_percent_where_there_is_no_mark() {
    let tutor = folder(&[("class/Zoë/run", RIGHT), ("class/=bob/yumYum.zip", "")]);
    shell_in(&tutor, "yumyum check --rule sum-5 --reports out class/Z* class/=*").ended(1, "=bob");
    let expected = "\u{feff}name,percent,rules_applied,why_look\nZoë,100,1,\n'=bob,,,\"it cannot run: \
                    yumYum.zip is an archive; unpack it, and check what is inside\"\n";
    assert_eq!(read(&tutor, "out/gradebook.csv"), expected);
    assert_contains(&read(&tutor, "out/marks.csv"), "what is inside\",,0,0,true,");

    shell_in(&tutor, "scrabble check --rule short --reports words scrabble").clean();
    assert_eq!(
        read(&tutor, "words/gradebook.csv"),
        "\u{feff}name,percent,why_look\nscrabble,100,\n"
    );
}

#[test]
fn a_late_student_is_added_and_named_among_the_others_who_are_not_run() {
    let counted = "#!/bin/sh\necho >> \"$RUNS\"; exec yumyum\n";
    let tutor = folder(&[("class/ada/ps1/run", counted), ("class/bob/ps1/run", WRONG)]);
    let check = |students| {
        shell_in(
            &tutor,
            &format!("RUNS=$PWD/runs yumyum check {ONE_HAND} --reports out {students}"),
        )
    };
    check("class/*/ps1/").failed();
    shell_in(&tutor, "cp -R class/bob class/zed").clean();
    assert_contains(&check("--format csv class/zed/ps1/").failed(), ",zed,0,3035,\n");
    assert_eq!(grades(&tutor), ["ada,100,0,", "bob,0,0,", "zed,0,0,"]);
    assert_eq!(listing(&tutor), "ada.txt bob.txt gradebook.csv marks.csv zed.txt");
    assert_eq!(read(&tutor, "runs"), "\n");

    shell_in(&tutor, "cp -R class/ada/ps1 class/bob/again").clean();
    check("class/bob/again").ended(0, "class/bob/again takes the row of class/bob/ps1/");
    assert_eq!(grades(&tutor), ["ada,100,0,", "bob,100,0,", "zed,0,0,"]);
}

#[test]
fn naming_a_second_attempt_settles_the_doubt_about_the_file() {
    let tutor = folder(&[
        ("class/ada/yumYum.c", WRONG_C),
        ("class/ada/v2/yumYum.c", RIGHT_C),
        ("class/ada/v3/yumYum.c", WRONG_C),
        ("class/bob/run", RIGHT),
    ]);
    check(&tutor, "class/*/").failed();
    assert_contains(&grades(&tutor)[0], "also holds v2/yumYum.c");
    check(&tutor, "class/ada/v2/").ended(0, "class/ada/v2/ takes the row of class/ada/");
    assert_eq!(grades(&tutor), ["ada,100,0,", "bob,100,0,"]);
    assert!(read(&tutor, "out/ada.txt").ends_with("\nada: PASS\n"));
    check(&tutor, "class/ada/v3/yumYum.c").ended(1, "takes the row of class/ada/v2/");
    assert_eq!(grades(&tutor), ["ada,0,0,", "bob,100,0,"]);
    assert_eq!(listing(&tutor), "ada.txt bob.txt gradebook.csv marks.csv");
}

#[test]
fn a_student_keeps_their_row_from_any_folder_and_when_the_class_is_moved() {
    let tutor = folder(&[("c/class/ada/run", RIGHT), ("c/class/=bob/run", RIGHT)]);
    let check = format!("yumyum check {ONE_HAND} --reports");
    for command in [
        format!("cd c/class/ada; {check} ../../out ."),
        format!("cd c/class/=bob; {check} ../../out ."),
        format!("cd c/class; {check} ../out =bob"),
        format!("{check} c/out \"$(pwd -P)\"/c/class/*/"),
        format!("cp -R c copy; cd copy; {check} out class/*/"),
        format!("mv copy/out out; mv copy/class class; {check} out class/*/"),
        format!("mkdir old; mv class old; {check} out old/class/*/"),
    ] {
        assert_eq!(shell_in(&tutor, &command).code, Some(0), "{command}");
    }
    assert_eq!(grades(&tutor), ["ada,100,0,", "'=bob,100,0,"]);
}

#[test]
fn nobody_takes_the_row_of_someone_else() {
    let tutor = folder(&[("mon/ada/run", RIGHT), ("mon/bob/run", RIGHT), ("tue/bob/run", WRONG)]);
    check(&tutor, "mon/*").clean();
    check(&tutor, "tue/bob").ended(1, "the report on tue/bob is bob-2.txt");
    check(&tutor, "tue/bob").ended(1, "the report on tue/bob is bob-2.txt");
    let same =
        |percent, day| format!("bob,{percent},0,another row has this name; this one is {day}/bob");
    assert_eq!(grades(&tutor), ["ada,100,0,".to_owned(), same(100, "mon"), same(0, "tue")]);

    // A whole class, named by mistake, is no student's second attempt, and none is its.
    check(&tutor, "mon").ended(2, "if it is a class");
    shell_in(&tutor, "cp -R mon/ada mon/cy").clean();
    check(&tutor, "mon/cy").clean();
    let names =
        Vec::from_iter(grades(&tutor).iter().map(|row| row[..row.find(',').unwrap()].to_owned()));
    assert_eq!(names, ["ada", "bob", "bob", "mon", "cy"]);
}

#[test]
fn a_file_that_the_tutor_edited_is_kept_and_the_new_one_goes_beside_it() {
    let tutor = folder(&[("ada/run", RIGHT), ("out/gradebook.csv", "mine")]);
    check(&tutor, "ada").ended(0, "the new one is gradebook.new.csv");
    for (change, new) in [
        ("echo 'Well done' >> out/ada.txt", "ada.new.txt"),
        ("true", "ada.new.txt"),
        ("echo Again >> out/ada.new.txt", "ada.new-2.txt"),
        ("mv out/ada.txt kept; ln -s ../nowhere out/ada.txt", "ada.new-2.txt"),
    ] {
        shell_in(&tutor, change).clean();
        let note = format!("out/ada.txt has been edited, so it is kept, and the new one is {new}");
        check(&tutor, "ada").ended(0, &note);
        assert!(read(&tutor, &format!("out/{new}")).ends_with("ada: PASS\n"));
    }
    assert!(
        read(&tutor, "kept").ends_with("Well done\n") && !tutor.path().join("nowhere").exists()
    );
    assert!(read(&tutor, "out/ada.new.txt").ends_with("Again\n"));
    assert_eq!(read(&tutor, "out/gradebook.csv"), "mine");
}

#[test]
fn marks_that_went_through_a_spreadsheet_keep_the_tutors_edits() {
    let tutor = folder(&[("ada/run", WRONG), ("bob/run", WRONG), ("bob/other.zip", "")]);
    check(&tutor, "ada bob").failed();
    let marks = read(&tutor, "out/marks.csv").replace(",,,0,0,0,true,", ",,,55,0,0,TRUE,");
    let rows = marks.lines().zip(["\u{feff}comment", "\"late, twice\"", "fine"]);
    let edited: String = rows.map(|(row, first)| format!("{first},{row}\r\n")).collect();
    let commas = ",".repeat(marks.lines().next().unwrap().matches(',').count());
    let edited = format!("{edited},Total{commas}\r\n");
    std::fs::write(tutor.path().join("out/marks.csv"), &edited).unwrap();
    check(&tutor, "ada").ended(1, "a copy is kept as marks.edited.csv");
    assert_eq!(read(&tutor, "out/marks.edited.csv"), edited);
    assert_contains(&read(&tutor, "out/marks.csv"), ",ada,0,3035,,\"late, twice\"\n");
    assert_contains(&grades(&tutor)[1], "bob,55,0,\"run was marked, but");
    assert_contains(&read(&tutor, "out/marks.csv"), "\nTotal,");
    assert_eq!(grades(&tutor).len(), 2);

    shell_in(&tutor, "echo mine > out/marks.csv").clean();
    assert_eq!(check(&tutor, "ada").ended(2, "out/marks.csv was not written by check"), "");
    assert_eq!(read(&tutor, "out/marks.csv"), "mine\n");
}

#[test]
fn marks_of_different_exams_never_mix() {
    let tutor = folder(&[("ada/run", RIGHT)]);
    let check =
        |game, options| shell_in(&tutor, &format!("{game} check {options} --reports out ada"));
    shell_in(&tutor, "yumyum table > a.tsv; sed 's/score 39/score 40/' a.tsv > b.tsv").clean();
    check("yumyum", "--rule sum-5 --rule invalid").clean();
    let before = shell_in(&tutor, "cat out/*").clean();
    for (options, difference) in [
        ("", "--rule invalid, sum-5, and this run has no --rule;"),
        ("--rule sum-5", "and this run has --rule sum-5;"),
        ("--rule sum-5 --rule invalid --hand 134579", "no --hand, and this run has --hand 134579;"),
        ("--rule sum-5 --rule invalid --lenient", "no --lenient, and this run has --lenient;"),
        ("--rule sum-5 --rule invalid --against a.tsv", "no --against, and this run has --against"),
        ("--rule sum-5 --rule invalid --rule-name tim-tam", "this run has --rule-name tim-tam;"),
    ] {
        assert_eq!(check("yumyum", options).ended(2, difference), "");
    }
    check("scrabble", "--rule invalid").ended(2, "out was marked with");
    assert_eq!(shell_in(&tutor, "cat out/*").clean(), before);
    check("yumyum", "--rule invalid --hand 111115 --rule SUM-5 --jobs 1 --timeout 9").clean();

    shell_in(&tutor, "rm out/marks.csv").clean();
    check("yumyum", "--rule sum-5 --against a.tsv").clean();
    check("yumyum", "--rule sum-5 --against b.tsv").ended(2, "this run has --against a table of");
}

#[test]
fn an_update_that_does_not_finish_loses_no_row() {
    let stops = "#!/bin/sh\n[ -z \"$STOP\" ] || { kill -$STOP $PPID; exit; }; exec yumyum\n";
    let tutor = folder(&[("ada/run", WRONG), ("bob/run", stops), ("cy/yumYum.c", RIGHT_C)]);
    let update = |setting: &str, students: &str| {
        let check =
            format!("TMPDIR=$PWD {setting} yumyum check {ONE_HAND} --reports out {students}");
        shell_in(&tutor, &format!("{check}; exit $?"))
    };
    update("", "ada bob cy").failed();
    let files = shell_in(&tutor, "cat out/bob.txt out/cy.txt").clean();
    shell_in(&tutor, "cp bob/run di; printf '#!/bin/sh\\nexec yumyum\\n' > ada/run").clean();
    let kept = ["ada,100,0,", "bob,100,0,", "cy,100,0,"];
    assert_eq!(update("STOP=KILL", "ada bob cy").code, Some(137));
    assert_eq!(grades(&tutor), kept);
    update("CC=no-cc", "ada cy bob").ended(2, "no-cc");
    assert_eq!(grades(&tutor), kept);
    update("STOP=INT", "bob cy di").ended(130, "out keeps the earlier marks");
    assert_eq!(grades(&tutor), [&kept[..], &["di,,,its marking was interrupted"]].concat());
    assert_eq!(shell_in(&tutor, "cat out/bob.txt out/cy.txt").clean(), files);
}

#[test]
fn two_runs_cannot_write_in_one_folder_at_once() {
    let second = format!("yumyum check {ONE_HAND} --reports out yumyum 2> second; yumyum 345778");
    let tutor = folder(&[("ada", &format!("#!/bin/sh\n{second}\n"))]);
    check(&tutor, "ada").clean();
    assert_contains(&read(&tutor, "second"), "another check is writing in out");
}

#[test]
fn a_folder_written_by_595b6b1_is_updated_with_no_row_lost() {
    let tutor = folder(&[("class/bob/v2/run", WRONG), ("class/zed/run", RIGHT)]);
    shell_in(&tutor, &format!("cp -R '{ROOT}/tests/releases/595b6b1-reports' out")).clean();
    let (marks, ada) = (read(&tutor, "out/marks.csv"), read(&tutor, "out/ada.txt"));
    let check = |options| shell_in(&tutor, &format!("yumyum check --reports out {options}"));
    check("--hand 134579 class/zed").ended(2, "on other cases (12 hands and 33 invalid inputs)");
    check("--rule invalid --rule match-6 --hand 134579 --hand 345778 --hand 335588 class/zed")
        .ended(2, "other cases");

    check("--rule sum-5 --rule invalid class/zed").ended(0, "does not say which options");
    for row in marks.lines() {
        assert_contains(&read(&tutor, "out/marks.csv"), &format!("{row},"));
    }
    check("--rule sum-5 --rule invalid class/bob/v2").ended(1, "takes the row of class/bob/");
    assert_eq!(grades(&tutor), ["ada,100,,", "bob,0,0,", "flo,100,,", "zed,100,1,"]);
    assert_eq!(listing(&tutor), "ada.txt bob.txt flo.txt gradebook.csv marks.csv zed.txt");
    assert_eq!(read(&tutor, "out/ada.txt"), ada);

    shell_in(&tutor, "cp -R class/zed class/ada; echo 'Well done' >> out/ada.txt").clean();
    check("--rule sum-5 --rule invalid class/ada").ended(0, "the new one is ada.new.txt");
    assert_eq!(read(&tutor, "out/ada.txt"), ada + "Well done\n");
}

#[test]
fn a_folder_with_no_record_still_tells_whether_it_was_lenient_or_had_a_table() {
    let tutor = folder(&[("ada/run", "#!/bin/sh\nyumyum | tr -d .\n"), ("bob/run", WRONG)]);
    shell_in(&tutor, "yumyum table | sed 's/score 39/score 40/' > a.tsv").clean();
    for (first, second, refusal) in [
        ("--lenient", "", "out was marked with --lenient;"),
        ("", "--lenient", "out was marked with no --lenient;"),
        ("--against a.tsv", "", "out was marked with --against;"),
    ] {
        check(&tutor, &format!("{first} ada bob")).failed();
        shell_in(&tutor, "rm out/.marked-by-check.json").clean();
        check(&tutor, &format!("{second} ada")).ended(2, refusal);
        shell_in(&tutor, "rm -r out").clean();
    }
}

#[test]
fn a_student_who_had_the_name_of_a_subfolder_gets_their_own() {
    let tutor = folder(&[("class/ada/ps1/run", RIGHT), ("class/bob/ps1/run", RIGHT)]);
    check(&tutor, "class/ada/ps1").clean();
    assert_eq!(listing(&tutor), "gradebook.csv marks.csv ps1.txt");
    check(&tutor, "class/*/ps1").clean();
    assert_eq!(listing(&tutor), "ada.txt bob.txt gradebook.csv marks.csv");
}

/// A row of `out/marks.csv` that has only these cells.
fn row_of(tutor: &TempDir, cells: &[(&str, &str)]) -> String {
    let cell = |column| cells.iter().find(|(name, _)| *name == column).map_or("", |cell| cell.1);
    let marks = read(tutor, "out/marks.csv");
    Vec::from_iter(marks.lines().next().unwrap().split(',').map(cell)).join(",")
}

#[test]
fn a_row_that_the_tutor_added_stays_in_its_place_and_is_no_student() {
    let tutor = folder(&[("c/ada/run", WRONG), ("c/bob/run", RIGHT), ("c/ada/v2/run", RIGHT)]);
    check(&tutor, "c/ada").failed();
    let on_paper = row_of(&tutor, &[("name", "bob"), ("percent", "70")]);
    let total = row_of(&tutor, &[("program", "Total"), ("hands_passed", "99")]);
    let add = format!("printf '%s\\n' {on_paper} {total} >> out/marks.csv");
    shell_in(&tutor, &format!("{add}; rm out/.marked-by-check.json")).clean();
    check(&tutor, "c/bob").ended(0, "its rows fit those of this run");
    check(&tutor, "c/ada/v2").ended(0, "takes the row of c/ada");
    assert_eq!(
        grades(&tutor),
        [
            "ada,100,0,",
            "bob,70,,another row has this name; this one is your own",
            "bob,100,0,another row has this name; this one is c/bob",
        ]
    );
    assert_contains(&read(&tutor, "out/marks.csv"), &format!("\n{on_paper}\n{total}\nc/bob,"));
}

#[test]
fn a_class_that_was_named_by_mistake_does_not_stop_a_second_attempt() {
    let tutor = folder(&[("c/ada/run", WRONG), ("c/bob/run", RIGHT), ("c/ada/v2/run", RIGHT)]);
    check(&tutor, "c/*").failed();
    check(&tutor, "c").ended(2, "if it is a class");
    check(&tutor, "c/ada/v2").ended(0, "takes the row of c/ada");
    assert_eq!(grades(&tutor)[..2], ["ada,100,0,", "bob,100,0,"]);
    assert_eq!(grades(&tutor).len(), 3);
}

#[test]
fn rows_that_were_typed_alike_keep_their_students_when_the_sheet_is_sorted() {
    let tutor = folder(&[("ada/run", WRONG), ("ada/v2/run", RIGHT), ("bob/run", WRONG)]);
    let check_in = |home| {
        shell_in(
            &tutor,
            &format!("out=$PWD/out; cd {home}; yumyum check {ONE_HAND} --reports \"$out\" ."),
        )
    };
    check_in("ada").failed();
    check_in("bob").failed();
    let marks = read(&tutor, "out/marks.csv").replace(",bob,", ",Robert,");
    let [header, ada, bob] = Vec::from_iter(marks.lines())[..] else { panic!("{marks}") };
    std::fs::write(tutor.path().join("out/marks.csv"), [header, bob, ada].join("\n")).unwrap();
    check_in("ada/v2").ended(0, "a copy is kept");
    assert_eq!(grades(&tutor), ["Robert,0,0,", "ada,100,0,"]);
    assert_eq!(listing(&tutor), "ada.txt bob.txt gradebook.csv marks.csv marks.edited.csv");
}

#[test]
fn commands_that_differ_only_in_their_arguments_have_a_row_each() {
    let tutor = folder(&[("ada", RIGHT), ("bob", WRONG)]);
    check(&tutor, "-- sh ada").clean();
    check(&tutor, "-- sh bob").failed();
    assert_eq!(grades(&tutor), ["sh,100,0,", "bob,0,0,"]);
    check(&tutor, "-- sh ada").clean();
    assert_eq!(grades(&tutor), ["ada,100,0,", "bob,0,0,"]);

    shell_in(&tutor, "rm out/.marked-by-check.json").clean();
    check(&tutor, "-- sh bob").ended(1, "its rows fit those of this run");
    assert_eq!(grades(&tutor).len(), 2);

    let elsewhere = format!("yumyum check {ONE_HAND} --reports ../out -- sh bob");
    shell_in(&tutor, &format!("mkdir cy; cp ada cy/bob; cd cy; {elsewhere}")).clean();
    assert_eq!(grades(&tutor).len(), 3);
}

//! One folder of reports through a whole term: late hand-ins, second attempts and a tutor's edits.

use crate::support::{students::*, tutor::*, *};

#[test]
fn a_late_student_is_added_and_named_among_the_others_who_are_not_run() {
    let tutor = folder(&[("class/ada/ps1/run", RIGHT), ("class/bob/ps1/run", WRONG)]);
    check(&tutor, "class/*/ps1/").failed();
    shell_in(&tutor, "cp -R class/bob class/zed; mv class/ada/ps1 again").clean();
    assert_contains(&check(&tutor, "--format csv class/zed/ps1/").failed(), ",zed,0,3035,,\n");
    assert_eq!(grades(&tutor), ["ada 100", "bob 0", "zed 0"]);
    assert_eq!(listing(&tutor), "ada.txt bob.txt gradebook.csv marks.csv zed.txt");

    shell_in(&tutor, "mv again class/bob").clean();
    let notes = "class/bob/again takes the row of class/bob/ps1/\n\
                 yumyum: note: bob had 0%, and now has 100%\n";
    check(&tutor, "class/bob/again").ended(0, notes);
    assert_eq!(grades(&tutor), ["ada 100", "bob 100", "zed 0"]);
}

#[test]
fn naming_a_second_attempt_settles_the_doubt_about_the_file() {
    let tutor = folder(&[
        ("class/ada/yumYum.c", WRONG_C),
        ("class/ada/v2/yumYum.c", RIGHT_C),
        ("class/ada/v3/yumYum.c", WRONG_C),
        ("class/bob/run", RIGHT),
    ]);
    check(&tutor, "class/*/").ended(1, "no percent for 1 student");
    assert_contains(&read(&tutor, "out/gradebook.csv"), "also holds v2/yumYum.c");
    check(&tutor, "class/ada/v2/").ended(0, "class/ada/v2/ takes the row of class/ada/");
    assert_eq!(grades(&tutor), ["ada 100", "bob 100"]);
    assert!(read(&tutor, "out/ada.txt").ends_with("\nada: PASS\n"));
    check(&tutor, "class/ada/v3/yumYum.c").ended(1, "takes the row of class/ada/v2/");
    assert_eq!(grades(&tutor), ["ada 0", "bob 100"]);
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
    assert_eq!(grades(&tutor), ["ada 100", "'=bob 100"]);
}

#[test]
fn nobody_takes_the_row_of_someone_else() {
    let tutor = folder(&[("mon/ada/run", RIGHT), ("mon/bob/run", RIGHT), ("tue/bob/run", WRONG)]);
    check(&tutor, "mon/*").clean();
    check(&tutor, "tue/bob").ended(1, "the report on tue/bob is bob-2.txt");
    check(&tutor, "tue/bob").ended(1, "no percent for 2 students");
    let why =
        "bob,,,\"another row has this name; this one is bob-2.txt, from tue/bob; our mark is 0";
    assert_contains(&read(&tutor, "out/gradebook.csv"), why);

    // A whole class, named by mistake, is no student's second attempt, and none is its.
    check(&tutor, "mon").ended(2, "if it is a class");
    shell_in(&tutor, "cp -R mon/ada mon/cy").clean();
    check(&tutor, "mon/cy").ended(0, "no percent for 3 students");
    assert_eq!(grades(&tutor), ["ada 100", "bob", "bob", "mon", "cy 100"]);
}

#[test]
fn a_read_only_file_is_kept_and_a_different_one_goes_beside_it() {
    let tutor = folder(&[("ada/run", RIGHT), ("wrong", WRONG)]);
    check(&tutor, "ada").clean();
    let protected = ["out/ada.txt", "out/gradebook.csv"];
    let before = protected.map(|file| read(&tutor, file));
    shell_in(&tutor, &format!("chmod a-w {}", protected.join(" "))).clean();
    check(&tutor, "ada").clean();
    assert_eq!(listing(&tutor), "ada.txt gradebook.csv marks.csv");

    shell_in(&tutor, "cat wrong > ada/run").clean();
    let note = "out/ada.txt is read-only, so it is kept, and the new one is ada.new.txt";
    check(&tutor, "ada").ended(1, note);
    assert_eq!(protected.map(|file| read(&tutor, file)), before);
    assert!(read(&tutor, "out/ada.new.txt").ends_with("ada: FAIL\n"));
    assert_contains(&read(&tutor, "out/gradebook.new.csv"), "ada,0");
}

#[test]
fn a_file_that_is_out_of_date_is_not_removed_if_it_is_read_only_or_edited() {
    for protect in ["chmod a-w", "echo Mine >>"] {
        let tutor = folder(&[("class/ada/ps1/run", RIGHT), ("class/bob/ps1/run", RIGHT)]);
        shell_in(&tutor, "mkdir out; echo Mine > out/gradebook.csv").clean();
        check(&tutor, "class/ada/ps1").ended(0, "the new one is gradebook.new.csv");
        // The next run gives this student another name, and finds the gradebook's own name free.
        let out_of_date = ["out/ps1.txt", "out/gradebook.new.csv"];
        for file in out_of_date {
            shell_in(&tutor, &format!("{protect} {file}")).clean();
        }
        let before = out_of_date.map(|file| read(&tutor, file));
        shell_in(&tutor, "rm out/gradebook.csv").clean();

        check(&tutor, "class/*/ps1").clean();
        assert_eq!(grades(&tutor), ["ada 100", "bob 100"]);
        assert_eq!(out_of_date.map(|file| read(&tutor, file)), before, "{protect}");
    }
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

    shell_in(&tutor, "rm out/gradebook.csv; yumyum check --reports out").clean();
    assert_eq!(listing(&tutor), "ada.new-2.txt ada.new.txt ada.txt gradebook.csv marks.csv");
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
    check("scrabble", "--rule invalid").ended(2, "out was marked for another game");
    assert_eq!(shell_in(&tutor, "cat out/*").clean(), before);
    check("yumyum", "--rule invalid --hand 111115 --rule SUM-5 --jobs 1 --timeout 9").clean();

    shell_in(&tutor, "rm -r out").clean();
    check("yumyum", "--rule sum-5 --against a.tsv").clean();
    check("yumyum", "--rule sum-5 --against b.tsv").ended(2, "this run has --against a table of");
}

#[test]
fn a_student_who_had_the_name_of_a_subfolder_gets_their_own() {
    let tutor = folder(&[("class/ada/ps1/run", RIGHT), ("class/bob/ps1/run", RIGHT)]);
    check(&tutor, "class/ada/ps1").clean();
    assert_eq!(listing(&tutor), "gradebook.csv marks.csv ps1.txt");
    check(&tutor, "class/*/ps1").clean();
    assert_eq!(listing(&tutor), "ada.txt bob.txt gradebook.csv marks.csv");
}

#[test]
fn a_class_that_was_named_by_mistake_does_not_stop_a_second_attempt() {
    let tutor = folder(&[("c/ada/run", WRONG), ("c/bob/run", RIGHT), ("c/ada/v2/run", RIGHT)]);
    check(&tutor, "c/*").failed();
    check(&tutor, "c").ended(2, "if it is a class");
    check(&tutor, "c/ada/v2").ended(0, "takes the row of c/ada");
    assert_eq!(grades(&tutor)[..2], ["ada 100", "bob 100"]);
    assert_eq!(grades(&tutor).len(), 3);
}

#[test]
fn commands_that_differ_only_in_their_arguments_have_a_row_each() {
    let tutor = folder(&[("ada", RIGHT), ("bob", WRONG)]);
    check(&tutor, "-- sh ada").clean();
    check(&tutor, "-- sh bob").failed();
    assert_eq!(grades(&tutor), ["sh 100", "bob 0"]);
    check(&tutor, "-- sh ada").clean();
    assert_eq!(grades(&tutor), ["ada 100", "bob 0"]);

    let elsewhere = format!("yumyum check {ONE_HAND} --reports ../out -- sh bob");
    shell_in(&tutor, &format!("mkdir cy; cp ada cy/bob; cd cy; {elsewhere}")).clean();
    assert_eq!(grades(&tutor).len(), 3);
}

#[test]
fn the_sheets_are_never_read_back() {
    let tutor = folder(&[("0012345/run", WRONG), ("Zoë/run", RIGHT), ("a;-b/run", RIGHT)]);
    check(&tutor, "*").failed();
    let marks = read(&tutor, "out/marks.csv");
    for edited in [
        marks.replacen(",\n", ",,-5,=C5-5,\"late\n", 1).into_bytes(),
        marks.replace(',', ";").replace("0012345", "12345").chars().map(|c| c as u8).collect(),
    ] {
        std::fs::write(tutor.path().join("out/marks.csv"), &edited).unwrap();
        check(&tutor, "*").ended(1, "the new one is marks.new.csv");
        assert_eq!(std::fs::read(tutor.path().join("out/marks.csv")).unwrap(), edited);
        assert_eq!(read(&tutor, "out/marks.new.csv").lines().count(), 4);
        let mut grades = grades(&tutor);
        grades.sort();
        assert_eq!(grades, ["0012345 0", "Zoë 100", "a;'-b 100"]);
    }
}

#[test]
fn with_no_program_all_that_is_missing_is_made_again() {
    let tutor = folder(&[("ada/run", WRONG), ("bob/run", RIGHT)]);
    shell_in(&tutor, "yumyum check --reports out").ended(2, "out has no marks");
    assert!(!tutor.path().join("out").exists());
    check(&tutor, "ada bob").failed();
    let before = shell_in(&tutor, "cat out/*; rm -r out/* ada bob").clean();
    assert_eq!(shell_in(&tutor, "yumyum check --reports out").clean(), "");
    assert_eq!(shell_in(&tutor, "cat out/*").clean(), before);
}

#[test]
fn a_student_is_removed_by_deleting_their_record_and_their_feedback() {
    let tutor = folder(&[("ada/run", RIGHT), ("bob/run", RIGHT), ("cy/run", RIGHT)]);
    check(&tutor, "ada bob").clean();
    shell_in(&tutor, "rm out/.records/students/ada.json out/ada.txt").clean();
    make_sheets(&tutor).clean();
    assert_eq!(grades(&tutor), ["bob 100"]);
    assert_lacks(&read(&tutor, "out/marks.csv"), "ada");
    // The next student takes nobody's place.
    check(&tutor, "cy").clean();
    let mut grades = grades(&tutor);
    grades.sort();
    assert_eq!(grades, ["bob 100", "cy 100"]);
}

#[test]
fn what_does_not_exist_is_refused_before_anything_is_run() {
    let tutor = folder(&[("class/ada/yumYum.py", "print('Rule total - score 34.')")]);
    check(&tutor, "class/ada/").clean();
    let before = shell_in(&tutor, "cat out/*").clean();
    for (typed, missing) in [
        ("class/ada/ class/ada/yumYum.c", "class/ada/yumYum.c"),
        ("late/*/", "late/*/"),
        ("ada", "ada"),
        ("--from canvas ada_1_2_yumYum.c", "ada_1_2_yumYum.c"),
        ("-- pyton class/ada/yumYum.py", "pyton class/ada/yumYum.py"),
    ] {
        assert_eq!(check(&tutor, typed).ended(2, &format!(": {missing} does not exist")), "");
    }
    assert_eq!(shell_in(&tutor, "cat out/*").clean(), before);
}

#[test]
fn a_second_download_updates_the_same_rows_and_an_older_one_does_not() {
    for [first, second, name] in [
        ["Ada_07_assignsubmission_file/yumYum.c", "Ada_7_assignsubmission_file_yumYum.c", "Ada"],
        ["ada_7_999_yumYum.c", "ada_LATE_7_1000_yumYum-1.c", "ada"],
        ["A_7_attempt_2026-04-26-23-10-02_yumYum.c", "A_7_attempt_2026-05-01-00-00-00_a.c", "7"],
    ] {
        let tutor =
            folder(&[(&format!("one/{first}"), WRONG_C), (&format!("two/{second}"), RIGHT_C)]);
        check(&tutor, "--from canvas one/*").failed();
        check(&tutor, "--from canvas two/*").ended(0, &format!("{name} had 0%, and now has 100%"));
        // Moodle's names do not tell which is older.
        if !first.contains("assignsubmission") {
            check(&tutor, "--from canvas one/*").ended(1, "keeps the mark of a later attempt");
        }
        assert!(
            read(&tutor, "out/gradebook.csv").ends_with(&format!("d\n{name},100,0,,7,false\n"))
        );
        assert_eq!(listing(&tutor), format!("{name}.txt gradebook.csv marks.csv"));
    }
}

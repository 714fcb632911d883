use super::{OneDecimal, RecordFormat, RecordWriter, columns, texts};

fn example(record: &mut RecordWriter<'_>) {
    record.json_only("note", [1, 2]);
    record.cell("typed", "-1,5");
    record.cell("points", Some(-10));
    record.cell("equity", OneDecimal(-2.0));
    record.cell("word", None::<&str>);
    record.cell("words", &["=A", "B"][..]);
    record.cell_with_text("sum", [3], || "+3".to_owned());
}

#[test]
fn csv_guards_text_but_not_numbers() {
    assert_eq!(RecordFormat::Csv.line(example), b"\"'-1,5\",-10,-2.0,,'=A B,'+3\n");
}

#[test]
fn json_keeps_each_type_and_guards_nothing() {
    assert_eq!(
        String::from_utf8(RecordFormat::Json.line(example)).unwrap(),
        concat!(
            r#"{"note":[1,2],"typed":"-1,5","points":-10,"equity":-2.0,"word":null,"#,
            r#""words":["=A","B"],"sum":[3]}"#,
            "\n"
        )
    );
}

#[test]
fn each_column_has_a_name_and_a_bare_text() {
    assert_eq!(columns(example), ["typed", "points", "equity", "word", "words", "sum"]);
    assert_eq!(texts(example), ["-1,5", "-10", "-2.0", "", "=A B", "+3"]);
}

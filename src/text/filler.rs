//! Lines that hold no data: blank rows and comments.

use super::is_padding;

/// What spreadsheets put in a cell whose formula fails. These begin with `#` as comments do, but
/// they stand where a hand or a rack should be, so they must be reported.
const ERROR_VALUES: [&str; 10] = [
    // English
    "#N/A #NAME? #NULL! #NUM! #REF! #VALUE! #DIV/0! #SPILL! #CALC! #FIELD! #BLOCKED! #CONNECT! \
     #BUSY! #UNKNOWN! #EXTERNAL! #PYTHON! #TIMEOUT! #ERROR! #GETTING_DATA",
    // German
    "#NV #WERT! #BEZUG! #ZAHL! #ÜBERLAUF! #KALK!",
    // French
    "#VALEUR! #NOM? #NOMBRE! #NUL! #EPARS! #PROPAGATION!",
    // Spanish
    "#N/D #¡VALOR! #¡REF! #¡NUM! #¡NULO! #¡DIV/0! #¿NOMBRE? #¡DESBORDAMIENTO!",
    // Portuguese and Italian
    "#VALOR! #NOME? #NÚM! #NULO! #VALORE! #RIF! #NULLO!",
    // Dutch
    "#N/B #WAARDE! #VERW! #NAAM? #GETAL! #LEEG! #DEEL/0! #OVERLOOP!",
    // Polish
    "#N/D! #ARG! #ADR! #NAZWA? #LICZBA! #ZERO! #DZIEL/0!",
    // Swedish
    "#SAKNAS! #VÄRDEFEL! #REFERENS! #NAMN? #OGILTIGT! #DIVISION/0!",
    // Danish and Norwegian
    "#I/T #VÆRDI! #VERDI! #REFERENCE! #NAVN?",
    // Russian
    "#Н/Д #ЗНАЧ! #ССЫЛКА! #ИМЯ? #ЧИСЛО! #ПУСТО! #ДЕЛ/0!",
];

/// Whether a row holds no data: it is blank, a row of empty cells, a `#` comment or a code fence.
pub fn is_filler(row: &str) -> bool {
    let row = row.trim_start_matches(is_padding);
    if row.starts_with('#') {
        let first_cell = row.split(is_padding).next();
        return !ERROR_VALUES
            .iter()
            .flat_map(|values| values.split(' '))
            .any(|v| first_cell == Some(v));
    }
    row.is_empty() || row.starts_with("```")
}

//! Lines that hold no data: blank rows and comments.

use super::is_padding;

/// What spreadsheets put in a cell whose formula fails. These begin with `#` as comments do, but
/// they stand where a hand or a rack should be, so they must be reported. Nothing in their shape
/// tells them from a comment such as `#TODO!`, so they are listed.
const ERROR_VALUES: [&str; 13] = [
    // English
    "#N/A #NAME? #NULL! #NUM! #REF! #VALUE! #DIV/0! #SPILL! #CALC! #FIELD! #BLOCKED! #CONNECT! \
     #BUSY! #UNKNOWN! #EXTERNAL! #PYTHON! #TIMEOUT! #ERROR! #GETTING_DATA",
    // German
    "#NV #WERT! #BEZUG! #ZAHL! #KALK!",
    // French
    "#VALEUR! #NOM? #NOMBRE! #NUL! #EPARS! #PROPAGATION!",
    // Spanish, Portuguese and Italian
    "#N/D #VALOR! #NOMBRE? #NOME? #NULO! #DESPEJAR! #VALORE! #RIF! #NULLO! #ESPANSIONE!",
    // Dutch
    "#N/B #WAARDE! #VERW! #NAAM? #GETAL! #LEEG! #OVERLOOP!",
    // Polish
    "#ARG! #ADR! #NAZWA? #LICZBA! #ZERO! #ROZLANIE!",
    // Swedish
    "#SAKNAS! #REFERENS! #NAMN? #OGILTIGT!",
    // Danish and Norwegian
    "#I/T #VERDI! #REFERENCE! #NAVN?",
    // Finnish
    "#ARVO! #VIITTAUS! #NIMI? #LUKU! #PUUTTUU! #PUUTTUU",
    // Czech, Slovak and Hungarian
    "#HODNOTA! #ODKAZ! #NENÍ_K_DISPOZICI #NEDOSTUPNÝ #HIV! #NULLA! #HIÁNYZIK",
    // Slovene, Croatian and Romanian
    "#N/V #VREDN! #SKLIC! #IME? #VRIJ! #VRIJEDNOST! #NAZIV? #BROJ! #VALOARE! #NUME?",
    // Turkish
    "#YOK #AD? #SAYI!",
    // Russian and Greek
    "#Н/Д #Δ/Υ",
];

/// Whether a row holds no data: it is blank, a row of empty cells, a `#` comment or a code fence.
#[inline]
pub fn is_filler(row: &str) -> bool {
    // The fast path, for nearly every row of data.
    if row.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
        return false;
    }
    let row = row.trim_start_matches(is_padding);
    if row.starts_with('#') {
        return !row.split(is_padding).next().is_some_and(is_error_value);
    }
    row.is_empty() || row.starts_with("```")
}

/// Values such as `#¡VALOR!` and `#JAKO/0!` go by their shape and need no list, since a code page
/// may have garbled their letters.
fn is_error_value(cell: &str) -> bool {
    let is_shouted = cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase);
    let has_foreign_sign = !cell.is_ascii() || cell.contains('/');
    is_shouted && has_foreign_sign
        || ERROR_VALUES.iter().flat_map(|values| values.split(' ')).any(|value| value == cell)
}

/// Whether a line is drawn across the page, as `=====` and `|---|:-:|` are.
pub fn is_rule(line: &str) -> bool {
    let (line, is_stroke) = (line.trim(), |c| "=-_*~".contains(c));
    line.len() >= 3
        && line.contains(is_stroke)
        && line.chars().all(|c| is_stroke(c) || "|:+ ".contains(c))
}

//! Characters that editors and web pages put in place of the ones that were typed.

/// The ASCII character that `character` is easily taken for.
pub(super) fn plain(character: char) -> Option<char> {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '…' | '‥' | '⋯' | '·' | '•' | '․' | '∙' | '⋅' | '。' | '・' | 'ㆍ' => {
            Some('.')
        }
        '×' | '✕' | '✖' | '✗' | '✘' | '⨯' | 'х' | 'Х' | 'χ' | 'Χ' => Some('x'),
        '∗' | '✱' | '⁎' | '★' | '☆' | '※' => Some('*'),
        '♯' | '⌗' => Some('#'),
        '“' | '”' | '„' | '‘' | '’' => Some('"'),
        '−' | '–' | '—' => Some('-'),
        '\u{2000}'..='\u{200a}' | '\u{3000}' => Some(' '),
        _ => None,
    }
}

/// The likely reason that `character` is in a file.
pub(super) fn hint(character: char) -> Option<String> {
    let shown = visible(character);
    Some(match (character, plain(character)) {
        ('…', _) => "an editor has joined three dots into `…`; type `...` instead".into(),
        (_, Some(' ')) => "this only looks like a space; type a plain one".into(),
        ('\u{ff01}'..='\u{ff5e}', Some(plain)) => {
            format!("`{shown}` is the full-width form of `{plain}`; type the plain one")
        }
        (_, Some(plain)) => format!("`{shown}` only looks like `{plain}`; type the plain one"),
        ('\0', _) => "this is a binary file, or UTF-16 without a byte order mark; \
                      save it as UTF-8 text"
            .into(),
        ('\u{fffd}', _) => "the file is not UTF-8 or UTF-16 text; save it as UTF-8".into(),
        _ if is_invisible(character) => "this character is invisible; delete it".into(),
        _ => return None,
    })
}

/// `character` as a message names it.
pub(super) fn name(character: char) -> String {
    match character {
        _ if character.is_ascii() || is_invisible(character) => format!("`{}`", visible(character)),
        _ => format!("`{character}` (U+{:04X})", u32::from(character)),
    }
}

/// `character` in a form that cannot steer a terminal.
pub(super) fn visible(character: char) -> String {
    match character {
        '\t' | '\u{a0}' | '\u{202f}' | '\u{2007}' => " ".into(),
        _ if is_invisible(character) => character.escape_default().collect(),
        _ => character.into(),
    }
}

fn is_invisible(character: char) -> bool {
    !matches!(character, '\'' | '"' | '\\') && character.escape_debug().len() > 1
}

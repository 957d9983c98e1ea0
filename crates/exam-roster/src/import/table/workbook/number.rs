//! A number as its format shows it. calamine applies no format, so the ID `007` would become `7`.
//!
//! This covers the formats that IDs and labels have: zeros, decimals and literal text. No digit
//! is ever rounded away, and any other format gives the plain number.

/// The longest format that a spreadsheet accepts.
const LONGEST_FORMAT: usize = 255;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    /// A digit that is shown even if it is a padding zero.
    Zero,
    Digit,
    Point,
    Literal(char),
}

pub(super) fn shown_number(number: f64, format: &str) -> String {
    let plain = if number.fract() == 0.0 {
        number.to_string()
    } else {
        // Spreadsheets show 15 digits, which hides the last bit of 0.1 + 0.2.
        format!("{number:.14e}").parse().unwrap_or(number).to_string()
    };
    let applies = number.is_sign_positive() && number.is_finite() && format.len() <= LONGEST_FORMAT;
    if !applies {
        return plain;
    }
    pieces(format).and_then(|pieces| fill(&pieces, &plain)).unwrap_or(plain)
}

/// The format's first section, which is that for positive numbers.
fn pieces(format: &str) -> Option<Vec<Piece>> {
    let (mut pieces, mut rest) = (Vec::new(), format.chars());
    while let Some(character) = rest.next() {
        match character {
            ';' => break,
            '0' => pieces.push(Piece::Zero),
            '#' | '?' => pieces.push(Piece::Digit),
            '.' if !pieces.contains(&Piece::Point) => pieces.push(Piece::Point),
            '"' => pieces.extend(rest.by_ref().take_while(|&c| c != '"').map(Piece::Literal)),
            '\\' => pieces.push(Piece::Literal(rest.next()?)),
            // Padding, to the width of the next character or with it.
            '_' | '*' => _ = rest.next(),
            '[' => {
                // A colour or a locale changes no digit, but a condition chooses the section.
                if rest.by_ref().take_while(|&c| c != ']').any(|c| "<=>".contains(c)) {
                    return None;
                }
            }
            'G' | 'g'
                if rest
                    .as_str()
                    .get(..6)
                    .is_some_and(|word| word.eq_ignore_ascii_case("eneral")) =>
            {
                rest.nth(5);
                pieces.extend([Piece::Zero, Piece::Point].into_iter().chain([Piece::Digit; 15]));
            }
            ',' | '%' | '/' | '@' | 'E' | 'e' => return None,
            other => pieces.push(Piece::Literal(other)),
        }
    }
    Some(pieces)
}

fn fill(pieces: &[Piece], plain: &str) -> Option<String> {
    let (whole, fraction) = plain.split_once('.').unwrap_or((plain, ""));
    let is_digit = |piece: &Piece| matches!(piece, Piece::Zero | Piece::Digit);
    let (first, last) = (pieces.iter().position(is_digit)?, pieces.iter().rposition(is_digit)?);
    let point = pieces.iter().position(|&piece| piece == Piece::Point).unwrap_or(pieces.len());
    if first > point || fraction.len() > pieces[point..].iter().filter(|p| is_digit(p)).count() {
        return None;
    }
    let place = |piece: Piece, digits: &mut dyn Iterator<Item = char>| match piece {
        Piece::Zero => digits.next().or(Some('0')),
        Piece::Digit => digits.next(),
        Piece::Point => {
            (!fraction.is_empty() || pieces[point..].contains(&Piece::Zero) || last < point)
                .then_some('.')
        }
        Piece::Literal(character) => Some(character),
    };
    let (mut digits, mut backwards) = (whole.chars().rev(), Vec::new());
    for (at, &piece) in pieces[..point].iter().enumerate().rev() {
        backwards.extend(place(piece, &mut digits));
        if at == first {
            backwards.extend(&mut digits);
        }
    }
    let mut decimals = fraction.chars();
    let after = pieces[point..].iter().filter_map(|&piece| place(piece, &mut decimals));
    Some(backwards.into_iter().rev().chain(after).collect())
}

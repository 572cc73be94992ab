//! Numbers as JavaScript reads, writes and rounds them.

pub fn to_text(number: f64) -> String {
    ryu_js::Buffer::new().format(number).into()
}

/// `Number(text)`
pub fn from_text(text: &str) -> f64 {
    let text = text.trim_matches(is_space);
    let radix = match text.as_bytes() {
        [] => return 0.0,
        [b'0', b'x' | b'X', _, ..] => 16,
        [b'0', b'o' | b'O', _, ..] => 8,
        [b'0', b'b' | b'B', _, ..] => 2,
        _ => return decimal(text).unwrap_or(f64::NAN),
    };
    whole(&text[2..], radix).unwrap_or(f64::NAN)
}

pub fn is_space(letter: char) -> bool {
    letter == '\u{feff}' || letter.is_whitespace() && letter != '\u{85}'
}

fn decimal(text: &str) -> Option<f64> {
    // Rust would also read "inf" and "nan".
    let unsigned = text.trim_start_matches(['+', '-']);
    let is_digits = unsigned.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    text.parse().ok().filter(|_| is_digits || unsigned == "Infinity")
}

/// Rounds only once, however many digits there are.
fn whole(digits: &str, radix: u32) -> Option<f64> {
    let (mut leading, mut scale) = (0_u128, 1.0);
    for digit in digits.chars() {
        let digit = u128::from(digit.to_digit(radix)?);
        if leading >> 120 == 0 {
            leading = leading * u128::from(radix) + digit;
        } else {
            leading |= u128::from(digit != 0);
            scale *= f64::from(radix);
        }
    }
    Some(leading as f64 * scale)
}

/// The 32 bits that a bitwise operator sees.
pub fn to_int32(number: f64) -> i32 {
    (number % 4_294_967_296.0) as i64 as i32
}

pub fn power(base: f64, exponent: f64) -> f64 {
    // C has 1 for these.
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { libm::pow(base, exponent) }
}

/// A half goes up, and the sign of zero is kept.
pub fn round(number: f64) -> f64 {
    let below = number.floor();
    (if number - below >= 0.5 { below + 1.0 } else { below }).copysign(number)
}

//! Advice for a file that is not a table at all, and tidy text from one that is.

use std::fmt::Display;

use jump_core::{Error, ErrorKind};

const LARGEST_FILE: usize = 20 * 1024 * 1024;

/// WebM, GIF, WMV, FLV, Ogg, two of MPEG, two of its transport streams, RealMedia and MXF.
const VIDEO_STARTS: [&[u8]; 11] = [
    b"\x1A\x45\xDF\xA3",
    b"GIF8",
    b"\x30\x26\xB2\x75",
    b"FLV\x01",
    b"OggS",
    b"\0\0\x01\xBA",
    b"\0\0\x01\xB3",
    b"G@\0",
    b"G@\x11",
    b".RMF",
    b"\x06\x0E\x2B\x34",
];

/// What decoding leaves in place of a byte that is not UTF-8, such as Latin-1's é.
pub const LOST: char = char::REPLACEMENT_CHARACTER;
/// The cause and the fix, wherever a [`LOST`] character matters.
pub const NOT_UTF_8: &str = "The file is not UTF-8, so a character such as an é, a dash or a \
                             no-break space was lost. Save it as UTF-8, or paste the table.";

pub fn refuse(problem: impl Display) -> Error {
    Error::new("track", problem)
}

pub fn refuse_row(row: usize, problem: impl Display) -> Error {
    refuse(problem).called(format!("row {row}")).at(|place| place.row = Some(row))
}

/// The file's text, with `\n` for every line end.
pub fn tidy(text: &str) -> Result<String, Error> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1A']);
    if text.trim_start().starts_with('<') {
        if text.contains("urn:schemas-microsoft-com:office") || text.contains("opendocument") {
            return Err(refuse(
                "this is a workbook, in XML. Open it, and save the table as CSV or paste it.",
            ));
        }
        return Err(refuse(
            "this is a project file, such as Tracker's .trk, and not a table. Open it in its \
             program, and use File, Export, Data (or copy the table and paste it here).",
        ));
    }
    if text.contains('\0') {
        return Err(refuse(
            "this is not text. Export the table as CSV, or paste it. \
             If it is UTF-16 with no byte-order mark, save it as UTF-8.",
        ));
    }
    let mut tidied = String::with_capacity(text.len());
    for (index, piece) in text.split('\r').enumerate() {
        if index > 0 && !piece.starts_with('\n') {
            tidied.push('\n');
        }
        tidied.push_str(piece);
    }
    Ok(tidied)
}

/// Refuses the files that people bring in place of a table. It comes before decoding, and
/// needs only the file's `size` and its first 16 `bytes`.
pub fn check_kind(bytes: &[u8], size: usize) -> Result<(), Error> {
    let has = |mark: &[u8]| bytes.starts_with(mark);
    if is_video(bytes) {
        Err(refuse(
            "this is a video. MP4, MOV, WebM and GIF open on the Measure page, and in trackVideo.",
        ))
    } else if size > LARGEST_FILE {
        Err(refuse("the file is too large. The limit is 20 MB: export only the jump.")
            .of_kind(ErrorKind::TooLarge))
    } else if has(b"PK\x03\x04") || has(b"\xD0\xCF\x11\xE0") {
        Err(refuse(
            "this is a workbook or an archive. Open it, and save the table as CSV or paste it.",
        ))
    } else {
        Ok(())
    }
}

/// Whether a file's first 16 bytes are those of a video, in any container.
pub fn is_video(bytes: &[u8]) -> bool {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    [b"ftyp", b"moov", b"mdat", b"wide", b"free"]
        .iter()
        .any(|mark| has(4, *mark) && bytes[0] < b' ')
        || has(8, b"AVI ")
        || has(4, b"G@\0")
        || VIDEO_STARTS.iter().any(|mark| has(0, mark))
}

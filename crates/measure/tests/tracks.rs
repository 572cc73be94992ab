//! Files as people save them: each is read right, or refused with its cause.

use encoding_rs::{UTF_8, WINDOWS_1252};
use jump_core::Error;
use jump_measure::{Guess, Reading, Table, TrackRange, fit_track};

/// A throw under a gravity of 9.8, at uneven times that start late.
fn throw() -> impl Iterator<Item = [f64; 3]> {
    [0.0, 0.04, 0.07, 0.12, 0.16, 0.21, 0.25]
        .into_iter()
        .map(|t| [t + 3.0, 2.0 * t, 1.0 * t - 4.9 * t * t])
}

/// `head`, and then a row for each point, with `{t}`, `{x}` and `{y}` filled in.
fn file(head: &str, row: &str) -> String {
    let fill = |[t, x, y]: [f64; 3]| {
        let row = row.replace("{t}", &format!("{t:.3}")).replace("{x}", &format!("{x:.3}"));
        row.replace("{y}", &format!("{y:.6}")).replace("{Y}", &format!("{y:.6E}"))
    };
    head.to_owned() + &throw().map(fill).collect::<Vec<_>>().join("\n")
}

/// How many rows were fitted, and their acceleration.
fn acceleration(bytes: impl AsRef<[u8]>) -> Result<(usize, f64), Error> {
    jump_measure::check_kind(bytes.as_ref(), bytes.as_ref().len())?;
    // The page decodes by the same standard.
    let (text, ..) = UTF_8.decode(bytes.as_ref());
    fit_track(&text, TrackRange::default()).map(|fit| (fit.rows, fit.acceleration))
}

fn guess(text: &str) -> Guess {
    let mut guess = Guess::new(&Table::read(text).unwrap());
    guess.notes.extend([guess.time_notes.clone(), guess.height_notes.clone()].concat());
    guess
}

fn windows_1252(text: &str) -> Vec<u8> {
    WINDOWS_1252.encode(text).0.into()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn every_shape_of_file_gives_the_same_answer() {
    let commas = |text: String| text.replace('.', ",");
    let plain = file("t,x,y\n", "{t},{x},{y}");
    let aviméca = commas(file("Pointages AviMéca\nt;x;y\n(s);(m);(m)\n", "{t};{x};{Y}"))
        .replace('\n', "\r\n");
    let logger = "\"VideoAnalysis: Time (s)\",\"VideoAnalysis: X Hip (m)\",\"VideoAnalysis: Y Velocity (m/s)\",\"VideoAnalysis: Y Hip (m)\",\"VideoAnalysis: Y Knee (m)\"\n";
    let texts = [
        plain.clone(),
        aviméca.clone(),
        format!("\u{feff}{plain}\n\n"),
        plain.replace('-', "−").replace('\n', "\r"),
        plain.replacen("\n3.070", "\n3.050,0.1,\n,,\n3.070", 1) + "\nExported on Monday",
        commas(file("mass_A\nt\ty\tx\t\n", "{t}\t{Y}\t{x}\t")).replacen("3,040", "3.040", 1),
        file(logger, "{t},{x},,{y},{x}"),
        file("#multi:\n,mass A,,mass B,,\nt,x,y,x,y,\n", "{t},{x},{y},{y},{x},"),
        file("t\tv_{y}\tpixel_{y}\ty\n", "{t}\t{x}\t{x}\t{y}"),
        file("sep=;\nTrial;3\nfps;25;50\nFrame;Time [s];Height\n", "1;{t};{y}"),
        file("# t y\n", "  {t}   {y}"),
        file("", "{t}, {y}"),
        commas(file("", "{t} {y} {x}")),
        file("t,y\n", "\"{t}\",\"{y}\"").replace('.', ","),
    ];
    let encoded = [
        windows_1252(&aviméca),
        windows_1252(&file("Temps (s);y (m);Durée\n", "{t};{y};{x}")),
        file("Zeit;Weite;Höhe\n", "{t};{x};{y}").into_bytes(),
        windows_1252(&file("t;Ø1;y\n", "{t};–{x};{y}")),
        utf16(&format!("\u{feff}{plain}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{plain}"), u16::to_be_bytes),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let shown = String::from_utf8_lossy(&bytes);
        let (rows, found) = acceleration(&bytes).unwrap_or_else(|error| panic!("{error}\n{shown}"));
        assert!(rows == 7 && (found + 9.8).abs() < 1e-4, "{rows} rows, {found}\n{shown}");
    }
}

#[test]
fn masses_are_named_and_a_log_counts_frames() {
    let masses = guess(&file("#multi:\n,mass A,,mass B,,\nt,x,y,x,y,\n", "{t},{x},{y},{y},{x},"));
    assert_eq!(masses.names, ["t", "mass A: x", "mass A: y", "mass B: x", "mass B: y"]);
    assert!(masses.notes[0].contains("first of 2"));
    assert_eq!(masses.rate, None);
    let log = "1200 176\n1201 172\n1202 170\n1203 170\n1204 172";
    assert_eq!(guess(log).rate, Some(60.0));
    assert!((acceleration(log).unwrap().1 - 2.0).abs() < 1e-9);
    assert!((acceleration("t;y\n0;1.000,0\n1;1.004\n2;1.006,0").unwrap().1 + 2.0).abs() < 1e-9);
}

#[test]
fn what_cannot_be_read_says_why() {
    let plain = file("t,x,y\n", "{t},{x},{y}");
    let cases = [
        (plain.replacen("0.032160", "0.03z", 1), "row 3, y: \"0.03z\" is not a number"),
        (plain.replacen("3.040", "#DIV/0!", 1), "row 3, t: \"#DIV/0!\""),
        (plain.replacen("3.000", "soon", 1), "row 2, t: \"soon\""),
        (plain.replace('.', ","), "row 2: it has 6 cells, but there are 3 columns. If commas"),
        (file("", "{t},{y}").replace('.', ","), "read in two ways"),
        (file("", "{t} {y} {y}"), "more than one column could be the height"),
        (file("t,x\n", "{t},{x}"), "no y column was found among: t, x"),
        (format!("{plain}\n3.0,0,0"), "row 9: time goes backwards"),
        ("t;y\n0;990\n1;1,010\n2;1,020".into(), "row 3, y: \"1,010\" may have a decimal comma"),
        ("t,y\n0,1\n1,2".into(), "three"),
        (String::new(), "no table"),
        ("\0\0\0\x18ftypmp42".into(), "this is a video"),
        ("<?xml version=\"1.0\"?>\n<object class=\"TrackerPanel\">".into(), "Tracker's .trk"),
        ("PK\x03\x04".into(), "workbook"),
        ("1,2\n".repeat(200_001), "limit is 200,000"),
        (" ".repeat(21 << 20), "limit is 20 MB"),
    ];
    for (text, expected) in cases {
        let message = acceleration(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn no_damage_makes_it_panic() {
    let (rng, mut read) = (&mut fastrand::Rng::with_seed(9), 0);
    for _ in 0..6000 {
        let mut bytes =
            file(rng.choice(["", "a\nt;x;y\n(s);(m)\n", "# t;y;y\n"]).unwrap(), "{t};{x};{Y}")
                .into_bytes();
        for _ in 0..rng.usize(0..25) {
            let at = rng.usize(..bytes.len());
            bytes[at] = *rng.choice(b";,. \t\n\"#-e0\xE9").unwrap();
        }
        read += usize::from(acceleration(bytes).is_ok_and(|(_, found)| found.is_finite()));
    }
    assert!(read > 200);
}

#[test]
fn a_guess_at_the_time_is_never_silent() {
    let doubt =
        "There are no headings, so column 3 was taken as the time, though column 1 could be.";
    let last = guess("0.1 5 0\n0.4 7 0.5\n0.6 5 1");
    assert_eq!((last.time, last.notes[0].as_str()), (Some(2), doubt));
    let first = guess("1 0.0 5\n2 0.5 7\n3 1.0 5");
    assert!(first.notes[0].contains("column 1 was taken as the time, though column 2"));
}

#[test]
fn a_lost_character_that_matters_is_refused_and_never_skipped() {
    let rest = "1;4\n2;6\n3;6\n4;4";
    let cases = [
        // A dash for a minus sign, where its row could pass for units, headings, a title or a footer.
        (format!("t;y\n–1;–6\n{rest}"), "row 2, t"),
        (format!("–1;–6\n{rest}"), "row 1, column 1"),
        (format!("–1;6\n{rest}"), "row 1, column 1"),
        (format!("t;y\n{rest}\n–5"), "row 6, t"),
        (format!("t;y\n{rest}\n5;1E–2"), "row 6, y"),
        ("t y\n0 –1\n1 –4\n2 –9".into(), "row 2, y"),
        // A no-break space: in a number, beside one, for a blank, and in a heading.
        ("t;y\n0;1\u{A0}000\n1;1\u{A0}004\n2;1\u{A0}006".into(), "row 2, y"),
        (format!("t;y\n0\u{A0};0\u{A0}\n{rest}"), "row 2, t"),
        (format!("t;y\n{rest}\n5;\u{A0}"), "row 6, y"),
        (format!("t;y\n{rest}\n5;0;\u{A0}"), "row 6: it has 3 cells"),
        (format!("t;Pos\u{A0}Y\n{rest}"), "the heading"),
        (format!("t;Höhe\n{rest}"), "the heading"),
        (format!("Temps\u{A0}(s);y\n{rest}"), "the heading"),
        (file("frame;té;y\n", "1;{t};{y}"), "the heading"),
        (file("frame;Elapsed\u{A0}time;y\n", "1;{t};{y}"), "the heading"),
    ];
    for (text, place) in cases {
        let message = acceleration(windows_1252(&text)).unwrap_err().to_string();
        assert!(message.contains(place) && message.contains("not UTF-8"), "{text}\n{message}");
    }
}

#[test]
fn utf_16_needs_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let error = acceleration(utf16(&file("t,y\n", "{t},{y}"), order)).unwrap_err();
        assert!(error.message().contains("UTF-16 with no byte-order mark"), "{error}");
    }
}

#[test]
fn a_long_file_is_read_in_steps_and_a_fault_is_placed_in_any_of_them() {
    let text: String = (0..40_000).map(|n| format!("{n};\"é\";{}\r\n", n / 7)).collect();
    let mut reading = Reading::new(&format!("t;name;y\r\n{text}")).unwrap();
    let shares: Vec<_> = (0..20).map(|_| reading.advance()).collect();
    assert!(shares.is_sorted() && shares[0] < 0.2 && shares[19] == 1.0, "{shares:?}");
    assert_eq!(acceleration(format!("t;name;y\n{text}The\nend")).unwrap().0, 40_000);
    for (last, expected) in [("1e6;;x", "row 40002, y"), ("1e6;;1;2", "row 40002: it has 4")] {
        let error = acceleration(format!("t;name;y\n{text}{last}")).unwrap_err();
        assert!(error.message().starts_with(expected), "{error}");
    }
}

#[test]
fn what_is_far_past_a_limit_is_refused_before_its_rows_are_read() {
    for (text, limit) in [
        ("1,2\n".repeat(300_000), "200,000"),
        ("1,".repeat(600), "500"),
        ("1".repeat(19 << 20), "100 KB"),
        (format!("t,y\n0,{}", "\"".repeat(1 << 20)), "row 2: it is too long"),
    ] {
        assert!(Reading::new(&text).err().unwrap().message().contains(limit));
    }
}

//! The habits of trackers, sensors, spreadsheets and logs, each read right or refused by its cause.

use jump_measure::{Guess, Table, TrackFit, TrackOptions, fit_track};

/// `head`, and a `row` for each of 25 frames at 25 a second of a throw under a gravity of 10.
fn file(head: &str, row: impl Fn(usize, f64, f64) -> String) -> String {
    let rows = (0..25).map(|frame| {
        let t = frame as f64 / 25.0;
        row(frame, t, 1.0 + 5.0 * t - 5.0 * t * t)
    });
    format!("{head}\n{}\n", rows.collect::<Vec<_>>().join("\n"))
}

fn fit(text: &str) -> TrackFit {
    fit_track(text, TrackOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn refusal(text: &str) -> String {
    fit_track(text, TrackOptions::default()).expect_err(text).to_string()
}

#[track_caller]
fn assert_throw(text: &str, rows: usize, acceleration: f64) -> String {
    let fit = fit(text);
    assert!(
        fit.rows == rows && (fit.acceleration / acceleration - 1.0).abs() < 1e-3,
        "{fit:?}\n{text}"
    );
    fit.notes.join(" ")
}

#[test]
fn times_may_be_timecodes() {
    let codes: [fn(usize, f64) -> String; 6] = [
        |_, t| format!("0:00:{t:06.3}"),
        |_, t| format!("01:{:06.3}", t + 7.0),
        |frame, _| format!("0:00:00:{:02}", 4 * frame),
        |frame, _| format!("0:00:00:{:03}", 40 * frame),
        |frame, _| format!("01:00:{:02}:{:02}", (frame + 20) / 25, (frame + 20) % 25),
        |_, t| format!("2024-05-06T10:59:{:06.3}Z", t + 30.0),
    ];
    for code in codes {
        assert_throw(
            &file("Time,y", |frame, t, y| format!("{},{y:.4}", code(frame, t))),
            25,
            -10.0,
        );
    }
    let frames = file("Time,y", |frame, _, y| format!("00:00:00:{frame:02},{y:.4}"));
    assert!(refusal(&frames).contains("hundredths or in frames"));
    assert_throw(&format!("#Kinovea\n{frames}"), 25, -160.0);
}

#[test]
fn numbers_may_have_units_or_a_locales_symbols() {
    assert_throw(&file("t,y", |_, t, y| format!("{t:.2} s,{:.1}cm", 100.0 * y)), 25, -1000.0);
    let mixed =
        file("t,y", |frame, t, y| format!("{t:.2},{y:.4} {}", if frame < 9 { "m" } else { "cm" }));
    assert!(refusal(&mixed).starts_with("row 11, y: \"2.1520 cm\" is not in m"));
    for (mark, power, minus) in [(",", "×10^", "−"), (",", "Е", "-"), (".", "E", "\u{200e}-")] {
        let spell = |number: f64| {
            format!("{number:.6E}").replace('.', mark).replace('E', power).replace('-', minus)
        };
        assert_throw(
            &file("\tmass A\nt\ty", |_, t, y| format!("{}\t{}", spell(t), spell(y))),
            25,
            -10.0,
        );
    }
}

#[test]
fn a_point_may_group_thousands_and_a_doubt_is_named() {
    let grouped = |size: f64| {
        let whole = size.round() as i64;
        if whole < 1000 {
            whole.to_string()
        } else {
            format!("{}.{:03}", whole / 1000, whole % 1000)
        }
    };
    let with = |scale: f64| {
        file("t;y", |_, t, y| {
            format!("{};{}", format!("{t:.2}").replace('.', ","), grouped(scale * y))
        })
    };
    assert_throw(&with(500.0), 25, -5000.0);
    assert!(refusal(&with(1000.0)).contains("decimal point or a thousands point"));
    assert_throw(
        &file("frame\ty", |frame, _, y| format!("{frame}\t{}", grouped(500.0 * y))),
        25,
        -8.0,
    );
    assert_throw(&file("frame\ty", |frame, _, y| format!("{frame}\t{y:.3}")), 25, -0.016);
}

#[test]
fn a_lost_point_is_left_out_and_counted() {
    for lost in ["NA", "NaN", "#N/A", "null", "-"] {
        for delimiter in [",", " ", "\t"] {
            let row = |frame, t: f64, y: f64| {
                format!(
                    "{t:.2}{delimiter}{}",
                    if frame % 9 == 0 { lost.into() } else { format!("{y:.4}") }
                )
            };
            assert!(
                assert_throw(&file(&format!("t{delimiter}y"), row), 22, -10.0).contains(": 3.")
            );
        }
    }
    // Tracker ends each cell with its delimiter, and has no speed for the first and last rows.
    let speed = |frame| if frame % 24 == 0 { "" } else { "1.5" };
    assert_throw(
        &file("mass A\nt v_{x} y ", |frame, t, y| format!("{t:.2} {} {y:.4} ", speed(frame))),
        25,
        -10.0,
    );
}

#[test]
fn the_height_is_found_by_any_usual_heading_and_a_choice_is_owned_up_to() {
    let headed = |head| file(head, |_, t, y| format!("{t:.2},1.8,{y:.4}"));
    for head in ["t,x,playerY", "t,pixelx,pixely", "t,cameraY,pos.y", "t,velY,y_px"] {
        assert_eq!(assert_throw(&headed(head), 25, -10.0), "", "{head}");
    }
    for head in ["t,x,h (m)", "Time (s),Velocity (m/s),Position (m)", "t,height,pos_y"] {
        assert!(
            assert_throw(&headed(head), 25, -10.0).contains("was taken as the height"),
            "{head}"
        );
    }
    let z_up = headed("t,y,z");
    assert!(assert_throw(&z_up, 25, -10.0).starts_with("z was taken as the height"));
    let choose = |name: &str| {
        fit_track(&z_up, TrackOptions { height: Some(name.into()), ..TrackOptions::default() })
    };
    assert_eq!(choose("Z").map(|fit| (fit.acceleration.round(), fit.notes)), Ok((-10.0, vec![])));
    assert!(choose("w").unwrap_err().to_string().ends_with("Use one of: t, y, z."));
}

#[test]
fn a_column_may_have_no_heading() {
    let files = [
        file("\"t\" \"y\"", |frame, t, y| format!("\"{}\" {t:.2} {y:.4}", frame + 1)),
        file("t,y", |frame, t, y| format!("{frame},{t:.2},{y:.4}")),
        file(",t,y", |frame, t, y| format!("{frame},{t:.2},{y:.4}")),
        file("y,t,", |_, t, y| format!("{y:.4},{t:.2},7.25")),
        file("t\ty", |_, t, y| format!("{t:.2}\t{y:.4}\t7.25")),
    ];
    for text in files {
        assert_throw(&text, 25, -10.0);
    }
}

#[test]
fn several_objects_are_never_merged_in_silence() {
    let mingled = |head| file(head, |_, t, y| format!("{t:.2},ball,{y:.4}\n{t:.2},box,0.5"));
    let in_turn = file("t,track_id,y", |_, t, y| format!("{t:.2},7,{y:.4}"))
        + &file("", |_, t, _| format!("{t:.2},8,0"));
    for text in [mingled("t,id,y"), in_turn] {
        assert!(assert_throw(&text, 25, -10.0).contains("2 objects"));
    }
    assert!(refusal(&mingled("t,what,y")).contains("several objects"));
    let phases = file("t,label,y", |frame, t, y| format!("{t:.2},{},{y:.4}", frame / 13));
    assert_throw(&phases, 25, -10.0);
}

#[test]
fn the_first_of_several_trajectories_is_taken() {
    let block = |head, start: f64| file(head, |_, t, y| format!("{:.2} 3 {y:.4} ", start + t));
    let second = |head, start: f64| file(head, |_, t, _| format!("{:.2} 3 {t:.4} ", start + t));
    let kinovea = "#Kinovea Trajectory data export\n#T X Y";
    let named = format!("{kinovea}\n\n# Hip");
    for text in [
        block(kinovea, 0.0) + &second("\n", 0.0),
        block(kinovea, 0.0) + &second("", 5.0),
        block(&named, 0.0) + &second("\n# Trajectory 2", 0.4),
        block("t x y", 0.0) + &second("t x y ", 0.0).replace("y \n", "y\n"),
        block("", 0.0) + &second("", 0.0),
    ] {
        assert!(assert_throw(&text, 25, -10.0).contains("2 objects"), "{text}");
    }
}

#[test]
fn a_quoted_cell_may_hold_line_breaks() {
    let note = "\"take-off,\r\n\n\"\"left\"\" foot\"";
    let files = [
        file("t,y,note", |_, t, y| format!("{t:.2},{y:.4},{note}")),
        file("t;note;y", |_, t, y| format!("{t:.2};{note};{y:.4}")),
        file("note\tt\ty", |_, t, y| format!("{note}\t{t:.2}\t{y:.4}")),
        file("\"Time\n(s)\",\"Y\n(m)\"", |_, t, y| format!("{t:.2},{y:.4}")),
        // Quotes that open no cell, or never close.
        file("t,y,note", |_, t, y| format!("{t:.2},{y:.4},a 5\" disc")),
        file("t,y,note", |n, t, y| format!("{t:.2},{y:.4},{}", if n == 3 { "\"oh" } else { "" })),
    ];
    for text in files {
        assert_eq!(assert_throw(&text, 25, -10.0), "");
    }
    let dittos = file("t,y,note", |_, t, y| format!("{t:.2},{y:.4},\""));
    assert!(refusal(&dittos).starts_with("row 2: a quote opens here"));
}

#[test]
fn milliseconds_are_not_called_seconds() {
    let rate = |head, time: fn(usize) -> String| {
        let text = file(head, |frame, _, y| format!("{},{y:.4}", time(frame)));
        Guess::new(&Table::read(&text).unwrap()).rate
    };
    assert_eq!(
        rate("timestamp,y", |frame| (1_700_000_000_000 + 40 * frame as u64).to_string()),
        Some(1e3)
    );
    assert_eq!(rate("time,y", |frame| format!("{:.2}", 16.67 * frame as f64)), Some(1e3));
    assert_eq!(rate("t,y", |frame| format!("{frame} ms")), Some(1e3));
    assert_eq!(rate("frame,y", |frame| (5 * frame).to_string()), Some(60.0));
    assert_eq!(rate("t,y", |frame| format!("{:.2}", 0.04 * frame as f64)), None);
}

#[test]
fn a_workbook_in_xml_is_told_to_be_saved_as_csv() {
    let sheet =
        r#"<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"/>"#;
    assert!(refusal(sheet).contains("as CSV"));
}

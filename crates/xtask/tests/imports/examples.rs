//! The checker itself, on made-up crates.

use std::path::Path;

use crate::cycles::cycles;

const A_AND_B: [&str; 1] = ["a.rs -> b.rs -> a.rs"];
const NONE: [&str; 0] = [];

fn cycles_in(sources: &[(&str, &str)]) -> Vec<String> {
    let files = |file: &Path| {
        sources.iter().find(|(name, _)| Path::new(name) == file).map(|(_, text)| text.to_string())
    };
    cycles(Path::new("lib.rs"), &files)
}

/// In this crate `a.rs` imports `b.rs`, which holds `code`.
fn when_b_holds(code: &str) -> Vec<String> {
    cycles_in(&[
        (
            "lib.rs",
            "mod a; mod b; pub use a::{A, A as Renamed, a}; pub use other::Foreign;
             mod prelude { pub(crate) use crate::a::*; }",
        ),
        ("a.rs", "use crate::b::B; pub struct A; pub fn a() {} make!(Made);"),
        ("b.rs", &format!("pub struct B; {code}")),
    ])
}

#[test]
fn every_way_of_naming_an_item_is_an_import() {
    for code in [
        "use crate::a::A;",
        "use super::a::{self, A as _};",
        "use crate::A;",
        "use crate::Renamed;",
        "use crate::a::Made;",
        "use crate::a::{self as first}; fn f(_: Vec<first::A>) {}",
        "use crate::prelude::*; impl B { fn f() { A::new(); } }",
        "use super::*; fn f() { a(); }",
        "fn f() { crate::a(); }",
        "fn f() { use crate::a::A; }",
        "fn f() { println!(\"{}\", [crate::a::A]); }",
        "pub use crate::a::A; fn f(_: A) {}",
        "mod inner { use super::super::A; }",
        "#[cfg(not(test))] use crate::A;",
    ] {
        assert_eq!(when_b_holds(code), A_AND_B, "{code}");
    }
}

#[test]
fn re_exports_tests_and_namesakes_are_not() {
    for code in [
        "pub use crate::a::A;",
        "pub(crate) use crate::a::a; fn f(a: u8) -> u8 { a }",
        "use crate::Foreign; use other::a::A;",
        "use crate::prelude::*; struct A; fn f(_: A) {}",
        "use super::*; fn f(b: B) { assert!(b.a()); }",
        "#[cfg(test)] use crate::A;",
        "#[cfg(test)] mod tests;",
        "#[cfg(all(test, unix))] mod tests { use crate::A; }",
        "impl B { #[cfg(test)] fn f(_: crate::A) {} }",
        "/// See [`crate::A`].\nfn f() {}",
    ] {
        assert_eq!(when_b_holds(code), NONE, "{code}");
    }
}

#[test]
fn a_parent_may_use_its_child_or_be_used_by_it_but_not_both() {
    let family = |parent: &str, child: &str| {
        cycles_in(&[
            ("lib.rs", "mod parent;"),
            ("parent/mod.rs", &format!("mod child; pub struct Parent; {parent}")),
            ("parent/child.rs", &format!("pub fn help() {{}} {child}")),
        ])
    };
    let (down, up) = ("fn f() { child::help() }", "use super::Parent;");
    assert_eq!(family(down, ""), NONE);
    assert_eq!(family("pub use child::help;", up), NONE);
    assert_eq!(family(down, up), ["parent/child.rs -> parent/mod.rs -> parent/child.rs"]);
}

#[test]
fn a_long_cycle_is_named_once_and_without_the_files_that_lead_to_it() {
    let found = cycles_in(&[
        ("lib.rs", "mod a; mod c; use a::A;"),
        ("a.rs", "pub mod b; pub struct A(b::B);"),
        ("a/b.rs", "pub struct B(crate::c::C);"),
        ("c.rs", "pub struct C(Box<crate::a::A>);"),
    ]);
    assert_eq!(found, ["a/b.rs -> c.rs -> a.rs -> a/b.rs"]);
}

#[test]
fn globs_in_a_ring_are_followed_to_an_end() {
    let found = cycles_in(&[
        ("lib.rs", "mod a; mod b;"),
        ("a.rs", "pub use crate::b::*; pub struct A(B, String);"),
        ("b.rs", "pub use crate::a::*; pub struct B(Box<A>);"),
    ]);
    assert_eq!(found, A_AND_B);
}

/// Text that is only for people to read, and so is left out without the `prose` feature.
pub(crate) const fn prose(text: &'static str) -> &'static str {
    if cfg!(feature = "prose") { text } else { "" }
}

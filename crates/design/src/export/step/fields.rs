//! Reads the description's fields.

use syn::Item;

use super::Result;
use super::syntax::{doc_lines, type_name, word};

/// Which of the description's structs a field is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Setting,
    State,
    Input,
    Output,
}

/// A field of the step class, spelt as in Rust.
pub struct Field {
    pub role: Role,
    pub name: String,
    pub type_name: String,
    pub help: String,
    /// The value that it starts with, if the description gives one.
    pub start: Option<String>,
}

pub fn read(source: &str) -> Result<Vec<Field>> {
    let mut fields = Vec::new();
    for item in syn::parse_file(source)?.items {
        let Item::Struct(group) = item else { return Err("fields go in a struct".into()) };
        let role = match group.ident.to_string().as_str() {
            "Settings" => Role::Setting,
            "State" => Role::State,
            "Input" => Role::Input,
            "Output" => Role::Output,
            other => return Err(format!("`{other}` is not a kind of field").into()),
        };
        for field in group.fields {
            fields.push(Field {
                role,
                name: field.ident.ok_or("a field needs a name")?.to_string(),
                type_name: type_name(&field.ty)?,
                help: doc_lines(&field.attrs).join(" "),
                start: field.default.map(|(_, value)| word(&value)).transpose()?,
            });
        }
    }
    Ok(fields)
}

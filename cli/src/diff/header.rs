//! File names as patches spell them.

use std::path::{Component, Path};

use crate::discover::Input;
use crate::terminal::is_control;

/// The path by which a patch applied in `real_cwd` reaches the file. Neither git nor patch follows
/// links or `..`, so a file outside that folder is named from the root of the file system.
pub fn patch_path(input: &Input, real_cwd: &Path) -> Vec<u8> {
    let path = input.real_path().unwrap_or(&input.path);
    let names =
        path.strip_prefix(real_cwd).unwrap_or(path).components().filter_map(|it| match it {
            Component::Normal(name) => Some(name.as_encoded_bytes()),
            _ => None,
        });
    names.collect::<Vec<_>>().join(&b'/')
}

/// Quotes a name as git does where it must, but leaves letters outside ASCII readable.
pub fn file_name(prefix: &str, path: &[u8]) -> String {
    let is_special = |c| is_control(c) || c == '"' || c == '\\';
    match str::from_utf8(path) {
        Ok(path) if !path.contains(is_special) && !path.ends_with(' ') => {
            // Without the tab, patch would end the name at its first space.
            let end = if path.contains(' ') { "\t" } else { "" };
            format!("{prefix}{path}{end}")
        }
        _ => {
            let escaped = path.iter().map(|&byte| match byte {
                b'"' | b'\\' => format!("\\{}", char::from(byte)),
                b' '..=b'~' => char::from(byte).to_string(),
                _ => format!("\\{byte:03o}"),
            });
            format!("\"{prefix}{}\"", escaped.collect::<String>())
        }
    }
}

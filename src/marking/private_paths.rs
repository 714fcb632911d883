//! Takes the tutor's folders out of a compiler's or a program's messages, so that
//! `/home/tutor/class/ada/yumYum.c:41` reads as it would for the student: `yumYum.c:41`.

use std::{cmp::Reverse, env, os::unix::ffi::OsStringExt, path::Path};

pub struct PrivatePaths {
    /// Each ends in `/`. The longest come first, so that as much as possible is removed.
    prefixes: Vec<Vec<u8>>,
}

impl PrivatePaths {
    pub fn new<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Self {
        let here = env::current_dir().unwrap_or_default();
        let mut prefixes = Vec::new();
        for folder in folders {
            // A compiler repeats a path as it was given, a sanitizer puts the current folder
            // before it, and Python resolves its links.
            let real = folder.canonicalize().unwrap_or_default();
            for spelling in [folder, &here.join(folder), &real] {
                if spelling.parent().is_some() {
                    prefixes.push(spelling.join("").into_os_string().into_vec());
                }
            }
        }
        prefixes.sort_by_key(|prefix| Reverse(prefix.len()));
        Self { prefixes }
    }

    pub fn remove_from(&self, message: &[u8]) -> Vec<u8> {
        let mut message = message.to_vec();
        for prefix in &self.prefixes {
            let (mut kept, mut from) = (Vec::new(), 0);
            for start in memchr::memmem::find_iter(&message, prefix) {
                // The folder `a/` must not be taken out of `data/`.
                if message[..start].last().is_none_or(|byte| b" \t\n\"'`(".contains(byte)) {
                    kept.extend(&message[from..start]);
                    from = start + prefix.len();
                }
            }
            message.splice(..from, kept);
        }
        message
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_goes_only_from_the_start_of_a_path() {
        let paths = PrivatePaths::new(["a", "/", ""].map(Path::new));
        let here = env::current_dir().unwrap();
        let message = format!("a/x.c:1: data/y 'a/z' (/usr/a/w) {}/a/x.c:2", here.display());
        assert_eq!(paths.remove_from(message.as_bytes()), b"x.c:1: data/y 'z' (/usr/a/w) x.c:2");
    }
}

//! Reads the library's source, to find which modules each module uses.

use std::{collections::BTreeMap, fs, path::Path};

/// A path from the root of the library, such as `scrabble::board::grid`.
pub type Names = Vec<String>;

pub struct Modules {
    /// The code of each module, without its comments and its unit tests.
    pub code: BTreeMap<Names, String>,
    /// The paths into the library that each module's code has.
    paths: BTreeMap<Names, Vec<Names>>,
}

impl Modules {
    pub fn of_library() -> Self {
        let mut modules = Self { code: BTreeMap::new(), paths: BTreeMap::new() };
        modules.read_folder(Path::new("src"), &[]);
        let with_paths = |module: &Names| (module.clone(), modules.paths_in(module));
        modules.paths = modules.code.keys().map(with_paths).collect();
        modules
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let module = match &name[..] {
                "bin" | "tests" | "fixtures" | "seeded" => continue,
                "lib" | "mod" => parent.to_vec(),
                _ => [parent, &[name]].concat(),
            };
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|&line| line != "mod tests {");
                let code = lines.filter(|line| !line.trim().starts_with("//"));
                self.code.insert(module, Vec::from_iter(code).join("\n"));
            }
        }
    }

    /// Each module, beside the one that defines something that it uses.
    pub fn imports(&self) -> Vec<(Names, Names)> {
        let mut imports = Vec::new();
        for (module, paths) in &self.paths {
            imports.extend(paths.iter().map(|path| (module.clone(), self.home_of(path))));
        }
        imports
    }

    fn paths_in(&self, module: &Names) -> Vec<Names> {
        let from_root = |path: Names| {
            let steps_up = path.iter().take_while(|name| *name == "super").count();
            let base = &module[..module.len() - steps_up];
            match &path[0][..] {
                "crate" => Some(path[1..].to_vec()),
                "super" => Some([base, &path[steps_up..]].concat()),
                "self" => Some([base, &path[1..]].concat()),
                _ if self.code.contains_key(&[base, &path[..1]].concat()) => {
                    Some([base, &path].concat())
                }
                _ => None,
            }
        };
        written_paths(&self.code[module]).into_iter().filter_map(from_root).collect()
    }

    /// The module that defines an item, however many others pass it on.
    fn home_of(&self, item: &[String]) -> Names {
        let depth = (0..=item.len()).rfind(|&depth| self.code.contains_key(&item[..depth]));
        let (module, inside) = item.split_at(depth.unwrap());
        let is_source = |path: &&Names| !inside.is_empty() && path.last() == inside.first();
        match self.paths[module].iter().find(is_source) {
            Some(source) if source != item => self.home_of(source),
            _ => module.to_vec(),
        }
    }
}

/// The paths of each `use`, and those that begin with `crate::` or `super::` anywhere else.
pub fn written_paths(code: &str) -> Vec<Names> {
    let spaced = code.replace("::", " :: ");
    let spaced = spaced.replace(|c: char| !c.is_alphanumeric() && !"_:{},".contains(c), " ");
    let spaced = spaced.replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let words = Vec::from_iter(spaced.split_whitespace());
    let (mut rest, mut paths) = (&words[..], Vec::new());
    loop {
        rest = match rest {
            [] => return paths,
            ["use", _, "::", ..] => read_tree(&rest[1..], &[], &mut paths),
            ["crate" | "super", "::", ..] => read_tree(rest, &[], &mut paths),
            [_, after @ ..] => after,
        };
    }
}

/// Adds the paths of a tree such as `a::{b, c::d}`, and returns the words after it.
fn read_tree<'a>(words: &'a [&str], stem: &[String], paths: &mut Vec<Names>) -> &'a [&'a str] {
    let with = |name: &str| [stem, &[name.to_owned()]].concat();
    match words {
        ["{", branches @ ..] => {
            let mut rest = branches;
            loop {
                rest = match rest {
                    ["}", after @ ..] => return after,
                    [",", after @ ..] | ["as", _, after @ ..] => after,
                    _ => read_tree(rest, stem, paths),
                };
            }
        }
        [name, "::", rest @ ..] => read_tree(rest, &with(name), paths),
        [name, rest @ ..] => {
            paths.push(if *name == "self" { stem.to_vec() } else { with(name) });
            rest
        }
        [] => words,
    }
}

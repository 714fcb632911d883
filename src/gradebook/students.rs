//! The students of a class: which of them each program is from, and what their files are called.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::escapes::unescaped;
use crate::marking::{Kind, Program, names};

/// File systems allow 255 bytes, and a suffix and an extension must fit too.
const MAX_STEM: usize = 200;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// Rows are in the order of these numbers, which is that of first marking.
    pub number: usize,
    pub name: String,
    /// What they were called before, which `settled.csv` may still use.
    #[serde(default)]
    pub former_names: BTreeSet<String>,
    pub id: Option<String>,
    /// What was last marked, as it was typed.
    pub program: String,
    /// Where the student was first marked, if that is known. The path is relative to the folder of
    /// reports, so that the class and the reports can be moved together.
    pub place: Option<PathBuf>,
    /// The name of their record and of their feedback, without an extension. It is not stored, so
    /// no record can name another file.
    #[serde(skip)]
    pub stem: String,
}

impl Student {
    /// The name of their file of feedback.
    pub fn file(&self) -> String {
        format!("{}.txt", self.stem)
    }
}

/// Students, by their numbers.
pub type Roll<'a> = BTreeMap<usize, &'a Student>;

/// What shows that a program is from a student who is already known.
#[derive(PartialEq, Eq, Hash)]
enum Clue {
    Id(String),
    Place(PathBuf),
    /// The last two parts of a place, which stay the same when the class is moved.
    Ending(PathBuf),
    Name(String),
}

/// The student, old or new, of each program. Each program is renamed, so that its name tells it
/// from the whole class.
pub fn identify(programs: &mut [Program], class: &Roll<'_>, folder: &Path) -> Vec<Student> {
    let folder = names::absolute(folder);
    let mut places = BTreeMap::from_iter(class.iter().filter_map(|(&number, student)| {
        Some((number, names::absolute(&folder.join(student.place.as_ref()?))))
    }));
    let mut numbers = by_clues(programs, class, &places);
    for (program, number) in programs.iter().zip(&numbers).filter(|(one, _)| one.id.is_none()) {
        places.extend(number.map(|number| (number, program.place.clone())));
    }
    by_homes(programs, &places, &mut numbers);

    let mut unused = (0..).filter(|number| !class.contains_key(number));
    let numbers = Vec::from_iter(numbers.iter().flat_map(|old| old.or_else(|| unused.next())));
    for (program, &number) in programs.iter().zip(&numbers).filter(|(one, _)| one.id.is_none()) {
        places.entry(number).or_insert_with(|| program.place.clone());
    }
    let homes = names::homes(&Vec::from_iter(places.values().map(PathBuf::as_path)));
    let homes = BTreeMap::from_iter(places.keys().zip(homes));
    for (program, number) in programs.iter_mut().zip(&numbers) {
        if let Some(home) = homes.get(number) {
            program.name = names::name(home);
        }
    }

    let mut stems = Stems::among(programs.iter().map(|program| &program.name));
    stems.taken.extend(class.values().map(|student| student.stem.to_lowercase()));
    let student = |(program, number): (&Program, usize)| {
        let Program { name, id, label, .. } = program;
        let has_plain_stem = |earlier: &&&Student| unescaped(&earlier.stem) == earlier.stem;
        let stem = match class.get(&number).filter(has_plain_stem) {
            Some(earlier) if earlier.name == *name || earlier.stem == *name => earlier.stem.clone(),
            _ => stems.take(name, id.as_deref()),
        };
        let place = places.get(&number).map(|place| names::relative(place, &folder));
        let former_names = class.get(&number).into_iter();
        let former_names = former_names.flat_map(|it| it.former_names.iter().chain([&it.name]));
        let former_names = former_names.filter(|&former| former != name).cloned().collect();
        Student {
            number,
            name: name.clone(),
            former_names,
            id: id.clone(),
            program: label.clone(),
            place,
            stem,
        }
    };
    programs.iter().zip(numbers).map(student).collect()
}

/// The number of the student who shares a clue with each program. The surest clues are tried first.
fn by_clues(
    programs: &[Program],
    class: &Roll<'_>,
    places: &BTreeMap<usize, PathBuf>,
) -> Vec<Option<usize>> {
    let ending = |place: &Path| Clue::Ending(place.iter().rev().take(2).collect());
    let mut owners = HashMap::<Clue, Vec<usize>>::new();
    for (&number, student) in class {
        let clues = match (&student.id, places.get(&number)) {
            (Some(id), _) => vec![Clue::Id(names::id_key(id))],
            (_, Some(place)) if place.parent().is_some_and(Path::exists) => {
                vec![Clue::Place(place.clone())]
            }
            (_, Some(place)) => vec![Clue::Place(place.clone()), ending(place)],
            (None, None) => vec![Clue::Name(student.name.clone())],
        };
        clues.into_iter().for_each(|clue| owners.entry(clue).or_default().push(number));
    }
    let clues_of = |program: &Program| match &program.id {
        Some(id) => [Some(Clue::Id(names::id_key(id))), None, None],
        None => [
            Some(Clue::Place(program.place.clone())),
            (!matches!(program.kind, Kind::Command(_))).then(|| ending(&program.place)),
            Some(Clue::Name(program.name.clone())),
        ],
    };
    let clues = Vec::from_iter(programs.iter().map(clues_of));
    let (mut numbers, mut taken) = (vec![None; programs.len()], HashSet::new());
    for round in 0..3 {
        for (number, clues) in numbers.iter_mut().zip(&clues).filter(|(number, _)| number.is_none())
        {
            let owners = clues[round].as_ref().and_then(|clue| owners.get(clue));
            *number = owners.into_iter().flatten().copied().find(|&owner| taken.insert(owner));
        }
    }
    numbers
}

/// A program that has no student yet is given to the student in whose folder it lies.
fn by_homes(
    programs: &[Program],
    places: &BTreeMap<usize, PathBuf>,
    numbers: &mut [Option<usize>],
) {
    let (new_places, numbers): (Vec<_>, Vec<_>) = (programs.iter().zip(numbers))
        .filter_map(|(program, number)| program.id.is_none().then_some((&*program.place, number)))
        .unzip();
    let (old_numbers, old_places): (Vec<usize>, Vec<_>) =
        places.iter().map(|(number, place)| (number, place.as_path())).unzip();
    for (number, owner) in numbers.into_iter().zip(names::owners(&old_places, &new_places)) {
        *number = number.or(owner.map(|owner| old_numbers[owner]));
    }
}

/// The names of students' files: `ada`, and for another Ada `ada-2`, or her id in place of the 2.
/// Case is ignored, as it is by some file systems.
pub struct Stems {
    /// A numbered name must not take that of a student who is really called `ada-2`.
    reserved: HashSet<String>,
    taken: HashSet<String>,
}

impl Stems {
    pub fn among(names: impl Iterator<Item: AsRef<str>>) -> Self {
        let reserved = names.map(|name| name.as_ref().to_lowercase()).collect();
        Self { reserved, taken: HashSet::new() }
    }

    pub fn take(&mut self, name: &str, id: Option<&str>) -> String {
        let start = |text: &str, length| text[..text.floor_char_boundary(length)].replace('/', "-");
        let name = start(name, MAX_STEM);
        let suffixes = id.map(|id| start(id, 20)).into_iter().chain((2..).map(|n| n.to_string()));
        let others = suffixes.map(|suffix| format!("{name}-{suffix}"));
        let others = others.filter(|stem| !self.reserved.contains(&stem.to_lowercase()));
        let mut stems = [name.clone()].into_iter().chain(others);
        stems.find(|stem| self.taken.insert(stem.to_lowercase())).expect("some number is free")
    }
}

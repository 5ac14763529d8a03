//! Each release's C programs in `tests/released` still run, as built against its own header, and what it saved opens.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{build, files, frames::Framed, root, run, scratch};

/// `Command::Medium(MediumCommand::Stir)` holds results, which may differ between releases.
const STIR: [u8; 2] = [5, 17];

fn releases() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(root().join("tests/released")).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
}

fn is_frozen(release: &Path) -> bool {
    release.join("m3_water.h").exists()
}

fn framed(folder: &Path, name: &str) -> Framed {
    Framed::new(&fs::read(folder.join(name)).unwrap())
}

/// A saved enum is its variant's index. Two variants that swap places might still replay, so the bytes are compared.
fn compare_journals(release: &Path, today: &Path) {
    let [old, new] = [release, today].map(|folder| framed(folder, "calls.m3journal").frames);
    assert_eq!(old.len(), new.len(), "{} has another number of calls", release.display());
    for (index, ((_, old), (_, new))) in old.iter().zip(&new).enumerate() {
        let is_same = old == new || old.starts_with(&STIR) && new.starts_with(&STIR);
        assert!(is_same, "call {index} of {} was {old:?}, and is now {new:?}", release.display());
    }
}

/// The solver's frame starts with its edition. In 1.0's it ends with the three kinds of object that the solver has yet
/// to forget, each as a variant, a slot and a generation.
fn compare_retired(release: &Path, today: &Path) {
    let [old, new] =
        [release, today].map(|folder| framed(folder, "world.m3snapshot").payload(b"SOLV").clone());
    let variants = |frame: &[u8]| [9, 6, 3].map(|back| frame[frame.len() - back]);
    if new.starts_with(&old[..=usize::from(old[0])]) {
        assert_eq!(variants(&new), variants(&old), "the solver's record has changed, but not its edition");
    }
}

#[test]
fn programs_of_each_release_run_and_what_it_saved_opens() {
    for release in releases() {
        let name = release.file_name().unwrap().display().to_string();
        let today = scratch(&name);
        fs::create_dir_all(&today).unwrap();
        // The release to come has saved nothing, so its programs open what they write.
        let saved = if is_frozen(&release) { &release } else { &today };
        for source in files(&format!("tests/released/{name}"), "c") {
            let outcome = build(&source).and_then(|mut program| run(program.arg(saved).current_dir(&today)));
            outcome.unwrap_or_else(|failure| panic!("{failure}"));
        }
        compare_journals(saved, &today);
        if name == "1.0" {
            compare_retired(saved, &today);
        }
    }
}

#[test]
fn this_version_has_been_frozen() {
    let version = concat!(env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR"));
    assert!(releases().any(|path| path.ends_with(version) && is_frozen(&path)), "run scripts/freeze-release");
}

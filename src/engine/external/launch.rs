//! Where an engine runs: in its own folder, where it looks for its network and its book.

use std::path::{self, Path, PathBuf};

use super::{EngineSpec, discover};

/// The same engine, with the paths in its command and options made to hold from any folder.
pub(super) fn anchored(spec: &EngineSpec) -> EngineSpec {
    let mut spec = spec.clone();
    spec.program = discover::locate(&spec.program);
    if spec.program.components().count() > 1 {
        spec.program = path::absolute(&spec.program).unwrap_or(spec.program);
    }
    for word in spec.arguments.iter_mut().chain(spec.options.values_mut()) {
        let start = value_start(word);
        if let Some(path) = absolute(&word[start..]) {
            word.replace_range(start.., &path);
        }
    }
    spec
}

/// The folder for an [`anchored`] engine. `None` stands for ours.
pub(super) fn folder(spec: &EngineSpec) -> Option<PathBuf> {
    // What may still name a file of our folder, as in a shell's command, must go on doing so.
    let words = spec.arguments.iter().chain(spec.options.values());
    let is_ours = |part: &str| Path::new(part).is_relative() && Path::new(part).exists();
    let mut parts = words
        .filter(|word| Path::new(&word[value_start(word)..]).is_relative())
        .flat_map(|word| word.split([' ', '=', '"', '\'', ';']));
    if parts.any(is_ours) {
        return None;
    }
    // An installed program with arguments, such as Python or Wine, runs the file that they name.
    let is_installed = spec.program.file_name().map(|name| discover::locate(name.as_ref()));
    let file = if is_installed.as_ref() == Some(&spec.program) && !spec.arguments.is_empty() {
        spec.arguments.iter().map(Path::new).find(|path| path.is_file())?
    } else {
        &spec.program
    };
    let file = if file.is_symlink() { file.canonicalize().ok()? } else { file.to_owned() };
    file.parent().filter(|folder| folder.is_absolute()).map(Path::to_owned)
}

/// Where the value of a word such as `--weights=net.pb` begins.
fn value_start(word: &str) -> usize {
    word.find('=').filter(|_| word.starts_with('-')).map_or(0, |index| index + 1)
}

/// The full form of a relative path. A word with no dot or slash, such as `engine`, may be none
/// even if a file has that name.
fn absolute(word: &str) -> Option<String> {
    let path = Path::new(word);
    let is_in_a_folder = path.parent().is_some_and(Path::is_dir) && !word.contains(' ');
    let is_path = is_in_a_folder || word.contains(['.', '/', '\\']) && path.exists();
    if !is_path || !path.is_relative() {
        return None;
    }
    path::absolute(path).ok()?.into_os_string().into_string().ok()
}

//! Finds out whether two paths name the same file.

use std::path::Path;

/// The same for all names of one regular file. `-` names the `standard` stream.
#[cfg(unix)]
pub fn file_id(path: &Path, standard: impl std::os::fd::AsFd) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    let metadata = match path == Path::new("-") {
        true => std::fs::File::from(standard.as_fd().try_clone_to_owned().ok()?).metadata().ok()?,
        false => path.metadata().ok()?,
    };
    metadata.is_file().then(|| (metadata.dev(), metadata.ino()))
}

/// Here the standard library tells files apart only by their paths.
#[cfg(not(unix))]
pub fn file_id<S>(path: &Path, _standard: S) -> Option<std::path::PathBuf> {
    path.canonicalize().ok().filter(|path| path.is_file())
}

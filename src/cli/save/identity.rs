//! Tells whether a command would save over its own input, by whatever names the two go.

use std::ffi::OsString;
use std::io;
use std::path::Path;

/// The same for all names and descriptors of one file.
#[derive(PartialEq)]
struct Identity {
    device: u64,
    number: u64,
}

/// Whether saving to `path` would change what `files::open(input)` reads.
pub fn overwrites(path: &Path, input: Option<&OsString>) -> bool {
    let written =
        if path == Path::new("-") { system::of_stream(io::stdout()) } else { system::of_path(path) };
    let read = match input.filter(|&name| name != "-") {
        None => system::of_stream(io::stdin()),
        Some(name) => system::of_path(Path::new(name)),
    };
    written.is_some() && written == read
}

/// A terminal, a pipe or a socket has no identity here, since it holds nothing to lose.
#[cfg(unix)]
mod system {
    use super::{Identity, Path};
    use std::fs::{File, Metadata};
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    fn of(metadata: Metadata) -> Option<Identity> {
        let kind = metadata.file_type();
        let is_stream = kind.is_char_device() || kind.is_fifo() || kind.is_socket();
        (!is_stream).then(|| Identity { device: metadata.dev(), number: metadata.ino() })
    }

    pub fn of_path(path: &Path) -> Option<Identity> {
        of(path.metadata().ok()?)
    }

    pub fn of_stream(stream: impl AsFd) -> Option<Identity> {
        of(File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
    }
}

#[cfg(windows)]
mod system {
    use super::{Identity, Path};
    use std::fs::File;
    use std::os::windows::fs::OpenOptionsExt;
    use std::os::windows::io::{AsRawHandle, RawHandle};

    /// `BY_HANDLE_FILE_INFORMATION`.
    #[repr(C)]
    #[derive(Default)]
    struct Information {
        attributes_and_times: [u32; 7],
        volume: u32,
        size_and_links: [u32; 3],
        index_high: u32,
        index_low: u32,
    }

    const FILE_TYPE_DISK: u32 = 1;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetFileType(file: RawHandle) -> u32;
        fn GetFileInformationByHandle(file: RawHandle, information: *mut Information) -> i32;
    }

    pub fn of_path(path: &Path) -> Option<Identity> {
        const NEITHER_READ_NOR_WRITE: u32 = 0;
        of_stream(File::options().access_mode(NEITHER_READ_NOR_WRITE).open(path).ok()?)
    }

    pub fn of_stream(stream: impl AsRawHandle) -> Option<Identity> {
        let (file, mut found) = (stream.as_raw_handle(), Information::default());
        // SAFETY: `stream` keeps the handle open, and the pointer is to a live value of the right layout.
        let is_known = unsafe {
            GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &mut found) != 0
        };
        let number = u64::from(found.index_high) << 32 | u64::from(found.index_low);
        is_known.then_some(Identity { device: found.volume.into(), number })
    }
}

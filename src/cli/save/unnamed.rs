//! Linux's files that begin without a name. On other systems, none can be created.

pub use system::{can_stay_open, create, link, path_to};

// The flag's value depends on the architecture.
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod system {
    use crate::cli::portable::is_portable;
    use std::ffi::{CString, c_char, c_int};
    use std::fs::{File, OpenOptions};
    use std::io;
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::OpenOptionsExt;
    use std::path::{Path, PathBuf};

    const O_TMPFILE: c_int = if cfg!(target_arch = "x86_64") { 0o20200000 } else { 0o20040000 };
    const AT_FDCWD: c_int = -100;
    const AT_SYMLINK_FOLLOW: c_int = 0x400;

    unsafe extern "C" {
        fn linkat(
            from_folder: c_int,
            from: *const c_char,
            to_folder: c_int,
            to: *const c_char,
            flags: c_int,
        ) -> c_int;
        safe fn getdtablesize() -> c_int;
    }

    /// `None` if the file system has no such files, or it could not be named later.
    pub fn create(folder: &Path, options: &OpenOptions) -> Option<File> {
        if is_portable() {
            return None;
        }
        options.clone().custom_flags(O_TMPFILE).open(folder).ok().filter(|file| path_to(file).exists())
    }

    pub fn path_to(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    /// Gives `file` its first name, unless that is taken.
    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        let c_string = |path: &Path| CString::new(path.as_os_str().as_encoded_bytes());
        let (from, to) = (c_string(&path_to(file))?, c_string(name)?);
        // SAFETY: both are C strings that outlive the call.
        match unsafe { linkat(AT_FDCWD, from.as_ptr(), AT_FDCWD, to.as_ptr(), AT_SYMLINK_FOLLOW) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// Whether half of this process's descriptors are left. They are handed out lowest first.
    pub fn can_stay_open(file: &File) -> bool {
        file.as_raw_fd() < getdtablesize() / 2
    }
}

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod system {
    use std::fs::{File, OpenOptions};
    use std::io;
    use std::path::{Path, PathBuf};

    pub fn create(_: &Path, _: &OpenOptions) -> Option<File> {
        None
    }

    pub fn path_to(_: &File) -> PathBuf {
        PathBuf::new()
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn can_stay_open(_: &File) -> bool {
        false
    }
}

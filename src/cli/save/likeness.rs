//! Makes one file able to stand in for another: the same owner, mode and extended attributes.

use std::fs::File;

/// Whether nobody could tell now if `new` took the name of `old`.
#[cfg(unix)]
pub fn make_alike(new: &File, old: &File) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    /// Whether writing clears set-user-ID and set-group-ID is for the system to say.
    const SET_ID_BITS: u32 = 0o6000;
    let Ok(wanted) = old.metadata() else { return false };
    wanted.nlink() == 1
        && wanted.mode() & SET_ID_BITS == 0
        && fchown(new, Some(wanted.uid()), Some(wanted.gid())).is_ok()
        && new.set_permissions(wanted.permissions()).is_ok()
        && have_same_attributes(new, old)
}

/// Hard links and access lists cannot be seen from here.
#[cfg(not(unix))]
pub fn make_alike(_: &File, _: &File) -> bool {
    false
}

/// Access control lists and security labels are among them.
#[cfg(target_os = "linux")]
fn have_same_attributes(one: &File, other: &File) -> bool {
    use std::collections::BTreeMap;
    use std::ffi::{CString, c_char, c_int};
    use std::io::{Error, ErrorKind};
    use std::os::fd::AsRawFd;

    /// The most that Linux gives for a list of names, or for a value.
    const MAX_BYTES: usize = 1 << 16;
    unsafe extern "C" {
        fn flistxattr(file: c_int, names: *mut u8, size: usize) -> isize;
        fn fgetxattr(file: c_int, name: *const c_char, value: *mut u8, size: usize) -> isize;
    }
    let attributes = |file: &File| -> Option<BTreeMap<CString, Vec<u8>>> {
        let (mut names, mut value) = (vec![0; MAX_BYTES], vec![0; MAX_BYTES]);
        // SAFETY: the buffer has the size that is given.
        let length = unsafe { flistxattr(file.as_raw_fd(), names.as_mut_ptr(), MAX_BYTES) };
        let Ok(length) = usize::try_from(length) else {
            return (Error::last_os_error().kind() == ErrorKind::Unsupported).then(BTreeMap::new);
        };
        let read = |name: &[u8]| {
            let name = CString::from_vec_with_nul(name.into()).ok()?;
            // SAFETY: the name is a C string, and the buffer has the size that is given.
            let length = unsafe { fgetxattr(file.as_raw_fd(), name.as_ptr(), value.as_mut_ptr(), MAX_BYTES) };
            Some((name, value[..usize::try_from(length).ok()?].to_vec()))
        };
        names[..length].split_inclusive(|&byte| byte == 0).map(read).collect()
    };
    attributes(one).is_some_and(|known| Some(known) == attributes(other))
}

/// They cannot be seen from here, and are too rare to give up the single step for.
#[cfg(all(unix, not(target_os = "linux")))]
fn have_same_attributes(_: &File, _: &File) -> bool {
    true
}

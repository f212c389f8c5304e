//! Saving files. New contents go to a temporary file first, so that no file is ever left half written.

mod destination;
mod file_id;
mod new_files;
mod temp_file;

pub use destination::Destination;
pub use new_files::NewFiles;
pub(super) use temp_file::remove_temp_files;

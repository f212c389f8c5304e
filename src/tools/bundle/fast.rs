use crate::problem::format::Format;
pub fn submission(_: &Format) -> Option<String> {
    None
}

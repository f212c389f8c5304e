//! Finds format flags that contradict each other, and names both.

mod answers;
mod input;
mod naming;
mod rules;
mod test_files;

use crate::problem::args::Args;
use crate::problem::settings::Settings;
use naming::Checked;

/// Says which flags clash, if any do. `given` are the user's own. An order or a promise that only a
/// preset made is dropped where the user's flags leave it no meaning.
pub fn settle(settings: &mut Settings, given: &Args) -> Checked {
    input::symbols(settings)?;
    input::header(settings, given)?;
    answers::templates(settings)?;
    rules::ends(settings)?;
    rules::rules(settings, given)?;
    answers::routes(settings, given)?;
    answers::order(settings, given)?;
    test_files::promises(settings, given)?;
    test_files::counts(settings, given)?;
    test_files::bounds(settings, given)
}

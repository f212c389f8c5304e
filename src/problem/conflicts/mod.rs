//! Finds format flags that contradict each other, and names both.

mod answers;
mod input;
mod naming;
mod rules;
mod test_files;

use crate::problem::args::Args;
use crate::problem::settings::Settings;
use naming::Checked;

/// Says which flags clash, if any do. `given` are the user's own. If a preset's order or promise makes no
/// sense with the user's flags, it is dropped without an error.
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

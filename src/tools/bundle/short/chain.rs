//! The lines that define a step: its fields, and the chain of rules that it goes through.

use crate::map::legend::{End, Symbol};
use crate::map::rules::Rule;
use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::wording::{Piece, Question};
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::symbols::{self, as_byte, as_bytes, is_among};

/// Whether a step must know its move.
pub fn has_way(format: &Format) -> bool {
    format.rules().has_turns() || format.wording().found().contains(&Piece::Moves)
}

/// The type `Step`, with only the fields that the format's rules use.
pub fn define_step(code: &mut Code, format: &Format) {
    let rules = format.rules();
    let fields = [
        (true, "cell: u32,"),
        (rules.keys() > 0, "keys: u16, // a bit for each key that is held"),
        (rules.breaks().is_some(), "breaks: u16, // the walls broken so far"),
        (rules.has_turns(), "facing: u8, // the index of the move that goes straight on"),
        (has_way(format), "way: u8, // the index of this step's move"),
        (true, "cost: u16, // of this step alone"),
        (
            format.question() == Question::Route,
            "parent: u32, // the number of the step before in `trail`, from 1",
        ),
    ];
    code.add("\n/// One step, and the state in which it leaves the walker.");
    code.add("#[derive(Clone, Copy, Default)]\npub struct Step {");
    fields.into_iter().filter(|field| field.0).for_each(|field| code.add(field.1));
    let variant = match (rules.keys() > 0, rules.has_turns()) {
        (true, true) => "usize::from(self.keys) * 4 + usize::from(self.facing)",
        (true, false) => "usize::from(self.keys)",
        (false, true) => "usize::from(self.facing)",
        (false, false) => "0",
    };
    code.add(format!("}}\n\nimpl dijkstra::State for Step {{\nfn variant(&self) -> usize {{\n{variant}\n}}"));
    if rules.breaks().is_some() {
        code.add("\nfn breaks(&self) -> u16 {\nself.breaks\n}");
    }
    code.add("}");
}

/// Sets each rule up, and chains them in the closure `obey`. With fire, that also takes the time.
pub fn define_rules(code: &mut Code, format: &Format) {
    let rules = format.rules();
    let mut calls: Vec<String> = rules.list().filter_map(|rule| set_up(code, format, rule)).collect();
    let may_enter = if rules.breaks().is_some() { "|symbol| symbol != OUTSIDE" } else { "is_open" };
    calls.insert(usize::from(rules.has_lifts()), format!("walls::apply(&map, step, {may_enter})"));
    code.add("// A step goes through each rule, and any may forbid it. A rule of your own is one more line.");
    code.add(format!("let obey = |{}step: Step| {{", if rules.has_fire() { "now: i64, " } else { "" }));
    calls.iter().for_each(|call| code.add(format!("let step = {call}?;")));
    code.add("Some(step)\n};");
}

/// Adds the lines that make the rule, and returns the call that applies it, if it has one.
fn set_up(code: &mut Code, format: &Format, rule: Rule) -> Option<String> {
    Some(match rule {
        Rule::Portals => {
            let is_portal = is_among("symbol", &listed(format, |square| matches!(square, Square::Portal(_))));
            code.add(format!("portals.reset(&map, |symbol| {is_portal});"));
            return None;
        }
        Rule::Lifts => {
            let is_lift = is_among("symbol", &listed(format, |square| square == Square::Lift));
            code.add(format!("let is_lift = |symbol: u8| {is_lift};"));
            code.add("let corners = [cell_at(0, 0, 0), cell_at(1, 0, 0)];");
            "lifts::apply(&map, step, is_lift, is_open, corners)".into()
        }
        Rule::Breaks(_) if format.layout().states_breaks() => {
            "breaks::apply(&map, step, is_open, breaks)".into()
        }
        Rule::Breaks(breaks) => {
            format!("breaks::apply(&map, step, is_open, {})", breaks.min(i64::MAX as usize))
        }
        Rule::Keys(_) => {
            let keys = as_bytes(&listed(format, |square| matches!(square, Square::Key(_))));
            let doors = as_bytes(&listed(format, |square| matches!(square, Square::Door(_))));
            code.add(format!("let keys = keys::Keys::new({keys}, {doors});"));
            "keys.apply(&map, step)".into()
        }
        Rule::Costs => {
            code.add("let cost_of = |symbol: u8| match symbol {");
            for &(symbol, meaning) in
                format.legend().entries().iter().filter(|entry| entry.1.square().cost() != 1)
            {
                code.add(format!("{} => {},", as_byte(symbol), meaning.square().cost()));
            }
            code.add("_ => 1,\n};");
            "costs::apply(&map, step, cost_of)".into()
        }
        Rule::Turns { cost, .. } => format!("turns::apply(step, {cost})"),
        Rule::Fire { .. } => {
            spread_fire(code, format);
            "fire.apply(now, step)".into()
        }
    })
}

fn spread_fire(code: &mut Code, format: &Format) {
    let mut fireproof = listed(format, |square| matches!(square, Square::Door(_)));
    fireproof.extend(format.place(End::Goal).symbol());
    let is_fire = is_among("map[cell as usize]", &listed(format, |square| square == Square::Fire));
    let but = if fireproof.is_empty() {
        String::new()
    } else {
        format!(" && !({})", is_among("map[cell]", &fireproof))
    };
    code.add(format!("fire.queue = (0..map.len() as u32).filter(|&cell| {is_fire}).collect();"));
    code.add(format!("fire.spread(map.len(), &moves, |cell| is_open(map[cell]){but});"));
}

fn listed(format: &Format, is_wanted: fn(Square) -> bool) -> Vec<Symbol> {
    symbols::meaning(format.legend(), |meaning| is_wanted(meaning.square()))
}

//! The text of a two-player game of cribbage between a person and the computer.

use std::fmt::Display;

use cribbage_combos::Kind;
use cribbage_game::{Action, CountAs, Event, Item, Outcome, Phase, SeatView, Show, Skunk, Suits, Turn};
use deck_display::Phrase;
use itertools::Itertools;

use super::show::write_calls;
use crate::color::{FAINT, GOOD, STRONG};
use crate::grid::{Align, Grid};
use crate::labels::format_item;
use crate::style::TextStyle;
use crate::text::Text;
use crate::translations as tr;

/// The number of characters in each player's track on the board.
const TRACK_LEN: usize = 60;

/// Formats what the person sees of a game, and calls the other seat the computer.
#[derive(Clone, Copy, Debug)]
pub struct GameText<'a> {
    view: &'a SeatView,
    style: &'a TextStyle,
}

impl<'a> GameText<'a> {
    /// Creates the text for the person's current `view`, which is from after any events that are formatted.
    pub fn new(view: &'a SeatView, style: &'a TextStyle) -> Self {
        Self { view, style }
    }

    /// Formats the board, and the heading of the current deal.
    pub fn format_deal(self) -> String {
        let phrase = if self.view.dealer == self.view.seat { tr::HUMAN_DEALS } else { tr::COMPUTER_DEALS };
        let number = self.view.deal_number.saturating_add(1);
        format!("{}{}\n", self.format_board(), self.style.paint(STRONG, self.style.format_phrase(phrase, &[&number])))
    }

    /// Formats the prompt for a discard or a card. It does not end in a line break.
    pub fn format_prompt(self) -> String {
        let hand = self.style.format_cards(self.view.hand);
        if self.view.phase == Phase::Discard {
            return self.style.format_phrase(tr::DISCARD_TWO_PROMPT, &[&hand]).to_string();
        }
        let [own_score, computer_score] = self.get_scores();
        let arguments: [&dyn Display; 4] = [&own_score, &computer_score, &self.view.count, &hand];
        self.style.format_phrase(tr::PLAY_CARD_PROMPT, &arguments).to_string()
    }

    /// Explains what to type, after [`SeatView::match_actions`] returned `match_count` actions instead of one.
    pub fn format_retry(self, match_count: usize) -> String {
        match self.view.legal_actions[..] {
            _ if match_count > 1 => self.format_line(tr::AMBIGUOUS_RANK_RETRY, &[]),
            [Action::Discard(example), ..] => {
                self.format_line(tr::DISCARD_TWO_RETRY, &[&self.style.format_cards(example)])
            }
            ref actions => {
                let cards = actions.iter().flat_map(|action| action.cards());
                self.format_line(tr::PLAY_CARD_RETRY, &[&self.style.format_cards(cards)])
            }
        }
    }

    /// Formats the scores at which the person left the game.
    pub fn format_exit(self) -> String {
        let [own_score, computer_score] = self.get_scores();
        self.format_line(tr::GAME_ABANDONED, &[&own_score, &computer_score])
    }

    /// Formats `event`. The text is empty for a discard, and for points that another event already names.
    pub fn format_event(self, event: &Event) -> String {
        match event {
            Event::Cut { starter, heels } => {
                let label = self.style.translate(tr::STARTER);
                let mut text = self.format_line(tr::PLAYER_LINE, &[&label, &self.style.format_card(*starter)]);
                text.extend(heels.map(|heels| self.format_call(self.view.dealer, self.format_items(&[heels]))));
                text
            }
            Event::Played(turn) => self.format_turn(turn),
            Event::Shown { seat, show } => self.format_show(*seat, show),
            Event::Dealt { .. } => self.format_deal(),
            Event::Finished(outcome) => self.format_board() + &self.format_outcome(outcome),
            _ => String::new(),
        }
    }

    /// Formats the card and the count, then each go, and then the point that the go earns.
    fn format_turn(self, turn: &Turn) -> String {
        let (go_items, items): (Vec<Item>, Vec<Item>) =
            turn.play.items().iter().partition(|item| item.kind == Kind::Go);
        let card = self.style.format_card(turn.play.card());
        let call = self.style.format_phrase(tr::CARD_AND_COUNT, &[&card, &turn.play.count()]).to_string();
        let mut text = if items.is_empty() {
            self.format_call(turn.seat, call)
        } else {
            self.format_call(turn.seat, self.style.format_phrase(tr::WITH_ITEMS, &[&call, &self.format_items(&items)]))
        };
        text.extend(turn.goes().iter().map(|&seat| self.format_call(seat, self.style.translate(tr::PEG_GO))));
        if !go_items.is_empty() {
            text += &self.format_call(turn.seat, self.format_items(&go_items));
        }
        text
    }

    fn format_show(self, seat: usize, show: &Show) -> String {
        let separator = if show.count_as() == CountAs::Hand { "\n" } else { "" };
        let mut text = Text::new();
        write!(text, "{separator}{}", self.style.format_phrase(tr::PLAYER_LINE, &[&self.get_name(seat), &""]));
        write_calls(show, Suits::Known, self.style, &mut text);
        text.into()
    }

    fn format_outcome(self, outcome: &Outcome) -> String {
        let [own_score, computer_score] = self.get_scores();
        let mut text = if outcome.winners.contains(&self.view.seat) {
            self.format_line(tr::HUMAN_WINS, &[&own_score, &computer_score])
        } else {
            self.format_line(tr::COMPUTER_WINS, &[&computer_score, &own_score])
        };
        text.extend(outcome.skunks.iter().flatten().max().map(|skunk| match skunk {
            Skunk::Single => self.format_line(tr::SINGLE_SKUNK, &[]),
            Skunk::Double => self.format_line(tr::DOUBLE_SKUNK, &[]),
        }));
        text
    }

    fn format_board(self) -> String {
        let mut grid = Grid::new(&[Align::Left, Align::Right, Align::Left]);
        for (name, score) in [tr::HUMAN_PLAYER, tr::COMPUTER_PLAYER].into_iter().zip(self.get_scores()) {
            let peg_index = usize::from(score) * TRACK_LEN / usize::from(self.view.rules.target.points());
            let passed_holes = self.style.paint(GOOD, "=".repeat(peg_index) + "o");
            let holes = (peg_index + 1..=TRACK_LEN).map(|index| if index % 15 == 0 { '|' } else { '.' });
            let track = format!("{passed_holes}{}", self.style.paint(FAINT, String::from_iter(holes)));
            grid.add_row(&[&self.style.translate(name), &score, &track]);
        }
        format!("\n{}\n", grid.to_text())
    }

    fn format_call(self, seat: usize, call: impl Display) -> String {
        format!("  {}", self.format_line(tr::PLAYER_LINE, &[&self.get_name(seat), &call]))
    }

    fn format_items(self, items: &[Item]) -> impl Display + use<> {
        let mut items = items.iter().map(|&item| format_item(item, self.style.language()));
        self.style.paint(GOOD, items.join(self.style.translate(tr::PEG_ITEM_SEPARATOR)))
    }

    fn format_line(self, phrase: Phrase, arguments: &[&dyn Display]) -> String {
        format!("{}\n", self.style.format_phrase(phrase, arguments))
    }

    fn get_name(self, seat: usize) -> &'static str {
        self.style.translate(if seat == self.view.seat { tr::HUMAN_PLAYER } else { tr::COMPUTER_PLAYER })
    }

    /// Returns the person's score, and then the computer's.
    fn get_scores(self) -> [u8; 2] {
        let computer_seat = usize::from(self.view.seat == 0);
        [self.view.seat, computer_seat].map(|seat| self.view.scores.get(seat).copied().unwrap_or(0))
    }
}

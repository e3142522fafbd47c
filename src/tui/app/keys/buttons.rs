//! Turns the key table into buttons, for a host that cannot count on a keyboard.
//!
//! A button says what the footer says for its key. Where one label covers two keys, as "step" does,
//! each gets a word of its own. Keys that move a cursor or scroll get no button, because a finger
//! does that directly.

use super::binding::Binding;
use super::context::KeyContext;
use super::key::Key;
use super::keymap::all_bindings;
use crate::grid::{Direction, Endpoint};
use crate::text::interface::keys as labels;
use crate::tui::app::App;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{
    Action, CameraAction, DialogInput, DisplaySwitch, Edit, ModeKind, Navigation, Panel,
    PracticeInput, QuizInput,
};

pub struct KeyButton {
    pub word: String,
    pub action: Action,
}

impl App {
    /// A button for everything that works now. They are in the order of their ranks in the footer.
    pub fn key_buttons(&self) -> Vec<KeyButton> {
        let mut bindings: Vec<&Binding> = self.active_bindings().collect();
        bindings.sort_by_key(|binding| (binding.footer_rank)(self).unwrap_or(u8::MAX));

        let mut buttons: Vec<KeyButton> = Vec::new();
        for binding in bindings {
            for &(_, action) in &binding.keys {
                let is_repeated = buttons.iter().any(|button| button.action == action);
                if !is_repeated && self.needs_button(action) && self.works_now(binding, action) {
                    buttons.push(KeyButton { word: self.button_word(binding, action), action });
                }
            }
        }
        buttons
    }

    /// The word on the button that does what this key does now.
    pub(super) fn word_for_key(&self, key: Key) -> Option<String> {
        // A note's suggestion is still on screen in the editor, but is about the keys for watching.
        let watching =
            all_bindings().filter(|binding| binding.contexts.contains(&KeyContext::Watch));
        self.active_bindings().chain(watching).find_map(|binding| {
            let &(_, action) = binding.keys.iter().find(|&&(bound, _)| bound == key)?;
            Some(self.button_word(binding, action))
        })
    }

    /// A binding's label in the footer. A key that toggles is labeled with what it would do now.
    pub fn footer_word(&self, binding: &Binding) -> String {
        let label = match binding.keys[0].1 {
            Action::Navigate(Navigation::Play) if self.player.is_playing() => labels::PAUSE,
            Action::Switch(DisplaySwitch::Tree) if self.wants_tree() => labels::HIDE_TREE,
            _ => binding.label,
        };
        label.footer_text(self.lang, self.kind())
    }

    /// Rows of a menu are tapped, and the keypads have their own buttons to erase and to submit.
    fn needs_button(&self, action: Action) -> bool {
        let context = self.key_context();
        match action {
            Action::MoveCursor(_)
            | Action::Scroll(..)
            | Action::Camera(CameraAction::Pan(_))
            | Action::Switch(DisplaySwitch::NextPage)
            | Action::Edit(Edit::Digit(_) | Edit::MoveNode(_) | Edit::PutMissing)
            | Action::Dialog(DialogInput::Type(_) | DialogInput::Erase | DialogInput::EraseAll)
            | Action::Practice(
                PracticeInput::Move(_) | PracticeInput::Erase | PracticeInput::Submit,
            )
            | Action::Quiz(QuizInput::Field(Back)) => false,
            // A tap on the map has just done what this would do.
            Action::Edit(Edit::ToggleWall) => false,
            Action::Dialog(DialogInput::Arrow(direction)) => {
                matches!(context, KeyContext::Rules | KeyContext::Legend)
                    && matches!(direction, Direction::Left | Direction::Right)
            }
            Action::Dialog(DialogInput::Accept) => {
                !matches!(context, KeyContext::MapPicker | KeyContext::Skills)
            }
            Action::Quiz(QuizInput::Submit | QuizInput::Erase) => context != KeyContext::QuizPick,
            _ => true,
        }
    }

    fn works_now(&self, binding: &Binding, action: Action) -> bool {
        let is_in_footer = (binding.footer_rank)(self).is_some();
        match action {
            // The editors and the dialogs have a hint in the footer for all that they can do now.
            Action::Edit(_) | Action::Dialog(_) => is_in_footer,
            Action::Recover(_) => self.offers_recovery(),
            _ => is_in_footer || binding.always_has_button,
        }
    }

    fn button_word(&self, binding: &Binding, action: Action) -> String {
        let lang = self.lang;
        match action {
            Action::Navigate(Navigation::Step(Back)) => say!(lang, "step back", "上一步"),
            Action::Navigate(Navigation::Step(Forward)) => say!(lang, "next", "下一步"),
            Action::Navigate(Navigation::Round(Back)) => say!(lang, "round back", "上一轮"),
            Action::Navigate(Navigation::Round(Forward)) => say!(lang, "next round", "下一轮"),
            Action::Navigate(Navigation::StartOrEnd(Back)) => say!(lang, "beginning", "回到开头"),
            Action::Navigate(Navigation::StartOrEnd(Forward)) => say!(lang, "result", "看结果"),
            Action::Navigate(Navigation::Speed(Back)) => say!(lang, "slower", "减速"),
            Action::Navigate(Navigation::Speed(Forward)) => say!(lang, "faster", "加速"),
            Action::Open(Panel::Round(_)) => say!(lang, "go to a round", "跳到某轮"),
            Action::Switch(DisplaySwitch::HideStep) if self.display.hides_step => {
                say!(lang, "show", "显示")
            }
            Action::Camera(CameraAction::Zoom(Back, _)) => say!(lang, "zoom out", "缩小"),
            Action::Camera(CameraAction::Zoom(Forward, _)) => say!(lang, "zoom in", "放大"),
            Action::Edit(Edit::Put(Endpoint::Start)) => say!(lang, "set start", "设起点"),
            Action::Edit(Edit::Put(Endpoint::Goal)) => say!(lang, "set goal", "设终点"),
            Action::Recover(true) => say!(lang, "open edits", "打开修改"),
            Action::Recover(false) => say!(lang, "delete edits", "删除修改"),
            Action::Dialog(DialogInput::Arrow(Direction::Left)) => {
                say!(lang, "previous value", "上一个值")
            }
            Action::Dialog(DialogInput::Arrow(_)) => say!(lang, "next value", "下一个值"),
            Action::Dialog(DialogInput::Page(Back)) => say!(lang, "page up", "上一页"),
            Action::Dialog(DialogInput::Page(Forward)) => say!(lang, "page down", "下一页"),
            // Beside a keypad, "done" would look like the button that gives the answer.
            Action::ToggleMode(ModeKind::Quiz) if self.is_asking() => {
                say!(lang, "end quiz", "结束测验")
            }
            Action::Quiz(QuizInput::Field(_)) => say!(lang, "next field", "下一栏"),
            _ => self.footer_word(binding),
        }
    }
}

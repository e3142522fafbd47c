//! Describes one frame to the page, as JSON. `page/types.js` gives its type.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::cells::rows_as_json;
use super::controls::{Button, Controls, keypad_symbols};
use crate::search::View;
use crate::text::strip_name_marks;
use crate::tui::app::App;
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::display_options::Theme;
use crate::tui::ui;
use crate::tui::ui::panels::{map_picker, skills};

pub fn describe(app: &App, window: Rect, controls: &Controls) -> Value {
    let lang = app.lang;
    let mut buffer = Buffer::empty(window);
    ui::draw(app, &mut buffer);

    let buttons = |buttons: &[Button]| buttons.iter().map(button_as_json).collect::<Value>();
    json!({
        "rows": rows_as_json(&buffer),
        "title": app.document.title(lang),
        "narration": spoken_text(app),
        "lang": lang.choose("en", "zh-CN"),
        "isDark": app.display.theme == Theme::Dark,
        "controls": {
            "size": format!("{:?}", controls.size).to_lowercase(),
            "choices": controls.choices.iter().map(|row| buttons(row)).collect::<Value>(),
            "commands": buttons(&controls.commands),
        },
        "textField": text_field(app),
        "words": {
            "more": lang.more_buttons(),
            "close": lang.close_dialog(),
            "copy": lang.copy_button(),
            "copied": lang.text_copied(),
            "link": lang.link_opens_this_step(),
            "localLink": lang.link_is_local(),
            "download": lang.if_nothing_was_downloaded(),
            "crash": lang.crashed(),
            "crashWithEdits": lang.crashed_with_edits(),
            "screen": lang.screen_text_label(),
        },
    })
}

fn button_as_json(button: &Button) -> Value {
    json!({ "label": button.label, "isText": button.action.is_none(), "isSelected": button.is_selected })
}

/// A prompt is typed into a real text field, so that input methods and a phone's keyboard work.
fn text_field(app: &App) -> Value {
    let Some(Dialog::Prompt(prompt)) = app.dialog() else { return Value::Null };
    if app.platform.is_touch() && keypad_symbols(prompt).is_some() {
        return Value::Null;
    }
    json!({
        "question": strip_name_marks(&prompt.question(app.input_context())),
        "text": prompt.text,
        "isSuggested": prompt.is_suggested,
    })
}

/// What a screen reader says after each key: the whole narration, or the selected row of a menu.
fn spoken_text(app: &App) -> String {
    match (app.dialog(), &app.practice) {
        (Some(Dialog::Picker(picker)), _) => {
            map_picker::item_text(&picker.choices[picker.row], app.lang)
        }
        (Some(Dialog::Skills(panel)), Some(practice)) => {
            skills::item_text(app.lang, &practice.progress, panel.items[panel.selected])
        }
        _ => {
            let scenes = app.scenes();
            let views: Vec<&View> = scenes.iter().map(|scene| &scene.view).collect();
            let sentences = app.narration(&views).into_iter();
            sentences.map(|sentence| strip_name_marks(&sentence.text) + "\n").collect()
        }
    }
}

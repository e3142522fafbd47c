//! The parts of HTML that the interactive page and the worksheets share.
//!
//! All HTML is built with `maud`, which escapes every value unless it is wrapped in `PreEscaped`.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value;

use crate::text::{Lang, strip_control_chars, strip_name_marks};

/// A whole HTML file, around its `body` element.
pub fn document(lang: Lang, title: &str, style_sheet: &'static str, body: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(lang.choose("en", "zh-CN")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                // Safe: the style sheet is our own file, compiled into the program.
                style { (PreEscaped(style_sheet)) }
            }
            (body)
        }
    };
    document.into_string() + "\n"
}

/// JSON as the content of a `script` element, in which a browser does not decode HTML entities.
pub fn embedded_json(data: &Value) -> Markup {
    // Safe: with no `<` left in it, the data cannot close its element or open a comment.
    PreEscaped(data.to_string().replace('<', "\\u003c"))
}

/// Text without control characters, and without the invisible marks around node names.
pub fn printable(text: &str) -> String {
    strip_name_marks(&strip_control_chars(text))
}

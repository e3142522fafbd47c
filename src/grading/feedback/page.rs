//! What a student's page and the teacher's page have in common.

use maud::{Markup, html};

use crate::export::markup::document;
use crate::text::Lang;

const BODY_TAG: &str = "<body class=\"astar-lab-feedback\">";

pub fn feedback_document(lang: Lang, title: &str, content: Markup) -> String {
    let body = html! { body class="astar-lab-feedback" { h1 { (title) } (content) } };
    document(lang, title, include_str!("feedback.css"), body)
}

/// Whether `feedback_document` wrote this text, so that a later run may replace it.
pub fn is_feedback_page(text: &str) -> bool {
    text.contains(BODY_TAG)
}

/// A bar whose length shows a share from 0 to 1.
pub fn bar(share: f64) -> Markup {
    html! { td class="bar" { div style=(format!("width: {:.0}%", 100.0 * share)) {} } }
}

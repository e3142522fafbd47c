//! Reads and writes the part of the page's address after the `#`, such as `lesson=wall&round=3`.
//!
//! Links are sent to a class and kept, so whatever is read here must be read in every later release.
//! `docs/browser.md` lists the parts. A whole map is the text of its file, compressed with zlib,
//! whose checksum shows if the link has been cut short, and written in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use percent_encoding::percent_decode_str;

use super::opening::{MAX_FILE_BYTES, open_unsaved, too_large};
use crate::grid::truncate_for_message;
use crate::lessons::built_in::{LESSONS, Lesson};
use crate::mapfile::Bilingual;
use crate::mapfile::opened::Opened;
use crate::practice::{PracticeOptions, Skill};
use crate::search::{Moment, Phase, Round};
use crate::text::{Lang, in_both_languages, strip_control_chars};
use crate::tui::app::App;
use crate::tui::app::dialogs::prompt_purpose::Leave;
use crate::tui::app::display_options::Theme;

const COMPRESSION_LEVEL: u8 = 6;

/// What an address asks for. Every part is optional.
#[derive(Default)]
pub struct Address {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    map: Option<Box<Opened>>,
    round: Option<Round>,
    phase: Option<Phase>,
    practice: Option<PracticeOptions>,
}

impl Address {
    pub fn parse(text: &str) -> Result<Self, Bilingual> {
        let mut address = Self::default();
        for encoded_part in text.split('&').filter(|part| !part.is_empty()) {
            let part = percent_decode_str(encoded_part).decode_utf8_lossy();
            let (name, value) = part.split_once('=').unwrap_or((&part, ""));
            if name == "map" {
                address.map = Some(decode_map(value)?);
            } else if address.set(&name.to_lowercase(), &value.to_lowercase()).is_none() {
                let quoted = strip_control_chars(&truncate_for_message(&part));
                return Err(in_both_languages(|lang| lang.address_not_understood(&quoted)));
            }
        }
        Ok(address)
    }

    /// Returns `None` if the name or the value is unknown.
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match (name, value) {
            ("lesson", _) => {
                let has_number = |lesson: &Lesson| lesson.number().to_string() == value;
                let lesson = Lesson::named(value).or(LESSONS.iter().copied().find(has_number))?;
                self.map = Some(Box::new(Opened::unsaved(lesson.name, lesson.file())));
            }
            ("round", "end") => self.round = Some(Round(u32::MAX)),
            ("round", _) => self.round = Some(Round(value.parse().ok()?)),
            ("phase", "pick") => self.phase = Some(Phase::Pick),
            ("phase", "close") => self.phase = Some(Phase::Close),
            ("phase", "expand") => self.phase = Some(Phase::Expand),
            ("neighbor", _) => {
                self.phase = Some(Phase::Neighbor(value.parse::<usize>().ok()?.checked_sub(1)?));
            }
            ("lang", "en") => self.lang = Some(Lang::En),
            ("lang", "zh") => self.lang = Some(Lang::Zh),
            ("theme", "dark") => self.theme = Some(Theme::Dark),
            ("theme", "light") => self.theme = Some(Theme::Light),
            ("theme", "mono") => self.theme = Some(Theme::Mono),
            ("practice", "") => self.practice = Some(self.practice.unwrap_or_default()),
            ("skill", _) => {
                let skill = Skill::ALL.into_iter().find(|skill| skill.name() == value)?;
                self.practice.get_or_insert_default().skill = Some(skill);
            }
            ("seed", _) => self.practice.get_or_insert_default().seed = Some(value.parse().ok()?),
            _ => return None,
        }
        Some(())
    }

    pub fn moment(&self) -> Moment {
        match self.round {
            None | Some(Round(0)) => Moment::Start,
            Some(Round(u32::MAX)) => Moment::End,
            Some(round) => Moment::In(round, self.phase.unwrap_or(Phase::Expand)),
        }
    }

    /// Where the address leads, if it asks for more than a language and a theme.
    pub fn destination(&self) -> Option<Leave> {
        if let Some(options) = self.practice {
            return Some(Leave::ToNewPractice(options));
        }
        let first_lesson = || Box::new(Opened::unsaved(LESSONS[0].name, LESSONS[0].file()));
        let map = self.map.clone().or(self.round.map(|_| first_lesson()))?;
        Some(Leave::ToMoment(map, self.moment()))
    }
}

/// The address of what is on screen. It names the language only if that is not the browser's own,
/// so that each reader of a link gets theirs.
pub fn address_of(app: &App, browser_lang: Lang) -> String {
    let mut parts = match app.active_practice() {
        Some(practice) => practice_parts(practice.options()),
        None => [vec![map_part(app)], moment_parts(revealed_moment(app))].concat(),
    };
    if app.lang != browser_lang {
        parts.push(app.lang.choose("lang=en", "lang=zh").to_owned());
    }
    match app.display.theme {
        Theme::Dark => {}
        Theme::Light => parts.push("theme=light".to_owned()),
        Theme::Mono => parts.push("theme=mono".to_owned()),
    }
    parts.join("&")
}

/// While the quiz asks about a step, a reload or a link must not show that step.
fn revealed_moment(app: &App) -> Moment {
    match (app.quiz(), app.main_search()) {
        (Some(quiz), Some(timeline)) if !quiz.is_over() => timeline.before(app.moment(), true),
        _ => app.moment(),
    }
}

fn practice_parts(options: PracticeOptions) -> Vec<String> {
    let mut parts = vec!["practice".to_owned()];
    if let Some(skill) = options.skill {
        parts.push(format!("skill={}", skill.name()));
    }
    if let Some(seed) = options.seed {
        parts.push(format!("seed={seed}"));
    }
    parts
}

fn map_part(app: &App) -> String {
    // The tied nodes that the class chose are part of what is on screen.
    let state = app.document.current.with(|state| state.file.rules = state.rules());
    if let Some(lesson) = Lesson::from_origin(&app.document.origin)
        && lesson.file() == state.file
    {
        return format!("lesson={}", lesson.name);
    }
    let (file, _) = state.to_save();
    let compressed = compress_to_vec_zlib(file.to_string().as_bytes(), COMPRESSION_LEVEL);
    format!("map={}", URL_SAFE_NO_PAD.encode(compressed))
}

fn moment_parts(moment: Moment) -> Vec<String> {
    let (round, phase) = match moment {
        Moment::Start => return Vec::new(),
        Moment::End => return vec!["round=end".to_owned()],
        Moment::In(round, phase) => (round, phase),
    };
    let mut parts = vec![format!("round={round}")];
    match phase {
        Phase::Pick => parts.push("phase=pick".to_owned()),
        Phase::Close => parts.push("phase=close".to_owned()),
        Phase::Neighbor(index) => parts.push(format!("neighbor={}", index + 1)),
        Phase::Expand => {}
    }
    parts
}

fn decode_map(encoded: &str) -> Result<Box<Opened>, Bilingual> {
    let damaged = || in_both_languages(Lang::address_damaged);
    let compressed = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| damaged())?;
    if compressed.is_empty() {
        return Err(damaged());
    }
    match decompress_to_vec_zlib_with_limit(&compressed, MAX_FILE_BYTES) {
        Ok(bytes) => open_unsaved("link", &bytes, Lang::En),
        Err(error) if error.output.len() >= MAX_FILE_BYTES => Err(too_large("link")),
        Err(_) => Err(damaged()),
    }
}

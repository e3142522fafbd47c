//! The tree of dictionaries, lists and tuples that is found in JSON or in source code.
//!
//! Brackets of every kind make a *group*, commas divide a group into *members*, and a `:` or `=`
//! divides a member into a key and a value. `{'A': [1, 2]}` is a group of one member, whose key is
//! the atom `A` and whose value is a group.

use std::borrow::Cow;

/// Bounds the recursion of the parsers. A real graph is nested far less deeply.
pub const MAX_DEPTH: usize = 32;

/// One piece of a key or a value.
pub enum Item<'a> {
    /// A name, a number or the contents of a string, and its line.
    Atom(Cow<'a, str>, usize),
    Group(Box<Group<'a>>),
}

/// The contents of a pair of brackets.
pub struct Group<'a> {
    /// The variable or the key whose value this is, if any.
    pub name: Option<Cow<'a, str>>,
    pub members: Vec<Member<'a>>,
    pub line: usize,
}

/// The code between two commas of a group.
#[derive(Default)]
pub struct Member<'a> {
    /// The items before the last `:` or `=`. It is empty if there is neither.
    pub key: Vec<Item<'a>>,
    pub value: Vec<Item<'a>>,
}

/// A borrowed `Item::Atom`.
#[derive(Clone, Copy)]
pub struct Atom<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl<'a> Group<'a> {
    /// The value of the member with this key.
    pub fn get(&self, key: &str) -> Option<&[Item<'a>]> {
        let has_key = |member: &&Member| as_atom(&member.key).is_some_and(|atom| atom.text == key);
        self.members.iter().find(has_key).map(|member| &member.value[..])
    }

    /// The groups that are directly inside this one.
    pub fn children(&self) -> impl Iterator<Item = &Group<'a>> {
        let items = self.members.iter().flat_map(|member| member.key.iter().chain(&member.value));
        items.filter_map(|item| if let Item::Group(group) = item { Some(&**group) } else { None })
    }

    /// The groups at every depth inside this one, in the order of their opening brackets.
    pub fn descendants(&self) -> Vec<&Group<'a>> {
        let mut groups = Vec::new();
        for child in self.children() {
            groups.push(child);
            groups.extend(child.descendants());
        }
        groups
    }
}

/// The single name or number that these items spell. Python's `float('inf')`, `math.inf` and
/// `np.inf` all give `inf`.
pub fn as_atom<'a>(items: &'a [Item]) -> Option<Atom<'a>> {
    match items {
        [Item::Atom(text, line)] if text == "math.inf" || text == "np.inf" => {
            Some(Atom { text: "inf", line: *line })
        }
        [Item::Atom(text, line)] => Some(Atom { text, line: *line }),
        [Item::Atom(function, _), Item::Group(arguments)] if function == "float" => {
            as_atom(&arguments.members.first()?.value)
        }
        _ => None,
    }
}

/// The group, if these items are one pair of brackets or a call of `dict(...)`.
pub fn as_group<'a, 'b>(items: &'b [Item<'a>]) -> Option<&'b Group<'a>> {
    match items {
        [Item::Group(group)] => Some(group),
        [Item::Atom(function, _), Item::Group(group)] if function == "dict" => Some(group),
        _ => None,
    }
}

/// Whether an atom is Python's or JSON's word for a missing value.
pub fn is_null(text: &str) -> bool {
    text == "None" || text == "null"
}

//! Languages, and phrases with a translation for each.

use core::fmt::{self, Display};

/// The language of names, labels and descriptions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `A♠`, `3s`.
    #[default]
    English,
    /// `红桃A`, `三条`.
    SimplifiedChinese,
    /// `紅桃A`, `三條`.
    TraditionalChinese,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 3] = [Self::English, Self::SimplifiedChinese, Self::TraditionalChinese];

    /// The BCP 47 tag: `en`, `zh-Hans` or `zh-Hant`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-Hans",
            Self::TraditionalChinese => "zh-Hant",
        }
    }

    /// The other common tags of this language, such as `zh` and `zh-TW`.
    pub const fn tag_aliases(self) -> &'static [&'static str] {
        match self {
            Self::English => &[],
            Self::SimplifiedChinese => &["zh", "zh-CN"],
            Self::TraditionalChinese => &["zh-TW", "zh-HK"],
        }
    }

    /// Returns the language that has `tag` as its [tag](Self::tag) or as an [alias](Self::tag_aliases), ignoring case.
    ///
    /// ```
    /// use deck_display::Language;
    ///
    /// assert_eq!(Language::from_tag("zh-tw"), Some(Language::TraditionalChinese));
    /// assert_eq!(Language::from_tag("fr"), None);
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        let is_match = |name: &&str| name.eq_ignore_ascii_case(tag);
        Self::ALL.into_iter().find(|language| is_match(&language.tag()) || language.tag_aliases().iter().any(is_match))
    }
}

/// A label or sentence in every [`Language`]. The placeholders `{0}` to `{9}` stand for arguments.
///
/// Declare phrases with [`translations!`](crate::translations).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase([&'static str; 3]);

impl Phrase {
    /// Creates a phrase from its English, Simplified Chinese and Traditional Chinese text.
    pub const fn new(english: &'static str, simplified: &'static str, traditional: &'static str) -> Self {
        Self([english, simplified, traditional])
    }

    /// Returns the text in `language`, with any placeholders unchanged.
    pub const fn get(self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    /// Displays the text in `language`, with each placeholder replaced by the argument at its index.
    pub fn format<'a>(self, language: Language, arguments: &'a [&'a dyn Display]) -> impl Display + 'a {
        fmt::from_fn(move |f| {
            let mut segments = self.get(language).split('{');
            f.write_str(segments.next().unwrap_or_default())?;
            segments.try_for_each(|segment| match parse_placeholder(segment) {
                Some((index, suffix)) if index < arguments.len() => write!(f, "{}{suffix}", arguments[index]),
                _ => write!(f, "{{{segment}"),
            })
        })
    }

    /// Displays this plural phrase, or `singular` if `count` is 1, with `count` for `{0}`.
    pub fn format_count(self, singular: Self, language: Language, count: usize) -> impl Display {
        fmt::from_fn(move |f| if count == 1 { singular } else { self }.format(language, &[&count]).fmt(f))
    }

    /// Returns whether both Chinese texts are non-empty, contain no English word, and have the English placeholders.
    pub fn is_translated(self) -> bool {
        let [english, chinese @ ..] = self.0;
        chinese.iter().all(|text| {
            let has_english_word = text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
            !text.is_empty() && !has_english_word && compute_placeholder_mask(text) == compute_placeholder_mask(english)
        })
    }
}

/// Splits the text that follows a `{` into the placeholder's index and the text after its `}`.
fn parse_placeholder(segment: &str) -> Option<(usize, &str)> {
    match segment.as_bytes() {
        [digit @ b'0'..=b'9', b'}', ..] => Some((usize::from(digit - b'0'), &segment[2..])),
        _ => None,
    }
}

fn compute_placeholder_mask(text: &str) -> u16 {
    text.split('{').skip(1).filter_map(parse_placeholder).fold(0, |mask, (index, _)| mask | 1 << index)
}

/// Declares a crate's table of [`Phrase`] constants, and a unit test that each one
/// [is translated](Phrase::is_translated).
///
/// ```
/// use deck_display::Language;
///
/// deck_display::translations! {
///     SEAT: "Seat {0}", "座位{0}", "座位{0}";
///     KITTY: "Kitty", "底牌", "底牌";
/// }
///
/// assert_eq!(SEAT.format(Language::SimplifiedChinese, &[&2]).to_string(), "座位2");
/// assert_eq!(KITTY.get(Language::English), "Kitty");
/// ```
#[macro_export]
macro_rules! translations {
    ($($(#[$attribute:meta])* $name:ident: $english:literal, $simplified:literal, $traditional:literal;)+) => {
        $(
            $(#[$attribute])*
            #[doc = concat!("`", $english, "`")]
            pub const $name: $crate::Phrase = $crate::Phrase::new($english, $simplified, $traditional);
        )+

        #[cfg(test)]
        #[test]
        fn every_phrase_is_translated() {
            $(
                $(#[$attribute])*
                {
                    assert!($name.is_translated(), "{} is not translated: {:?}", stringify!($name), $name);
                }
            )+
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_substitutes_arguments_in_any_order() {
        let phrase = Phrase::new("{0} of {1}", "{1}之{0}", "{1}之{0}{2}{");
        let texts = Language::ALL.map(|language| phrase.format(language, &[&1, &"{0}"]).to_string());
        assert_eq!(texts, ["1 of {0}", "{0}之1", "{0}之1{2}{"]);
    }

    #[test]
    fn incomplete_translations_are_detected() {
        assert!(Phrase::new("Seat {0}", "座位{0}", "座位{0}").is_translated());
        assert!(!Phrase::new("Seat {0}", "座位{0}", "Seat {0}").is_translated());
        assert!(!Phrase::new("Seat {0}", "座位", "座位{0}").is_translated());
        assert!(!Phrase::new("Kitty", "", "底牌").is_translated());
    }
}

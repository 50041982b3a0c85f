//! The language's words in its three tongues. A program may mix them freely.

use crate::{Colour, Pen};
use rustc_hash::FxHashMap;
use std::{borrow::Cow, sync::LazyLock};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A human language in which programs are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tongue {
    /// `dopredu 100 vľavo 90`
    Slovak,
    /// `dopředu 100 vlevo 90`
    Czech,
    /// `forward 100 left 90`
    English,
}

impl Tongue {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Slovak, Self::Czech, Self::English];
}

/// Declares each keyword once, with its spellings in the order of [`Tongue`].
macro_rules! keywords {
    ($($name:ident: $slovak:expr, $czech:expr, $english:expr;)*) => {
        /// A word with a fixed meaning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Keyword {
            $(#[doc = concat!("`", stringify!($english), "`")] $name,)*
        }

        impl Keyword {
            /// Every keyword.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its usual spelling, and then any others.
            pub fn spellings(self, tongue: Tongue) -> &'static [&'static str] {
                match (self, tongue) {
                    $((Self::$name, Tongue::Slovak) => &$slovak,
                    (Self::$name, Tongue::Czech) => &$czech,
                    (Self::$name, Tongue::English) => &$english,)*
                }
            }
        }
    };
}

keywords! {
    Forward: ["dopredu", "do"], ["dopředu", "do"], ["forward", "fd"];
    Back: ["vzad", "vz", "dozadu"], ["vzad", "vz", "dozadu"], ["back", "bk"];
    Left: ["vľavo", "vl", "doľava"], ["vlevo", "vl", "doleva"], ["left", "lt"];
    Right: ["vpravo", "vp", "doprava"], ["vpravo", "vp", "doprava"], ["right", "rt"];
    Repeat: ["opakuj"], ["opakuj"], ["repeat"];
    End: ["koniec"], ["konec"], ["end"];
    PenUp: ["perohore", "ph"], ["peronahoru", "pn"], ["penup", "pu"];
    PenDown: ["perodole", "pd"], ["perodolů", "pd"], ["pendown", "pd"];
    Home: ["domov"], ["domů"], ["home"];
    PenColour: ["farba"], ["barva"], ["setpencolor"];
    PenWidth: ["hrúbka"], ["tloušťka"], ["setpensize"];
    To: ["viem"], ["příkaz"], ["to"];
    If: ["ak"], ["když"], ["if"];
    Else: ["inak"], ["jinak"], ["else"];
    Stop: ["ukonči"], ["ukonči"], ["stop"];
    Counter: ["počítadlo"], ["počítadlo"], ["repcount"];
    Random: ["náhodne"], ["náhodně"], ["random"];
}

impl Keyword {
    /// Whether it stands for a number, where the others begin or end a command.
    pub(super) fn is_value(self) -> bool {
        matches!(self, Self::Counter | Self::Random)
    }
}

/// A colour that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedColour {
    /// How it looks.
    pub colour: Colour,
    names: [&'static str; 3],
}

impl NamedColour {
    /// What a program calls it.
    pub fn name(&self, tongue: Tongue) -> &'static str {
        self.names[tongue as usize]
    }
}

/// The named colours. In a program each name is its index here, which is Logo's colour number.
pub const PALETTE: [NamedColour; 16] = [
    NamedColour { colour: Pen::BLACK, names: ["čierna", "černá", "black"] },
    NamedColour { colour: [30, 100, 220], names: ["modrá", "modrá", "blue"] },
    NamedColour { colour: [46, 160, 67], names: ["zelená", "zelená", "green"] },
    NamedColour { colour: [34, 184, 230], names: ["azúrová", "azurová", "cyan"] },
    NamedColour { colour: [224, 49, 49], names: ["červená", "červená", "red"] },
    NamedColour { colour: [208, 48, 176], names: ["purpurová", "purpurová", "magenta"] },
    NamedColour { colour: [250, 200, 20], names: ["žltá", "žlutá", "yellow"] },
    NamedColour { colour: Pen::WHITE, names: ["biela", "bílá", "white"] },
    NamedColour { colour: [133, 88, 50], names: ["hnedá", "hnědá", "brown"] },
    NamedColour { colour: [210, 180, 140], names: ["béžová", "béžová", "beige"] },
    NamedColour { colour: [107, 132, 35], names: ["olivová", "olivová", "olive"] },
    NamedColour { colour: [24, 178, 160], names: ["tyrkysová", "tyrkysová", "turquoise"] },
    NamedColour { colour: [247, 131, 172], names: ["ružová", "růžová", "pink"] },
    NamedColour { colour: [128, 72, 208], names: ["fialová", "fialová", "purple"] },
    NamedColour { colour: [250, 130, 20], names: ["oranžová", "oranžová", "orange"] },
    NamedColour { colour: [134, 140, 148], names: ["sivá", "šedá", "grey"] },
];

/// A word without its case and diacritics, which is how words are compared.
pub(super) fn fold(word: &str) -> Cow<'_, str> {
    if !word.is_ascii() {
        word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
    } else if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_ascii_lowercase().into()
    } else {
        word.into()
    }
}

/// The keyword that `word` spells.
pub(super) fn keyword(word: &str) -> Option<Keyword> {
    static SPELLINGS: LazyLock<FxHashMap<Cow<str>, Keyword>> = LazyLock::new(|| {
        let mut spellings = FxHashMap::default();
        for &keyword in Keyword::ALL {
            for &spelling in Tongue::ALL.iter().flat_map(|&tongue| keyword.spellings(tongue)) {
                spellings.extend([(fold(spelling), keyword), (spelling.into(), keyword)]);
            }
        }
        spellings
    });
    // Most words are typed just as they are listed, and need no folding.
    SPELLINGS.get(word).or_else(|| SPELLINGS.get(&*fold(word))).copied()
}

/// The index in [`PALETTE`] of the colour that `word` names, with or without Logo's leading quote.
pub(super) fn colour_number(word: &str) -> Option<usize> {
    static NAMES: LazyLock<FxHashMap<Cow<str>, usize>> = LazyLock::new(|| {
        let numbered = PALETTE.iter().enumerate();
        let names = numbered.flat_map(|(number, entry)| entry.names.map(|n| (fold(n), number)));
        names.chain([("gray".into(), 15)]).collect()
    });
    NAMES.get(&*fold(word.trim_matches('"'))).copied()
}

//! The keys that a game can ask about.

/// Declares [`Key`] and its list from one row of names.
macro_rules! keys {
    ($($name:ident)*) => {
        /// A key on the keyboard, or a mouse button: `Mouse` is the left one.
        ///
        /// `Left`, `Right`, `Up` and `Down` are the arrows. `Shift` and `Ctrl` are either of the two.
        /// P, O, H, L and Backspace are the runner's, unless the game has
        /// [`TAKES_ALL_KEYS`](crate::Game::TAKES_ALL_KEYS).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $(#[doc = concat!("`", stringify!($name), "` in a replay.")] $name),*
        }

        impl Key {
            /// Every key, with its name.
            pub(crate) const ALL: &[(Key, &str)] = &[$((Key::$name, stringify!($name))),*];
        }
    };
}

keys!(
    Mouse RightMouse Space Enter Tab Backspace Shift Ctrl Left Right Up Down
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
);

impl Key {
    pub(crate) fn name(self) -> &'static str {
        Key::ALL[self as usize].1
    }

    /// The key with this name, in any letter case. A digit alone will do for its key.
    #[doc(hidden)]
    pub fn named(word: &str) -> Option<Key> {
        let is_it = |name: &str| {
            name.eq_ignore_ascii_case(word) || name.strip_prefix("Digit") == Some(word)
        };
        let found = Key::ALL.iter().find(|(_, name)| is_it(name));
        found.map(|&(key, _)| key)
    }
}

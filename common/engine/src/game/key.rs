//! The keys that a game can ask about.

/// Declares [`Key`] and its list from one row of names.
macro_rules! keys {
    ($($name:ident)*) => {
        /// A key on the keyboard, or the left mouse button, which is `Key::Mouse`.
        ///
        /// `Left`, `Right`, `Up` and `Down` are the arrows. P, O, H, L, Backspace and Esc are
        /// missing because they are kept for the runner, and the digits because some keyboard
        /// layouts need Shift for them.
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

keys!(Mouse Space Enter Left Right Up Down A B C D E F G I J K M N Q R S T U V W X Y Z);

impl Key {
    pub(crate) fn name(self) -> &'static str {
        Key::ALL[self as usize].1
    }

    /// The key with this name, in any letter case.
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Key> {
        let found = Key::ALL.iter().find(|(_, n)| n.eq_ignore_ascii_case(name));
        found.map(|&(key, _)| key)
    }
}

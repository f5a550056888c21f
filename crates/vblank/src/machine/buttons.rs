//! Everything that can be pressed. Recordings store each one's place in its list, so new ones go at the end,
//! and none may move.

/// A key, by its place on the keyboard: [`Key::W`] is above [`Key::S`] on any layout.
/// For the character that a key makes, see [`Input::typed`](crate::Input::typed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The key where a US keyboard has A.
    A,
    /// The key where a US keyboard has B.
    B,
    /// The key where a US keyboard has C.
    C,
    /// The key where a US keyboard has D.
    D,
    /// The key where a US keyboard has E.
    E,
    /// The key where a US keyboard has F.
    F,
    /// The key where a US keyboard has G.
    G,
    /// The key where a US keyboard has H.
    H,
    /// The key where a US keyboard has I.
    I,
    /// The key where a US keyboard has J.
    J,
    /// The key where a US keyboard has K.
    K,
    /// The key where a US keyboard has L.
    L,
    /// The key where a US keyboard has M.
    M,
    /// The key where a US keyboard has N.
    N,
    /// The key where a US keyboard has O.
    O,
    /// The key where a US keyboard has P.
    P,
    /// The key where a US keyboard has Q.
    Q,
    /// The key where a US keyboard has R.
    R,
    /// The key where a US keyboard has S.
    S,
    /// The key where a US keyboard has T.
    T,
    /// The key where a US keyboard has U.
    U,
    /// The key where a US keyboard has V.
    V,
    /// The key where a US keyboard has W.
    W,
    /// The key where a US keyboard has X.
    X,
    /// The key where a US keyboard has Y.
    Y,
    /// The key where a US keyboard has Z.
    Z,
    /// 0 in the top row.
    Digit0,
    /// 1 in the top row.
    Digit1,
    /// 2 in the top row.
    Digit2,
    /// 3 in the top row.
    Digit3,
    /// 4 in the top row.
    Digit4,
    /// 5 in the top row.
    Digit5,
    /// 6 in the top row.
    Digit6,
    /// 7 in the top row.
    Digit7,
    /// 8 in the top row.
    Digit8,
    /// 9 in the top row.
    Digit9,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The space bar.
    Space,
    /// Either Enter key.
    Enter,
    /// Esc.
    Escape,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Insert.
    Insert,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Either Shift key.
    Shift,
    /// Either Ctrl key.
    Control,
    /// Either Alt key.
    Alt,
    /// The key where a US keyboard has `-`.
    Minus,
    /// The key where a US keyboard has `=`.
    Equal,
    /// The key where a US keyboard has `[`.
    BracketLeft,
    /// The key where a US keyboard has `]`.
    BracketRight,
    /// The key where a US keyboard has a backslash.
    Backslash,
    /// The key where a US keyboard has `;`.
    Semicolon,
    /// The key where a US keyboard has a quote.
    Quote,
    /// The key where a US keyboard has a backquote.
    Backquote,
    /// The key where a US keyboard has a comma.
    Comma,
    /// The key where a US keyboard has a full stop.
    Period,
    /// The key where a US keyboard has `/`.
    Slash,
    /// 0 on the number pad.
    Numpad0,
    /// 1 on the number pad.
    Numpad1,
    /// 2 on the number pad.
    Numpad2,
    /// 3 on the number pad.
    Numpad3,
    /// 4 on the number pad.
    Numpad4,
    /// 5 on the number pad.
    Numpad5,
    /// 6 on the number pad.
    Numpad6,
    /// 7 on the number pad.
    Numpad7,
    /// 8 on the number pad.
    Numpad8,
    /// 9 on the number pad.
    Numpad9,
    /// F1.
    F1,
    /// F2.
    F2,
    /// F3.
    F3,
    /// F4.
    F4,
    /// F5.
    F5,
    /// F6.
    F6,
    /// F7.
    F7,
    /// F8.
    F8,
    /// F9.
    F9,
    /// F10.
    F10,
    /// F11.
    F11,
    /// F12.
    F12,
}

/// A button of the pointer. A finger or a pen is [`Mouse::Left`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mouse {
    /// The main button, or a touch.
    Left,
    /// The middle button.
    Middle,
    /// The second button.
    Right,
    /// One notch of the wheel away from the player.
    WheelUp,
    /// One notch of the wheel towards the player.
    WheelDown,
}

/// A gamepad button, in the order of the browser's standard mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pad {
    /// The bottom face button.
    A,
    /// The right face button.
    B,
    /// The left face button.
    X,
    /// The top face button.
    Y,
    /// The left bumper.
    LeftShoulder,
    /// The right bumper.
    RightShoulder,
    /// The left trigger.
    LeftTrigger,
    /// The right trigger.
    RightTrigger,
    /// Select, Back or Share.
    Select,
    /// Start or Options.
    Start,
    /// The left stick, pressed in.
    LeftStick,
    /// The right stick, pressed in.
    RightStick,
    /// Up on the cross.
    Up,
    /// Down on the cross.
    Down,
    /// Left on the cross.
    Left,
    /// Right on the cross.
    Right,
}

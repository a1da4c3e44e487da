//! Converts the fields of a message to Fluent arguments.

use crate::{
    engine::score::MAN,
    record::{Level, Strength},
    rules::{Point, Side, Turn},
};

/// A lead, in hundredths of a man.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaterialLead(pub i32);

pub enum MessageArg<M> {
    /// Shown unchanged.
    Text(String),
    /// Selects a variant of the message.
    Key(String),
    /// The digits of an integer, which also select a plural form.
    Number(String),
    /// A number with a `.`, which the translator replaces with the language's decimal mark.
    Decimal(String),
    Turn(Turn),
    Message(M),
}

/// `M` is the message type, since one message can be an argument of another.
pub trait ToMessageArg<M> {
    fn to_arg(&self) -> MessageArg<&M>;
}

impl<M> ToMessageArg<M> for Turn {
    fn to_arg(&self) -> MessageArg<&M> {
        MessageArg::Turn(*self)
    }
}

macro_rules! variables {
    ($($($type:ty),* => $kind:ident($as_text:expr);)*) => {$($(
        impl<M> ToMessageArg<M> for $type {
            fn to_arg(&self) -> MessageArg<&M> {
                let as_text: fn(&Self) -> String = $as_text;
                MessageArg::$kind(as_text(self))
            }
        }
    )*)*};
}

variables! {
    String, Point => Text(ToString::to_string);
    Side => Key(|&side| if side == Side::White { "white" } else { "black" }.into());
    bool => Key(|&is_so| if is_so { "yes" } else { "no" }.into());
    u8, u32, i32, usize => Number(ToString::to_string);
    Level => Number(|level| level.number().to_string());
    Strength => Decimal(|it| format!("{:.1}", it.levels()));
    MaterialLead => Decimal(|men| format!("{:.1}", f64::from(men.0) / f64::from(MAN)));
}

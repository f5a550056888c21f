//! Sprites written as text.

mod strict;

//! The large pictures of the title, the openings and the ending, painted by code.

pub(crate) mod grain;

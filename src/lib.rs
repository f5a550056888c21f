//! Star Rustler: loop the saucer's lasso round the herd to beam it up.

pub mod cast;

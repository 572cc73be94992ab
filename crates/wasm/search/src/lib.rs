//! The searches through a level, which load on use: for a route, and for all that can be reached.

mod reach;
mod route;

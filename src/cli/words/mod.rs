//! The words of what only the program says. They follow the rules of [`crate::words`].

mod arabic;
mod english;

//! IR inside other files. `corpus/` has the examples of each format, and these are the rules that hold for all.

mod damage;
mod errors;
mod passes;
mod round_trip;

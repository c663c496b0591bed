mod d616;
mod editing;
mod lookup;
mod open4e;
mod pf2e;
mod psr;

mod entry;
mod ledger;
mod luck;
mod setup;

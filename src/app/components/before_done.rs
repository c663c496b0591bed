use leptos::prelude::*;

/// The context by which a part of a form holds its Done, while leaving would lose something.
#[derive(Clone, Copy, Default)]
pub(crate) struct BeforeDone(StoredValue<Vec<Callback<(), bool>>>);

impl BeforeDone {
    /// Where `may_leave` says no, it also tells the user why.
    pub(crate) fn ask(self, may_leave: impl Fn() -> bool + Send + Sync + 'static) {
        self.0.write_value().push(may_leave.into());
    }

    pub(crate) fn allows(self) -> bool {
        self.0.get_value().iter().all(|may_leave| may_leave.try_run(()).unwrap_or(true))
    }
}

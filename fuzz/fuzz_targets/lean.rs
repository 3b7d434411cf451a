//! The validator and the certificate check against the proved model, which `proofs/check` builds.

#![no_main]

#[path = "../../tests/lean/case.rs"]
mod case;
#[path = "../../tests/lean/model.rs"]
mod model;

use model::Model;
use std::cell::RefCell;

thread_local!(static MODEL: RefCell<Model> = Model::start(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).into());

libfuzzer_sys::fuzz_target!(|case: case::Case| {
    MODEL.with_borrow_mut(|model| model.agreed_verdicts(&[case]));
});

//! The engine against made-up programs. No test here starts a process or depends on a clock.

mod cause;
mod fake;
mod hunt;
mod reduce;
mod report;
mod trial;

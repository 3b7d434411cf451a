//! The engine against made-up programs. No test here reads a clock or starts a process.

mod cause_builds;
mod cause_growth;
mod cause_model;
mod cause_text;
mod fake;
mod hunt;
mod plan;
mod reduce;
mod report;
mod trial;

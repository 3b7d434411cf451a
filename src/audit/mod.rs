//! Finds, shrinks and explains a fault in a solver.

/// An audit of one solver.
pub struct Audit;

//! Builds and runs other programs.

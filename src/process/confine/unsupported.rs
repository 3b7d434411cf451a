//! Stands in for the confinement on systems other than Linux.

use super::request::Request;
use std::ffi::OsString;
use std::io;

/// Fails, because this system cannot confine a program.
pub fn ensure_confinable() -> io::Result<()> {
    Err(io::Error::other("that needs Linux"))
}

pub(super) fn confine(_: &Request, _: &[OsString]) -> io::Result<()> {
    ensure_confinable()
}

//! The claims that tests and fuzz targets share.

//! Draws a maze with its routes.

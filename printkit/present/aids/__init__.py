"""The views of the aids that players handle: one module for each, with its classes and what makes them."""

"""Build time only: everything that turns docs/ and the calculators into a static site."""

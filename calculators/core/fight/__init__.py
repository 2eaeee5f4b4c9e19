"""A fight is a list of events, and its scene is a pure function of that list."""

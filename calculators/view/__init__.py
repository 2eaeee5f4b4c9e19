"""Answers and forms as HTML, SVG, chat text and JSON. Runs at build time and in the browser."""

"""The rules as plain functions, with no text and no form. A game master could check them."""

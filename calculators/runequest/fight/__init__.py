"""A RuneQuest fight: events in, a scene out. docs/runequest/procedure.md gives the rulings."""

"""A Werewolf fight: events in, a scene out. docs/werewolf/procedure.md gives the rulings."""

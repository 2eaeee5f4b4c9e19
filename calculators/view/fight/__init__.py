"""The page of a fight. A tap comes in as an act, and leaves as events and HTML."""

"""What every game shares: exact odds, fields, answers and the engine that joins them."""

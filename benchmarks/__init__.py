"""Measurements against baselines, side by side in one run. `./run bench` prints them."""

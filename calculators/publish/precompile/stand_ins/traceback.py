"""Stands in for traceback. Python's built-in printer reports an exception well enough."""

import sys

print_exception = sys.__excepthook__

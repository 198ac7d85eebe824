"""Makes CPython in a browser behave as on a judge's Linux, or say that it cannot."""

"""The steps of `make site`, which scripts/make_site.py takes in order."""

"""The first step: the files that users keep become checked entries, rule sets, themes and options."""

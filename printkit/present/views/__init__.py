"""The views that several aids share. Templates read each field by its name, and the keys of what a view `extends`."""

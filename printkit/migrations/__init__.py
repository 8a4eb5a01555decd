"""What the files of earlier releases need. A file is brought up to date as it is read, and is never rewritten.

- `versions` has the version of each kind of file, and the steps from one version to the next.
- `rulesets`, `templates`, `layouts` and `themes` hold those steps. What a step adds has the position of the line that
  it comes from, so messages still point into the user's file.
- `parts/` holds the parts that no built-in aid uses any more, which users' templates may still `use:`.

To change what a kind of file means, add a step to its format, stamp the built-in files with the new version, and add a
test on a file from `tests/stored`. A step only fills in what a file leaves unsaid, as one with no `version` may be new.

Users mix their own copies of aids and parts with ours, so a part must go on taking the same names. To redesign one
further than that, give the new part a new name and move the old file to `parts/`. Nothing else needs to change.
"""

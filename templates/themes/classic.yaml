# The default. Its every line is in templates/theme.yaml.
version: 2
about: Bright colours, round corners and sunbursts.

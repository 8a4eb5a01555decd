"""The editor in the browser. The YAML file is its only state; forms are a view of that text."""

"""What users keep (encounters, rule sets, layouts, themes, config), checked and typed."""

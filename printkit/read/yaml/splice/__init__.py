"""Changes a YAML text in place, so that its comments, order and layout stay as they were."""

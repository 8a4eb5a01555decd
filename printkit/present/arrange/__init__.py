"""Makes the shared views from the model. It evaluates a rule set's `display`, and runs no rule."""

"""The fourth step: templates are bound to the views, and become pieces at their true size."""

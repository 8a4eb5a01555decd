"""An aid's pieces: its template bound to the views, and typeset."""

"""An evening as frozen, typed values: fights, creatures, actions, cards and print options."""

"""Foundry's dnd5e system."""

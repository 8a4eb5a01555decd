"""Decks of the rpg-cards generator."""

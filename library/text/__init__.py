"""Normalising, words and stems: one definition for the index, the query, the model and the tags."""

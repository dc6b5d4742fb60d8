"""A query becomes ranked hits, with pages and snippets."""

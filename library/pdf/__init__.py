"""A file becomes pages of text, lines and words. Call this only inside a worker."""

"""Which character each glyph prints, where its font does not say so, or says so wrongly."""

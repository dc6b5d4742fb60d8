"""Walking folders, and the stages of indexing."""

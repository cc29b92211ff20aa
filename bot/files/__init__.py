"""Data files: their formats, and the capped process that reads them."""

"""Words that choose a file's columns. `selection` runs the stages in order."""

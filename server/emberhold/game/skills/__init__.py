"""One module for each use of PRS, with the command that begins it."""

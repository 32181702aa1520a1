"""The verbs of the command line that are for builders."""

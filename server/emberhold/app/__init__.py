"""The command line, settings, logins and the wiring between the parts."""

"""Help pages: how they are written, found and shown, and the pages of rules themselves."""

"""World files: their schema, loading and checks."""

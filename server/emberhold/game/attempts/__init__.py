"""The one mechanism by which everything is attempted."""

"""Training sets, and keeping them apart from test items in both directions."""

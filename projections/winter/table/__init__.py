"""What a table enters by hand."""

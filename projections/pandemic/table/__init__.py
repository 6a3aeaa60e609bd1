"""What a table taps and enters by hand."""

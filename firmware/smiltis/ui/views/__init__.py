"""What lies on the table in each mode, a file for each."""

"""What is special to the table for Epic."""

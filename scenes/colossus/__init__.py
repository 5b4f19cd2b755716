"""What is special to the table for Colossus."""

"""What is special to the table for Card Ordeals, and its editors."""

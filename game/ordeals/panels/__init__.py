"""What a phone can read and do in Card Ordeals, besides its zones and listed moves."""

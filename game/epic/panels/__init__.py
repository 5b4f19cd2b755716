"""What a phone can read and do in Epic, besides its zones and listed moves."""

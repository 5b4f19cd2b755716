"""Release tools, which build the downloads and check them as a player would meet them."""

"""The story of an Ordeal, told in the present as a commentator would: what changed things, and no bookkeeping."""

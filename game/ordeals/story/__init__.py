"""The stories of an Ordeal and of a campaign."""

"""The lab: bots play many matches, and the figures come back as charts."""

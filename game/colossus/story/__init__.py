"""The story of a quest, told to the party as a Guide would tell it: as "you", and in the present."""

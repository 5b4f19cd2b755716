"""The free table: cards and pieces with no rules, for trying an idea."""

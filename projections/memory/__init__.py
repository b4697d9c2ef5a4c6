"""What a seat or a consultation remembers, and which of it to recall now."""

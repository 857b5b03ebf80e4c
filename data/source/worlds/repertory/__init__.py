"""What the two plays and the house that watches them have in common."""

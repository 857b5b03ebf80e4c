"""What the themes of world 3 share."""

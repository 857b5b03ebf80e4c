"""What the themes of world 1 share."""

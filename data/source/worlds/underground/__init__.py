"""What the themes of world 2 share."""

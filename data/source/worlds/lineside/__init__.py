"""What the railway themes of world 4 share."""

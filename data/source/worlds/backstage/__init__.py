"""What the theatre themes of world 5 share."""

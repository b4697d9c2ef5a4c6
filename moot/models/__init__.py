"""What chooses a seat's turn. Both brains meet one contract."""

"""The U.S. shelf of the law library: its tables, what is written to them and what is read back."""

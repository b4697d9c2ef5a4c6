"""The U.S. jurisdiction of the law library: its tables, what is written to them and what is read back."""

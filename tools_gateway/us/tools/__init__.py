"""The U.S. law tools. `catalogue.py` lists them; each other module is one family."""

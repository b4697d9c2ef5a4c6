"""The formats in which U.S. law is published, each read into the shelf's records."""

"""The formats in which U.S. law is published, each read into the jurisdiction's records."""

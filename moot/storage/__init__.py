"""Where things are kept: the database, its migrations and read models, leases and backups."""

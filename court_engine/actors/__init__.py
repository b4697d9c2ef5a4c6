"""The rules brain: a player for every seat that needs no model. Each is handed a view and nothing else."""

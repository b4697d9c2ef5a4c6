"""The application: settings, wiring, the turn runner, the model client, the HTTP API and the CLI."""

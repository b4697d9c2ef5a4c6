"""The application: settings, storage, model seats, use cases, the HTTP API and the CLI."""

"""What is read from events: seat views, the transcript, comparison and review."""

"""Text out of the files that people bring: plain text, Markdown, Word and PDF."""

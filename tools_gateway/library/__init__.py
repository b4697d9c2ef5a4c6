"""The law library, whatever the jurisdiction: one database that the server, the CLI and MCP processes share.

A jurisdiction plugs in as a `Shelf` (see `shelf.py`), added to the list in `tools_gateway/assembly.py`. Its tools read
through `Library.reading()`.
"""

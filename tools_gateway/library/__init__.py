"""The law library, whatever the jurisdiction: one database that the server, the CLI and MCP processes share.

Each `Jurisdiction` is listed in `tools_gateway/assembly.py`. Its tools read through `Library.reading()`.
"""

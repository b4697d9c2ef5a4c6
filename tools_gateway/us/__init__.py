"""United States federal law: reading citations, the local store, the public services, the verifier and the tools."""

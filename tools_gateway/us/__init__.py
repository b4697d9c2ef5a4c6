"""United States federal law: reading citations, the local shelf, the public services, the verifier and the tools."""

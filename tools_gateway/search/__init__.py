"""Search that any jurisdiction can use: the embedder and the vector stores."""

"""Search that any shelf can use: the embedder and the vector stores."""

"""Search that any shelf can use: the tokeniser, the keyword index, the embedder and the vector stores."""

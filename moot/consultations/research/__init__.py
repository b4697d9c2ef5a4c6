"""Research with no model: it finds the law for a question and its dates, and quotes it."""

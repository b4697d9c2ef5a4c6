"""The law of the People's Republic of China: statutes in their versions, cases, search and citation checking.

`verifier.check_citations(library, text, on)` is the seam for the combined verifier.
"""

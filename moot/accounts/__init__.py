"""Who may use a shared server: accounts, what they sign in with, and the links that they hand out."""

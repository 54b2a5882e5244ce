"""Storage: typed documents, notebooks and the account, and a notebook as a file."""

"""The local web page of `potwise app`. It shows what the other packages work out."""

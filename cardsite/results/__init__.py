"""How everyone did: counters of first tries at each daily deal. docs/results.md explains them."""

"""Many simulated games, turned into statistics, comparisons and reports."""

"""What is learnt by playing a rules file many times: bots, measures, coverage and leaks."""

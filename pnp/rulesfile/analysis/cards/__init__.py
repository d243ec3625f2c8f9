"""What each card is worth: how it is used, trials that vary its use, and the figures from both."""

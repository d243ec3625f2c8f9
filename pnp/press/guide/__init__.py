"""The pages that come with a game: its guide, the calibration sheet, a release's contents."""

"""All type: fonts, markup, line breaking and fitting. Nothing else measures text."""

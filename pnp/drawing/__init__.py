"""What `render` hands to the press and the preview: SVG, and the parts that it shares."""

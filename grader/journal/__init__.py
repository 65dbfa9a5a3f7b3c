"""All that markers decide, in files that are only ever added to. docs/marking.md has the format."""

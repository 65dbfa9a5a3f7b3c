"""One module for each subcommand of `grade`. Each imports its work only when it runs."""

"""One module for each subcommand of `willshaw`. Each imports its work only when it runs."""

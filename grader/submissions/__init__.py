"""What a class handed in: a download or a server's folder, and whose each file is."""

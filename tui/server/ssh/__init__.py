"""The SSH server: connections, requests and sessions."""

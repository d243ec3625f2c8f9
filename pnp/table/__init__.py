"""The table in a browser: a game held on the server, and its replay, on the printed art."""

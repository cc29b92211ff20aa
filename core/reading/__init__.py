"""Text or cells → Problem. `message.read` and `table.read_table` are the ways in."""

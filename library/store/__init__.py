"""The library file: its tables, and all SQL. Functions here take an open connection, `db`."""

"""The database: tables, migrations, load and commit."""

"""The pages and their servers, which only carry messages. Import from one of the folders."""

"""A run's folder: its manifest, its journal while it is played, and its Parquet tables."""

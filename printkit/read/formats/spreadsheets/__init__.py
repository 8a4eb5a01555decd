"""CSV and XLSX sheets."""

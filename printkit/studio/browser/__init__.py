"""The studio as a static site: what runs under Pyodide, in the worker of web/site/worker."""

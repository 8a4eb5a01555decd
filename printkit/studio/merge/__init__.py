"""Three-way merges: two versions of a file, and the one that both began from, become one."""

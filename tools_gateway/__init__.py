"""Every tool, behind one gateway: registry, exposure, audit, the law library and the output check."""

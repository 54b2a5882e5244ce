"""What tool bodies call. These modules import nothing from ToolLab but the sandbox."""

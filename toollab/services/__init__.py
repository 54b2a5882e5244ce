"""What tool bodies call. These modules import nothing from the rest of ToolLab."""

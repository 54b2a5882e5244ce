"""Guards decide what a tool may touch. They need nothing from ToolLab but the machine."""

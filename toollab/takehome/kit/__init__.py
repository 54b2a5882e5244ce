"""The parts of ToolLab that these tools need, copied so that ToolLab itself is not needed."""

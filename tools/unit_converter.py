from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import units


class ConversionInput(BaseModel):
    value: float = Field(description="The amount to convert")
    from_unit: str = Field(description="The unit it is in now, such as 'kg'")
    to_unit: str = Field(description="The unit wanted, such as 'lb'")


@tool(args_schema=ConversionInput)
def unit_converter(value: float, from_unit: str, to_unit: str) -> str:
    """Convert between units. Use it for length, weight, volume or temperature, not for money."""
    converted = units.convert(value, from_unit, to_unit)
    return f"{value:.15g} {from_unit} = {converted:.10g} {to_unit}"

from typing import Literal

from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import weather


class WeatherInput(BaseModel):
    city: str = Field(description="One city's name, such as 'Paris'")
    unit: Literal["celsius", "fahrenheit"] = Field(
        default="celsius", description="The temperature scale"
    )


@tool(args_schema=WeatherInput)
def get_weather(city: str, unit: str = "celsius") -> str:
    """Get the current weather in a city. Use it when asked about temperature, rain or sun."""
    now = weather.current(city)
    if unit == "fahrenheit":
        temperature = f"{now['celsius'] * 9 / 5 + 32:g}°F"
    else:
        temperature = f"{now['celsius']}°C"
    return f"{now['city']}: {temperature}, {now['sky']} ({now['source']})"

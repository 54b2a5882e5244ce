from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import weather


class ForecastInput(BaseModel):
    city: str = Field(description="One city's name, such as 'Paris'")
    days: int = Field(default=3, ge=1, le=5, description="How many days, counting today")


@tool(args_schema=ForecastInput)
def get_forecast(city: str, days: int = 3) -> str:
    """Forecast a city's daily lows and highs. Use it when asked about tomorrow or later days."""
    forecast = weather.forecast(city, days)
    lines = [f"{d['day']}: {d['low']:g} to {d['high']:g}°C, {d['sky']}" for d in forecast["days"]]
    return f"{forecast['city']}: {'; '.join(lines)} ({forecast['source']})"

"""One-step forecasts of short series, as DDAHP-AI makes them."""

from evenhand.opponents.forecast.methods import compile_forecasts, forecast

__all__ = ["compile_forecasts", "forecast"]

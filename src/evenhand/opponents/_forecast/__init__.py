"""One-step forecasts of short series, as DDAHP-AI makes them."""

"""The site that `evenhand play` serves, which leads to all the others."""

from evenhand.web.home.routes import home_site

__all__ = ["home_site"]

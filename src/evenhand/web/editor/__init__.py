"""The editor of the controller's MAPs."""

from evenhand.web.editor.connection import editor_site

__all__ = ["editor_site"]

from tests.web.conftest import clock, open_tab

__all__ = ["clock", "open_tab"]

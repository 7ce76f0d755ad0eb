from tests.web.conftest import clock, internet, open_tab, visit

__all__ = ["clock", "internet", "open_tab", "visit"]

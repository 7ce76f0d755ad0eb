"""The browser as online tables need it. It is loaded with them."""

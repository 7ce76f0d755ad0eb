"""The page as a whole: wiring, navigation, and what stands round every screen."""

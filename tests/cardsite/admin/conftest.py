from tests.pyramid.conftest import clock

__all__ = ["clock"]

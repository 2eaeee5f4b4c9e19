"""Stands in for asyncio: Pyodide looks these up as it starts, and no calculator awaits anything."""


def get_event_loop() -> None:
    raise NotImplementedError("asyncio is left out of this runtime")


get_running_loop = get_event_loop

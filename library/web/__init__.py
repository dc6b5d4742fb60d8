"""The local HTTP API that the app in `viz/app` talks to: a thin layer over `Library`."""

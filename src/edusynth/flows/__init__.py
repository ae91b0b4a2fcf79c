"""Wiring the stages together. Only the modules that define a flow import Prefect."""

"""Routes for bringing a case of one's own."""

from fastapi import APIRouter

from moot.api.casework import cases, drafting, editing, papers
from moot.api.casework.refusals import Explaining
from moot.api.errors import RESPONSES
from moot.bootstrap import Services


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["own cases"], responses=RESPONSES, route_class=Explaining)
    for part in (cases, papers, drafting, editing):
        part.add(routes, services)
    return routes

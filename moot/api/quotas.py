"""Routes for the caps on each user's hearings, storage and model spending."""

from fastapi import APIRouter, Depends

from moot.accounts.quotas import EVERYONE, Caps, Quota
from moot.api.errors import RESPONSES
from moot.api.identity import Owner, with_accounts
from moot.bootstrap import Services


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["accounts"], responses=RESPONSES, dependencies=[Depends(with_accounts)])
    quotas, people = services.quotas, services.accounts.people

    @routes.get("/me/quota")
    def get_own_quota(owner: Owner) -> Quota:
        return quotas.of(owner)

    @routes.get("/caps")
    def get_caps() -> Caps:
        """Those of every user who has none of their own."""
        return quotas.caps_set_for(EVERYONE)

    @routes.put("/caps")
    def set_caps(caps: Caps) -> Caps:
        """Whoever is over a new cap keeps what they have, and can add nothing."""
        quotas.set(EVERYONE, caps)
        return caps

    @routes.get("/accounts/{id}/caps")
    def get_quota(id: str) -> Quota:
        return quotas.of(people.get(id).id)

    @routes.put("/accounts/{id}/caps")
    def set_own_caps(id: str, caps: Caps) -> Quota:
        quotas.set(people.get(id).id, caps)
        return quotas.of(id)

    return routes

"""Whom things belong to. An owner is an account's id, or `LOCAL` where there are no accounts."""

LOCAL = "local"

"""Where the `moot` command starts."""

import gc


def main() -> None:
    # Each process of `moot.pool` imports this module again, and needs none of the application.
    gc.disable()  # Importing makes much and frees little.
    from moot import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()

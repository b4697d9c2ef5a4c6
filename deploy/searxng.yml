# Moot asks for JSON, which SearXNG refuses by default. Only Moot can reach this instance, so it needs no limiter.
use_default_settings: true
search:
  formats: [html, json]
server:
  limiter: false

# The full image has a compiler: fast-diff-match-patch, which eyecite needs, has no wheel for Linux on ARM.
FROM python:3.11 AS build
COPY --from=node:22-slim /usr/local /usr/local
WORKDIR /src
COPY . .
# As constraints, the lock pins what Moot needs and brings in none of the tools that only its tests need.
RUN python -m venv /opt/moot && /opt/moot/bin/pip install --no-cache-dir -c requirements.lock .

FROM python:3.11-slim
RUN useradd --system --uid 10001 --create-home --home-dir /data moot && install -d -o moot /models
COPY --from=build /opt/moot /opt/moot
ENV PATH=/opt/moot/bin:$PATH MOOT_HOME=/data MOOT_MODELS_DIR=/models MOOT_LOG_FORMAT=json MOOT_LOG_LEVEL=info
USER 10001
WORKDIR /data
VOLUME /data /models
EXPOSE 8420
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8420/health', timeout=8)"]
CMD ["moot", "serve", "--host", "0.0.0.0", "--no-browser"]

FROM python:3.14-slim AS build
WORKDIR /src
RUN python -m venv /opt/pca-bot
ENV PATH=/opt/pca-bot/bin:$PATH
# The dependencies first, so that a change to the source does not install them again.
COPY pyproject.toml constraints.txt ./
RUN mkdir bot core && touch README.md bot/__init__.py core/__init__.py \
    && pip install --no-cache-dir --only-binary :all: --constraint constraints.txt '.[photos]'
COPY README.md LICENSE ./
COPY core core
COPY bot bot
RUN pip install --no-cache-dir --no-deps --force-reinstall .

FROM python:3.14-slim
RUN useradd --system --uid 10001 pca && install -d -o pca /data
COPY --from=build /opt/pca-bot /opt/pca-bot
ENV PATH=/opt/pca-bot/bin:$PATH PCA_BOT_DATA_DIR=/data PCA_BOT_WEBHOOK_LISTEN=0.0.0.0:8080
USER pca
VOLUME /data
HEALTHCHECK --interval=30s --start-period=30s CMD ["pca-bot", "health"]
CMD ["pca-bot", "run"]

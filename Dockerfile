FROM node:26-slim AS pack
WORKDIR /src
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:26-slim
# For names in Chinese, Japanese, Korean, Hindi and other scripts.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fontconfig fonts-noto-cjk fonts-noto-core \
    && rm -rf /var/lib/apt/lists/*
RUN --mount=from=pack,source=/tmp,target=/pack \
    npm install --global --ignore-scripts /pack/hexfleet-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data
USER node
WORKDIR /data
ENV DATA_DIR=/data
VOLUME /data
ENTRYPOINT ["hexfleet"]
CMD ["start"]

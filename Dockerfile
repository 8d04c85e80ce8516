FROM node:26-slim AS pack
WORKDIR /src
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:26-slim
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

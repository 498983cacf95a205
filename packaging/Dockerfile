# The headless server. From the top folder: docker build -f packaging/Dockerfile -t bridgemcp .
FROM debian:12-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends g++ cmake ninja-build qt6-base-dev libsqlite3-dev rapidjson-dev \
        libboost-dev libtomlplusplus-dev
WORKDIR /src
COPY . .
RUN cmake --preset release -DBRIDGEMCP_BUILD_APP=OFF \
    && cmake --build --preset release \
    && strip build/bin/bridgemcp-server

FROM debian:12-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libqt6sql6-sqlite \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/bridgemcp --shell /usr/sbin/nologin bridgemcp \
    && install -d -o bridgemcp -g bridgemcp -m 700 /var/lib/bridgemcp
COPY --from=build /src/build/bin/bridgemcp-server /usr/local/bin/

ENV BRIDGEMCP_DATA_DIR=/var/lib/bridgemcp LANG=C.UTF-8
USER 10001:10001
VOLUME /var/lib/bridgemcp
EXPOSE 8050
ENTRYPOINT ["bridgemcp-server"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8050"]

# The server and the site, as in a release's image: `docker build -f Containerfile -t lianliankan .`

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY xtask/install-site-tools .
RUN ./install-site-tools
COPY . .
RUN cargo xtask dist image

FROM scratch
COPY --from=build /source/target/image/root/ /
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["/bin/lianliankan-server", "--listen=0.0.0.0:8080", "--site=/share/lianliankan/site"]

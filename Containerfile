# See docs/deploying.md, which also says how far this has been tried.

# This image has a C compiler, without which the computer would think far more slowly.
FROM docker.io/library/python:3.11-bookworm AS build
COPY . /source
RUN python -m venv /opt/cassino \
 && /opt/cassino/bin/pip install --no-cache-dir --constraint /source/requirements/pins.txt "/source[postgres]"

FROM docker.io/library/python:3.11-slim-bookworm
COPY --from=build /opt/cassino /opt/cassino
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
ENV PATH=/opt/cassino/bin:$PATH CASSINO_HOST=0.0.0.0 CASSINO_DATABASE=sqlite:////data/cassino.db
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["cassino"]
CMD ["serve"]

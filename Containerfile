FROM docker.io/library/python:3.13-slim
RUN --mount=type=bind,target=/source pip install --no-cache-dir -c /source/constraints.txt /source \
    && useradd --system playledger && install -d -o playledger -m 700 /data
USER playledger
ENV PLAYLEDGER_DB=/data/playledger.db PLAYLEDGER_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["playledger"]
CMD ["serve"]

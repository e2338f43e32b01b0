# Runs five Raft nodes in one process, kills and restarts the leader, and checks
# the logs against the spec. The exit code is the checker's.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /out/ ./cmd/cluster ./cmd/tracecheck

FROM busybox:stable
COPY --from=build /out/ /bin/
USER nobody
WORKDIR /tmp
CMD ["sh", "-c", "d=$(mktemp -d) && cluster up raft --in-process --dir \"$d\" --for 5s && tracecheck --merge \"$d\"/*.log"]
